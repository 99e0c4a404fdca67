/** The contents of the element's shadow root: the canvas, its controls and its messages. */
import { html, nothing, render } from "lit/html.js";
import { X } from "lucide";
import type { Point } from "../../wasm/bindings/types.ts";
import type { Message } from "../../wasm/messages/message.ts";
import type { Notice } from "../../wasm/script/open.ts";
import { BoardCanvas } from "../client/board-canvas.ts";
import { setCanvasRole } from "../client/canvas-role.ts";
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
import { type Cell, inSpace } from "../geometry/lattice.ts";
import { boardText, elementText } from "../messages/index.ts";
import { drawGridLines } from "../paint/grid-lines.ts";
import { LabelColours } from "../paint/label-drawing.ts";
import { markCell } from "../paint/overlays.ts";
import { listenToClicks } from "./clicks.ts";
import { setColours } from "./colours.ts";
import { labels } from "./labels.ts";
import { loadVolume, type Volume } from "./volume-script.ts";

type Controls = "none" | "basic" | "full";

export class Display {
  /** Fetches and runs volume.js. The script that defines the tag sets this. */
  static runVolumeScript: () => Promise<unknown>;
  readonly boardCanvas: BoardCanvas;
  /** Called when the reader clicks a cell, or chooses one with the keys. */
  onCell = (_: Point) => {};
  /** Whether the element has a `theme` attribute, which overrules the script's colours. */
  #hasTheme = false;
  readonly #commands: BoardCommands;
  nameOfPattern = () => this.player.status?.about.name;
  #controls: Controls = "none";
  #messages: Notice[] = [];
  #isError = false;
  #lastLabelColours: LabelColours | null = null;
  #wantsVolume = false;
  #hasAskedForVolume = false;
  #volume: Volume | undefined;
  readonly #allowed = {
    pointer: () => this.#interactive,
    wheel: () => this.ownsPage || (this.#interactive && this.#canvas.matches(":focus")),
  };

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
    const choose = (cell: Cell) => this.onCell(inSpace(cell, player.viewer.camera));
    this.#commands = boardCommands(player, toolbox);
    this.#commands.useTool.run = () => {
      if (this.#isVolumeShown) return;
      if (this.#controls === "full") toolbox.tap();
      else toolbox.moveCursor(0, 0);
      if (toolbox.cursor) choose(toolbox.cursor);
    };
    // An opaque canvas is cheaper to composite. Only the first call of `getContext` can ask for one.
    this.boardCanvas.canvas.getContext("2d", { alpha: !ownsPage });
    listenToPointer(this.boardCanvas, this.toolbox, this.#allowed);
    listenToClicks(this.boardCanvas, choose);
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

  /** If the volume's script could not be fetched, asking for the volume anew tries again. */
  setView(view: "slice" | "volume"): void {
    this.#wantsVolume = view === "volume";
    this.#hasAskedForVolume &&= this.#wantsVolume;
  }

  fit(): void {
    this.#commands.fit.run();
  }

  get #isVolumeDue(): boolean {
    return this.#wantsVolume && this.player.status?.rule.grid === "3d";
  }

  get #isVolumeShown(): boolean {
    return this.#isVolumeDue && this.#volume?.problem === null;
  }

  /** The canvas that the reader sees. */
  get #canvas(): HTMLCanvasElement {
    return ((this.#isVolumeShown && this.#volume) || this.boardCanvas).canvas;
  }

  async #loadVolume(): Promise<void> {
    const { player, boardCanvas } = this;
    this.#hasAskedForVolume = true;
    const createVolume = await loadVolume(Display.runVolumeScript);
    this.#volume ??= createVolume({
      player,
      boardCanvas,
      commands: this.#commands,
      isAlone: () => this.#isVolumeShown,
      allowed: this.#allowed,
      onCube: this.onCell,
    });
    this.withdraw(elementText.noVolumeScript);
    player.changed();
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
    pressKey(event, this.player, commands, this.#canvas);
  };

  #template() {
    const { player, toolbox } = this;
    const { say, status, language } = player;
    const { canvas } = this.boardCanvas;
    if (this.#isVolumeDue && !this.#hasAskedForVolume) player.reportFailureOf(this.#loadVolume());
    const aboutVolume = this.#isVolumeDue && (this.#volume?.problem ?? this.#volume?.notice);
    // The slice keeps its place under the volume, because a board that nobody watches does not run.
    canvas.style.visibility = this.#isVolumeShown ? "hidden" : "";
    const label = [say(elementText.name), this.nameOfPattern(), status && say(status.rule.label)]
      .filter(Boolean)
      .join(", ");
    if (canvas.ariaLabel !== label) canvas.setAttribute("aria-label", label);
    setCanvasRole(canvas, this.#interactive);
    canvas.style.cursor = this.#interactive ? (toolbox.tool?.cursor ?? "grab") : "";
    canvas.style.touchAction = this.ownsPage || toolbox.tool ? "none" : this.#interactive ? "pan-y" : "";
    return html`<div class="sizer" aria-hidden="true"><svg></svg></div><div class="frame" lang=${language} @keydown=${this.#onKey}>
      <div class="board">${canvas}${this.#isVolumeShown ? this.#volumeAndButtons() : labels(player, this.#labelColours)}</div>
      ${aboutVolume ? html`<div class="message quiet" part="message" role="note"><p>${say(aboutVolume)}</p></div>` : nothing}
      ${this.#message()}
      ${this.#controls === "none" ? nothing : this.#bar()}
      <div class="unseen" role="status">${this.#interactive ? announcement(player, toolbox) : ""}</div>
    </div>`;
  }

  #volumeAndButtons() {
    const commands = this.#interactive ? Object.values((this.#volume as Volume).commands) : [];
    return html`${this.#canvas}<div class="group">${commands.map((command) => commandButton(this.player, command))}</div>`;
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
    const volume = this.#isVolumeShown ? this.#volume : undefined;
    return html`<div class="bar" part="bar">
      ${playButtons(player, commands, full)}
      ${full ? html`${speedSlider(player)}<div class="group">${volume ? nothing : toolButtons(player, commands)}${viewButtons(player, commands)}</div>` : commandButton(player, commands.fit, { part: "fit" })}
      <div class="counters" part="counters">${counter(player, "generation")}${counter(player, "population")}</div>
      ${status?.rule.grid === "3d" && volume?.marksSlice !== false ? sliceControls(player, commands, status) : nothing}
    </div>`;
  }
}
