/** The contents of the element's shadow root: the canvas, its controls and its messages. */
import { html, nothing, render } from "lit/html.js";
import { X } from "lucide";
import type { Message } from "../../wasm/messages/message.ts";
import type { Notice } from "../../wasm/script/open.ts";
import { BoardCanvas } from "../client/board-canvas.ts";
import { type BoardCommands, boardCommands, EDITING_COMMANDS } from "../client/commands.ts";
import {
  announcement,
  commandButton,
  counter,
  playButtons,
  sliceControls,
  speedSlider,
  toolButtons,
  viewButtons,
} from "../client/controls.ts";
import { pressKey } from "../client/keys.ts";
import type { Player } from "../client/player.ts";
import { listenToPointer } from "../client/pointer.ts";
import { Toolbox } from "../client/toolbox.ts";
import { button } from "../client/widgets.ts";
import type { Cell } from "../geometry/lattice.ts";
import { boardText, elementText } from "../messages/index.ts";
import { drawGridLines } from "../paint/grid-lines.ts";
import { LabelColours } from "../paint/label-drawing.ts";
import { markCell } from "../paint/overlays.ts";
import { listenToClicks } from "./clicks.ts";
import { setColours } from "./colours.ts";
import { labels } from "./labels.ts";

type Controls = "none" | "basic" | "full";

export class Display {
  readonly boardCanvas: BoardCanvas;
  /** Called when the reader clicks a cell, or chooses one with the keys. */
  onCell = (_: Cell) => {};
  /** Whether the element has a `theme` attribute, which overrules the script's colours. */
  #hasTheme = false;
  readonly #commands: BoardCommands;
  nameOfPattern = () => this.player.status?.about.name;
  #controls: Controls = "none";
  #messages: Notice[] = [];
  #isError = false;
  #lastLabelColours: LabelColours | null = null;

  /** A display that `ownsPage` takes every wheel turn and touch, as nothing scrolls, and leaves keys to the page. */
  constructor(
    readonly player: Player,
    private readonly ownsPage: boolean,
    readonly toolbox = new Toolbox(player),
  ) {
    this.boardCanvas = new BoardCanvas(player);
    this.boardCanvas.canvas.part.add("canvas");
    this.boardCanvas.overlays.push((surface) => drawGridLines(surface, player.scripted, this.#scriptColours));
    this.boardCanvas.overlays.push((surface) => toolbox.cursor && markCell(surface, toolbox.cursor, 3));
    this.#commands = boardCommands(player, toolbox);
    this.#commands.useTool.run = () => {
      if (this.#controls === "full") toolbox.tap();
      else toolbox.moveCursor(0, 0);
      if (toolbox.cursor) this.onCell(toolbox.cursor);
    };
    // An opaque canvas is cheaper to composite. Only the first call of `getContext` can ask for one.
    this.boardCanvas.canvas.getContext("2d", { alpha: !ownsPage });
    listenToPointer(this.boardCanvas, this.toolbox, {
      pointer: () => this.#interactive,
      wheel: () => ownsPage || (this.#interactive && this.boardCanvas.canvas.matches(":focus")),
    });
    listenToClicks(this.boardCanvas, (cell) => this.onCell(cell));
    let rule: unknown;
    player.on("script", () => this.#recolour());
    player.on("status", (status) => {
      if (rule !== status.rule) this.#recolour();
      rule = status.rule;
    });
  }

  get #scriptColours(): Record<string, string> {
    return (!this.#hasTheme && this.player.scripted?.script.colours) || {};
  }

  /** The colours for the script's labels under the present theme, or null if the pattern has no script. */
  get #labelColours(): LabelColours | null {
    const theme = this.player.scripted && this.boardCanvas.painter?.theme;
    if (theme !== this.#lastLabelColours?.theme)
      this.#lastLabelColours = theme ? new LabelColours(theme) : null;
    return this.#lastLabelColours;
  }

  setThemed(themed: boolean): void {
    this.#hasTheme = themed;
    this.#recolour();
  }

  #recolour(): void {
    setColours(this.boardCanvas.canvas, this.player.status?.rule.states.length ?? 0, this.#scriptColours);
    this.boardCanvas.restyle();
  }

  get #interactive(): boolean {
    return this.ownsPage || this.#controls !== "none";
  }

  mount(root: ShadowRoot): void {
    const draw = () => render(this.#template(), root);
    this.player.on("change", () => root.contains(this.boardCanvas.canvas) && draw());
    draw();
  }

  setControls(controls: Controls): void {
    this.#controls = controls;
    if (controls !== "full") this.toolbox.take(null);
  }

  show(messages: Message[], isError = false): void {
    this.#messages = messages;
    this.#isError = isError;
    this.player.changed();
  }

  /** Takes a message away, unless another has replaced it. */
  withdraw(message: Message): void {
    if (this.#messages.includes(message)) this.show([]);
  }

  readonly #onKey = (event: KeyboardEvent) => {
    if (this.#controls === "none") return;
    const commands = Object.entries(this.#commands)
      .filter(([name]) => this.#controls === "full" || !EDITING_COMMANDS.includes(name))
      .map(([, command]) => command);
    pressKey(event, this.player, commands, this.boardCanvas.canvas);
  };

  #template() {
    const { player, toolbox } = this;
    const { say, status, language } = player;
    const { canvas } = this.boardCanvas;
    const label = [say(elementText.name), this.nameOfPattern(), status && say(status.rule.label)]
      .filter(Boolean)
      .join(", ");
    if (canvas.ariaLabel !== label) canvas.setAttribute("aria-label", label);
    canvas.setAttribute("role", this.#interactive ? "application" : "img");
    if (this.#interactive) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
    canvas.style.cursor = this.#interactive ? (toolbox.tool?.cursor ?? "grab") : "";
    canvas.style.touchAction = this.ownsPage || toolbox.tool ? "none" : this.#interactive ? "pan-y" : "";
    return html`<div class="sizer" aria-hidden="true"><svg></svg></div><div class="frame" lang=${language} @keydown=${this.#onKey}>
      <div class="board">${canvas}${labels(player, this.#labelColours)}</div>
      ${this.#message()}
      ${this.#controls === "none" ? nothing : this.#bar()}
      <div class="unseen" role="status">${this.#interactive ? announcement(player, toolbox) : ""}</div>
    </div>`;
  }

  #message() {
    const { say } = this.player;
    if (!this.#messages.length) return nothing;
    const isQuiet = this.#messages.every(({ quiet }) => quiet);
    return html`<div class="message ${isQuiet ? "quiet" : ""}" part="message" role=${this.#isError ? "alert" : "note"}>
      <p>${this.#messages.map(say).join(" ")}</p>
      ${button(X, say(boardText.dismiss), () => this.show([]))}
    </div>`;
  }

  #bar() {
    const { player } = this;
    const { status } = player;
    const commands = this.#commands;
    const full = this.#controls === "full";
    return html`<div class="bar" part="bar">
      ${playButtons(player, commands, full)}
      ${full ? html`${speedSlider(player)}<div class="group">${toolButtons(player, commands)}${viewButtons(player, commands)}</div>` : commandButton(player, commands.fit, { part: "fit" })}
      <div class="counters" part="counters">${counter(player, "generation")}${counter(player, "population")}</div>
      ${status?.rule.grid === "3d" ? sliceControls(player, commands, status) : nothing}
    </div>`;
  }
}
