/** What is inside the element: the canvas, its controls and its messages. */
import { html, nothing, render } from "lit/html.js";
import { X } from "lucide";
import type { Message } from "../../wasm/types.ts";
import { fullRuleName } from "../view/rules.ts";
import {
  announcement,
  counter,
  fitButton,
  playButtons,
  sliceControls,
  speedSlider,
  toolButtons,
  viewButtons,
} from "./controls.ts";
import { Hand } from "./hand.ts";
import { editingKeys, pressKey, viewingKeys } from "./keys.ts";
import type { Player } from "./player.ts";
import { listenToPointer } from "./pointer.ts";
import { button } from "./widgets.ts";

type Controls = "none" | "basic" | "full";

export class Face {
  readonly hand: Hand;
  #controls: Controls = "none";
  #messages: Message[] = [];
  #alarming = false;

  /** An element that `ownsPage` has no neighbours to be polite to, and leaves the keys to the page. */
  constructor(
    readonly player: Player,
    private readonly ownsPage: boolean,
  ) {
    this.hand = new Hand(player);
    // An opaque canvas is cheaper to composite, and the first request for a context settles that.
    player.stage.canvas.getContext("2d", { alpha: !ownsPage });
    listenToPointer(player.stage, this.hand, {
      pointer: () => this.#interactive,
      wheel: () => ownsPage || (this.#interactive && player.stage.canvas.matches(":focus")),
    });
  }

  get #interactive(): boolean {
    return this.ownsPage || this.#controls !== "none";
  }

  mount(root: ShadowRoot): void {
    const draw = () => render(this.#template(), root);
    this.player.on("change", () => root.contains(this.player.stage.canvas) && draw());
    draw();
  }

  setControls(controls: Controls): void {
    this.#controls = controls;
    if (controls !== "full") this.hand.take(null);
  }

  show(messages: Message[], alarming = false): void {
    this.#messages = messages;
    this.#alarming = alarming;
    this.player.changed();
  }

  readonly #onKey = (event: KeyboardEvent) => {
    if (this.#controls === "none") return;
    const { player, hand } = this;
    pressKey(event, { ...viewingKeys(player), ...(this.#controls === "full" && editingKeys(player, hand)) });
  };

  #template() {
    const { player, hand } = this;
    const { t, status, stage, language } = player;
    const { canvas } = stage;
    const label = [
      t("Game of Life", "Jeu de la vie"),
      status?.about.name,
      status && fullRuleName(status.rule),
    ]
      .filter(Boolean)
      .join(", ");
    if (canvas.ariaLabel !== label) canvas.setAttribute("aria-label", label);
    canvas.setAttribute("role", this.#interactive ? "application" : "img");
    if (this.#interactive) canvas.tabIndex = 0;
    else canvas.removeAttribute("tabindex");
    canvas.style.cursor = this.#interactive ? (hand.tool?.cursor ?? "grab") : "";
    canvas.style.touchAction = this.ownsPage || hand.tool ? "none" : this.#interactive ? "pan-y" : "";
    return html`<div class="frame" lang=${language} @keydown=${this.#onKey}>
      <div class="stage">${canvas}${this.#message()}</div>
      ${this.#controls === "none" ? nothing : this.#bar()}
      <div class="unseen" role="status">${this.#interactive ? announcement(player, hand) : ""}</div>
    </div>`;
  }

  #message() {
    const { t } = this.player;
    if (!this.#messages.length) return nothing;
    return html`<div class="message" role=${this.#alarming ? "alert" : "note"}>
      <p>${this.#messages.map(({ en, fr }) => t(en, fr)).join(" ")}</p>
      ${button(X, t("Dismiss", "Fermer"), () => this.show([]))}
    </div>`;
  }

  #bar() {
    const { player, hand } = this;
    const { status } = player;
    const full = this.#controls === "full";
    return html`<div class="bar">
      ${playButtons(player, full)}
      ${full ? html`${speedSlider(player)}<div class="group">${toolButtons(player, hand)}${viewButtons(player)}</div>` : fitButton(player)}
      <div class="counters">${counter(player, "generation")}${counter(player, "population")}</div>
      ${status?.rule.grid === "3d" ? sliceControls(player, status) : nothing}
    </div>`;
  }
}
