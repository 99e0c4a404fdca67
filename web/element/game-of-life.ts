/** `<game-of-life>`: its attributes, methods and events, as docs/embedding.md describes them. */

import { fail, VivariumError } from "../../wasm/errors.ts";
import { checkSource } from "../../wasm/source.ts";
import type { Format } from "../../wasm/types.ts";
import { REMOVED } from "./connection.ts";
import controlStyles from "./controls.css?inline";
import elementStyles from "./element.css?inline";
import { Face } from "./face.ts";
import { DEFAULT_SPEED, FLAT_OUT, Player } from "./player.ts";
import type { GameOfLifeElement } from "./public.d.ts";
import { watchScreen } from "./screen.ts";
import { chooseLanguage, messagesOf } from "./words.ts";

/** Small enough that fifty exploding boards fit in one worker. */
const EMBED_MEMORY = 64 << 20;

// A browser too old for these has no SIMD either, and must get far enough to say so.
const styles = "replaceSync" in CSSStyleSheet.prototype ? [new CSSStyleSheet()] : [];
styles[0]?.replaceSync(controlStyles + elementStyles);

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  let cause: string;
  try {
    const response = await fetch(src, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `HTTP ${response.status}`;
  } catch (error) {
    cause = (error as Error).message;
  }
  return fail(
    "BAD_ARGUMENT",
    `Could not fetch ${src} (${cause}).`,
    `Impossible de récupérer ${src} (${cause}).`,
  );
}

export class GameOfLife extends HTMLElement implements GameOfLifeElement {
  static readonly observedAttributes = ["rule", "src", "autoplay", "speed", "controls", "theme", "lang"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #hosted: Face | undefined;
  #face: Face | null = null;
  #connected = new AbortController();
  /** Methods wait for this, so they run in order, once the element is in a page and has its pattern. */
  #turn: Promise<unknown>;
  #begin = () => {};
  #loaded = false;
  #downloading = new AbortController();

  /** The full page passes its own face, and then does the loading itself. */
  constructor(hosted?: Face) {
    super();
    this.#hosted = hosted;
    this.#root.adoptedStyleSheets = styles;
    this.#turn = this.#untilConnected();
  }

  get generation(): bigint {
    return this.#face?.player.status?.generation ?? 0n;
  }

  get population(): bigint {
    return this.#face?.player.status?.population ?? 0n;
  }

  play(): Promise<void> {
    return this.#inTurn((player) => player.call("play"));
  }

  pause(): Promise<void> {
    return this.#inTurn((player) => player.call("pause"));
  }

  async step(generations: number | bigint = 1): Promise<void> {
    if (!(typeof generations === "bigint" || Number.isSafeInteger(generations)) || generations < 0) {
      const given = typeof generations === "string" ? `"${generations}"` : String(generations);
      fail(
        "BAD_ARGUMENT",
        `step() takes a whole number of generations, 0 or more, as a bigint from 2^53 on, not ${given}.`,
        `step() attend un nombre entier de générations, 0 ou plus, en bigint à partir de 2^53, et non ${given}.`,
      );
    }
    // The journey does not hold the turn, so that pause() can end it.
    const { journey } = await this.#inTurn((player) => ({
      journey: player.call("step", BigInt(generations)),
    }));
    await journey;
  }

  load(source: string | Uint8Array): Promise<void> {
    this.#downloading.abort();
    return this.#inTurn((player) => this.#open(player, source));
  }

  save(format: Format = "rle"): Promise<string> {
    return this.#inTurn((player) => player.call("save", format, player.language));
  }

  connectedCallback(): void {
    if (this.#face) return;
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const face = this.#hosted ?? new Face(new Player({ memoryLimit: EMBED_MEMORY, analyse: false }), false);
    const { player } = face;
    this.#face = face;
    face.mount(this.#root);
    watchScreen(player.stage, signal);
    let told: bigint | undefined;
    player.on("status", ({ generation, population }) => {
      if (generation !== told)
        this.dispatchEvent(new CustomEvent("generation", { detail: { generation, population } }));
      told = generation;
    });
    if (this.#hosted) this.#begin();
    else this.#embed(face, signal);
  }

  disconnectedCallback(): void {
    // An element that is only being moved keeps its board.
    queueMicrotask(() => {
      if (this.isConnected || !this.#face) return;
      this.#connected.abort();
      this.#downloading.abort();
      this.#face.player.close();
      this.#face = null;
      this.#loaded = false;
      this.#turn = this.#untilConnected();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    const player = this.#face?.player;
    if (!player || this.#hosted || old === value) return;
    if (name === "rule" && value && this.#loaded) {
      player.attempt(this.#inTurn(() => player.call("setRule", value).then(() => this.#face?.show([]))));
    } else if (name === "rule" || name === "src") this.#reload();
    else if (name === "autoplay")
      player.attempt(value === null || prefersStillness() ? this.pause() : this.play());
    else if (name === "speed") this.#readSpeed(player);
    else this.#readLook(player);
  }

  #embed(face: Face, signal: AbortSignal): void {
    const { player } = face;
    player.on("problem", (error) => {
      face.show([messagesOf(error)], true);
      this.dispatchEvent(new ErrorEvent("error", { error, message: messagesOf(error)[player.language] }));
    });
    this.#readLook(player);
    const start = () => {
      const edits = new MutationObserver(() => this.hasAttribute("src") || this.#reload());
      edits.observe(this, { childList: true, characterData: true, subtree: true });
      signal.addEventListener("abort", () => edits.disconnect());
      this.#readSpeed(player);
      this.#openDeclared(player).then(this.#begin);
    };
    signal.addEventListener("abort", this.#begin);
    // While the document is being parsed, the element's text may not have arrived.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start, { signal });
    else queueMicrotask(() => signal.aborted || start());
  }

  #untilConnected(): Promise<void> {
    return new Promise((resolve) => {
      this.#begin = resolve;
    });
  }

  #inTurn<T>(work: (player: Player) => T | Promise<T>): Promise<T> {
    const done = this.#turn.then(() => {
      if (!this.#face) throw new VivariumError(REMOVED);
      return work(this.#face.player);
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  #reload(): void {
    this.#downloading.abort();
    this.#face?.player.attempt(this.#inTurn((player) => this.#openDeclared(player)));
  }

  /** Opens the `src` or the text. A failure is shown and fired, since nobody awaits it. */
  async #openDeclared(player: Player): Promise<void> {
    this.#downloading = new AbortController();
    const { signal } = this.#downloading;
    const src = this.getAttribute("src");
    this.#loaded = false;
    let source: string | Uint8Array;
    try {
      source = src ? await download(src, signal) : (this.textContent ?? "").trimEnd();
    } catch (error) {
      if (!signal.aborted) player.report(error);
      return;
    }
    await this.#open(player, source).catch(() => {});
  }

  async #open(player: Player, source: string | Uint8Array): Promise<void> {
    try {
      checkSource(source); // here too, as some values cannot even be posted to the worker
      const notices = await player.load(source, this.getAttribute("rule") || undefined);
      this.#face?.show(notices);
      if (this.hasAttribute("autoplay") && !prefersStillness()) await player.call("play");
    } catch (error) {
      player.report(error);
      throw error;
    }
    this.#loaded = true;
    this.dispatchEvent(new Event("ready"));
  }

  #readSpeed(player: Player): void {
    const text = this.getAttribute("speed");
    const speed = text === "max" ? FLAT_OUT : Number(text) > 0 ? Number(text) : DEFAULT_SPEED;
    if (speed !== player.speed) player.setSpeed(speed);
  }

  #readLook(player: Player): void {
    const controls = this.getAttribute("controls");
    this.#face?.setControls(controls === "none" || controls === "full" ? controls : "basic");
    player.language = chooseLanguage([this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages]);
    player.stage.restyle();
  }
}
