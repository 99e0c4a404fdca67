/** `<game-of-life>`: its attributes, methods and events, as docs/embedding.md describes them. */

import { toBox, toCount, toPoint, toState } from "../../wasm/api/arguments.ts";
import { type Cell, cellAt } from "../../wasm/api/cells.ts";
import { ruleFileOf, ruleSource, withRuleFile } from "../../wasm/api/rule-files.ts";
import { checkSource } from "../../wasm/api/source.ts";
import { fail, VivariumError } from "../../wasm/bindings/errors.ts";
import type { Box, Coordinates, Corners, Format, RuleFinder } from "../../wasm/bindings/types.ts";
import { type Connection, REMOVED } from "../client/connection.ts";
import { DEFAULT_SPEED, FLAT_OUT, Player } from "../client/player.ts";
import { watchScreen } from "../client/screen.ts";
import { inSpace } from "../geometry/lattice.ts";
import { elementText } from "../messages/index.ts";
import { markCell, type Surface } from "../paint/overlays.ts";
import type { SessionOptions, Status } from "../worker/protocol.ts";
import controlStyles from "./controls.css?inline";
import {
  LIMIT_ATTRIBUTES,
  limitsOf,
  overlaysOf,
  prefersStillness,
  SHOT_ATTRIBUTES,
  shotOf,
  startOf,
} from "./direction.ts";
import { Display } from "./display.ts";
import { EditKeeper, type Kept } from "./edit-keeper.ts";
import elementStyles from "./element.css?inline";
import { relayEvents } from "./events.ts";
import { languageAround, observeLanguage } from "./language.ts";
import { isMemoryLimit, showProblems } from "./problems.ts";
import type { GameOfLifeElement } from "./public.d.ts";
import { watchSize } from "./size.ts";
import { type Source, Sources } from "./sources.ts";

/** Small enough that fifty exploding boards fit in one worker. */
const EMBED: SessionOptions = { memoryLimit: 64 << 20 };

// A browser too old for these must get far enough to say so.
const styles = "replaceSync" in CSSStyleSheet.prototype ? [new CSSStyleSheet()] : [];
styles[0]?.replaceSync(controlStyles + elementStyles);

/** The rule that a pattern has when nothing overrides it. */
async function ownRule(source: Source, rules: RuleFinder): Promise<string> {
  const scratch = new Player(GameOfLife.connection, EMBED);
  try {
    await withRuleFile((ruleFile) => scratch.call("load", source, undefined, ruleFile), rules);
    return (scratch.status as Status).rule.source;
  } finally {
    scratch.close();
  }
}

export class GameOfLife extends HTMLElement implements GameOfLifeElement {
  /** To the worker that all elements share. The script that defines the tag chooses what that is built from. */
  static connection: Connection;
  static readonly observedAttributes = [
    "rule",
    "rules",
    "src",
    "autoplay",
    "speed",
    "controls",
    "theme",
    "lang",
    "mark",
    "overlay",
    "start",
    ...SHOT_ATTRIBUTES,
    ...LIMIT_ATTRIBUTES,
  ];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #hosted: Display | undefined;
  #display: Display | null = null;
  #connected = new AbortController();
  /** Methods wait for this, so they run in order, once the element is in a page and has its pattern. */
  #turn: Promise<unknown>;
  #begin = () => {};
  /** A call that is still waiting for its turn when this changes is refused. */
  #removals = 0;
  /** Whether the element has read its text or `src`, and whether anything was asked of it before that. */
  #phase: "new" | "called" | "started" = "new";
  /** The `rule` attribute as of the present turn, which the attribute itself may be ahead of. */
  #rule: string | undefined;
  /** What the board was loaded from; null if the text or `src` did not open. */
  #source: Source | null = null;
  /** The text or `src` that was opened last. */
  #markup = "";
  #keeper: EditKeeper | null = null;
  /** The edits that the element had when it was removed, if any, until it shows them again. */
  #kept: Promise<Kept | null> | null = null;
  /** A slow download does not keep `pause()` waiting. */
  readonly #sources = new Sources(
    this,
    () => this.#display,
    () => {
      for (const answer of this.#pauses) answer();
    },
  );
  /** Whether opening a pattern has started it since `autoplay` last changed. */
  #hasAutoplayed = false;
  /** Aborted by `pause()`, to end the steps that were called before it. */
  #stepping = new AbortController();
  /** For each `pause()` that awaits its turn, a way to answer it sooner. */
  readonly #pauses = new Set<() => void>();
  #announced: Pick<Status, "generation" | "revision"> | null = null;
  readonly #textEdits = new MutationObserver(() => this.#textChanged());
  readonly #languageEdits = new MutationObserver(() => this.#readLook());

  /** The full page passes its own display, and then does the loading itself. */
  constructor(hosted?: Display) {
    super();
    this.#hosted = hosted;
    this.#root.adoptedStyleSheets = styles;
    this.#turn = this.#untilConnected();
  }

  get generation(): bigint {
    return this.#display?.player.status?.generation ?? 0n;
  }

  get population(): bigint {
    return this.#display?.player.status?.population ?? 0n;
  }

  get playing(): boolean {
    return this.#display?.player.status?.playing ?? false;
  }

  get bounds(): Box | null {
    return structuredClone(this.#display?.player.status?.bounds ?? null);
  }

  play(): Promise<void> {
    return this.#inTurn((player) => player.call("play"));
  }

  pause(): Promise<void> {
    this.#stepping.abort();
    this.#stepping = new AbortController();
    return new Promise((resolve, reject) => {
      const early = () => resolve(this.#display?.player.call("pause"));
      this.#inTurn((player) => player.call("pause"))
        .finally(() => this.#pauses.delete(early))
        .then(resolve, reject);
      this.#pauses.add(early);
      if (this.#sources.isSlow) early();
    });
  }

  async step(generations: number | bigint = 1): Promise<void> {
    if (!(typeof generations === "bigint" || Number.isSafeInteger(generations)) || generations < 0) {
      const given = typeof generations === "string" ? `"${generations}"` : String(generations);
      fail("BAD_ARGUMENT", elementText.badStep(given));
    }
    const { signal } = this.#stepping;
    await this.#inTurn((player) => this.#travel(player, player.call("step", BigInt(generations)), signal));
  }

  async goTo(generation: number | bigint): Promise<void> {
    const [target, { signal }] = [toCount(generation, "generation"), this.#stepping];
    await this.#inTurn((player) => this.#goTo(player, target, signal));
  }

  reset(): Promise<void> {
    return this.#inTurn((player) => player.reset());
  }

  fit(): Promise<void> {
    return this.#inTurn(({ viewer }) => viewer.fit());
  }

  async get(at: Coordinates): Promise<number> {
    const point = toPoint(at);
    return this.#inTurn((player) => player.call("get", point));
  }

  async set(at: Coordinates, state: number): Promise<void> {
    const cell = [toPoint(at), toState(state)] as const;
    return this.#inTurn((player) => player.call("set", ...cell));
  }

  async cells(box?: Corners): Promise<Cell[]> {
    const within = box === undefined ? box : toBox(box);
    return this.#inTurn((player) => player.call("cells", within));
  }

  load(source: Source): Promise<void> {
    const loaded = this.#inTurn((player) => this.#open(player, source));
    this.#sources.cancel();
    return loaded;
  }

  save(format: Format | "svg" = "rle"): Promise<string> {
    return this.#inTurn((player) => player.call("save", format, player.language));
  }

  connectedCallback(): void {
    if (!this.#display) this.#mount();
    if (this.#hosted) return;
    observeLanguage(this, this.#languageEdits);
    this.#readLook();
  }

  disconnectedCallback(): void {
    // An element that is put back at once keeps its board.
    queueMicrotask(() => {
      if (this.isConnected || !this.#display) return;
      this.#removals++;
      this.#connected.abort();
      this.#sources.restart();
      this.#textEdits.disconnect();
      this.#languageEdits.disconnect();
      const opened = { source: this.#source, markup: this.#markup, rule: this.#rule };
      if (this.#keeper && !this.#kept) this.#kept = this.#keeper.close(opened);
      else this.#display.player.close();
      this.#display = this.#keeper = this.#source = this.#announced = null;
      this.#phase = "new";
      this.#rule = this.getAttribute("rule") || undefined;
      this.#turn = this.#untilConnected();
    });
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (this.#hosted || old === value) return;
    const player = this.#display?.player;
    if (name === "rule") {
      if (this.#phase === "new") this.#rule = value || undefined;
      else this.#unawaited((player) => this.#changeRule(player, value || undefined));
    } else if (name === "src") {
      if (this.#phase !== "new") this.#reload();
    } else if (name === "rules") {
      if (this.#phase !== "new") this.#unawaited((player) => this.#findRuleAgain(player));
    } else if (name === "autoplay") {
      const command = value === null || prefersStillness() ? "pause" : "play";
      this.#hasAutoplayed = false;
      // New text set along with it may have started playing first, and have reached its `stop` since.
      const obey = async (player: Player) => {
        if (command === "pause" || !this.#hasAutoplayed) await player.call(command);
        this.#hasAutoplayed = false;
      };
      if (player && this.#phase !== "new") this.#unawaited(obey);
    } else if (name === "start") {
      const start = startOf(this);
      if (start !== undefined && this.#phase !== "new")
        this.#unawaited((player) => this.#goTo(player, start));
    } else if (SHOT_ATTRIBUTES.includes(name)) this.#readShot();
    else if (LIMIT_ATTRIBUTES.includes(name)) player?.setLimits(limitsOf(this));
    else if (name !== "speed") this.#readLook();
    else if (player) this.#readSpeed(player);
  }

  #mount(): void {
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const display = this.#hosted ?? new Display(new Player(GameOfLife.connection, EMBED), false);
    const { player } = display;
    this.#display = display;
    display.mount(this.#root);
    display.stage.overlays.push((surface) => this.#drawMark(surface));
    watchScreen(display.stage, signal);
    player.on("status", (status) => {
      if (!signal.aborted && status.generation !== (this.#announced?.generation ?? 0n))
        this.#announce(status);
    });
    relayEvents(player, this, signal);
    if (this.#hosted) this.#begin();
    else this.#embed(display, signal);
  }

  #embed(display: Display, signal: AbortSignal): void {
    const { player } = display;
    const keeper = new EditKeeper(player);
    this.#keeper = keeper;
    watchSize(this.#root, signal);
    showProblems(display, this);
    const { viewer } = player;
    // A reader who has moved in on something sees it again, and a second reset gives the author's view back.
    player.on("reset", () => {
      if (!viewer.placed || player.status?.generation === player.status?.first) this.#readShot();
    });
    display.onCell = (cell) => {
      const at = inSpace(cell, viewer.camera);
      const tell = (state: number) =>
        this.dispatchEvent(
          new CustomEvent("cell", { detail: cellAt(at, state, (player.status as Status).rule) }),
        );
      // Beyond the limit on coordinates there is no cell to tell of.
      player.call("get", at).then(tell, () => {});
    };
    const start = () => {
      this.#phase = "started";
      this.#textEdits.observe(this, { childList: true, characterData: true, subtree: true });
      this.#readSpeed(player);
      player.setLimits(limitsOf(this));
      this.#openFirst(player, keeper, signal).then(this.#begin);
    };
    signal.addEventListener("abort", this.#begin);
    // While the document is being parsed, the element's text may not have arrived.
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start, { signal });
    else queueMicrotask(() => signal.aborted || start());
  }

  /** Carries on with the edits that the element had when it was removed, unless it now names another pattern. */
  async #openFirst(player: Player, keeper: EditKeeper, removed: AbortSignal): Promise<void> {
    const [declared, { markup }, rule] = [this.#declared(), this.#sources, this.#rule];
    const kept = this.#kept && (await this.#kept);
    if (removed.aborted) return;
    if (kept?.markup !== markup) {
      this.#kept = null;
      return declared(player);
    }
    try {
      this.#readShot();
      await keeper.restore(kept);
      if (removed.aborted) return;
      [this.#kept, this.#source, this.#markup] = [null, kept.source, markup];
      this.#readSpeed(player);
      if (rule !== kept.rule) await this.#changeRule(player, rule);
      this.dispatchEvent(new Event("ready"));
    } catch (error) {
      player.report(error);
    }
  }

  #announce({ generation, population, revision }: Status): void {
    this.#announced = { generation, revision };
    this.dispatchEvent(new CustomEvent("generation", { detail: { generation, population } }));
  }

  #untilConnected(): Promise<void> {
    return new Promise((resolve) => {
      this.#begin = resolve;
    });
  }

  #inTurn<T>(work: (player: Player) => T | Promise<T>): Promise<T> {
    // An observer hears of an edit only after the script that made it, which would be out of order.
    if (this.#textEdits.takeRecords().length) this.#textChanged();
    if (this.#phase === "new") this.#phase = "called";
    const removals = this.#removals;
    const done = this.#turn.then(() => {
      if (!this.#display || removals !== this.#removals) throw new VivariumError(REMOVED);
      return work(this.#display.player);
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  /** The player of a removed element answers for a little longer, while its edits are being kept. */
  #checkStillShows(player: Player): void {
    if (player !== this.#display?.player) throw new VivariumError(REMOVED);
  }

  #goTo(player: Player, generation: bigint, signal = this.#stepping.signal): Promise<void> {
    return this.#travel(player, player.call("goTo", generation), signal);
  }

  /** Waits for the board to reach a generation, unless `signal` stops it on the way. */
  async #travel(player: Player, arrival: Promise<void>, signal: AbortSignal): Promise<void> {
    const stop = () => player.act("pause");
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    try {
      await arrival;
      this.#checkStillShows(player);
    } catch (error) {
      if (isMemoryLimit(error)) player.report(error);
      throw error;
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  /** A turn for a change of markup. Its failure is shown and fired, since nobody awaits it. */
  #unawaited(work: (player: Player) => Promise<unknown>): void {
    this.#inTurn(work).catch((error) => this.#display?.player.report(error));
  }

  #textChanged(): void {
    if (!this.hasAttribute("src")) this.#reload();
  }

  #reload(): void {
    this.#textEdits.takeRecords();
    this.#sources.restart();
    this.#unawaited(this.#declared());
  }

  async #changeRule(player: Player, rule: string | undefined): Promise<void> {
    this.#rule = rule;
    if (this.#source === null) return this.#declared()(player);
    const text = rule ?? (await ownRule(this.#source, this.#findRule));
    const { rule: present } = player.status as Status;
    await withRuleFile(
      (ruleFile) => player.call("setRule", ruleSource(text, ruleFile)),
      (name) => (name === present.base && ruleFileOf(present)) || this.#findRule(name),
    );
    this.#display?.show([]);
  }

  /** A pattern that has a rule file keeps it. One that did not open, or has a built-in rule, may find one now. */
  async #findRuleAgain(player: Player): Promise<void> {
    if (this.#source === null || !ruleFileOf((player.status as Status).rule))
      await this.#changeRule(player, this.#rule);
  }

  /** The work of opening the `src` or the text, as they are now. */
  #declared(): (player: Player) => Promise<void> {
    const read = this.#sources.declaredPattern();
    const { markup } = this.#sources;
    return async (player) => {
      const source = await read(player);
      this.#markup = markup;
      if (source === null) return;
      this.#source = null;
      await this.#open(player, source).catch(() => {});
    };
  }

  readonly #findRule: RuleFinder = (name) => this.#sources.findRule(name, this.#connected.signal);

  async #open(player: Player, source: Source): Promise<void> {
    try {
      checkSource(source); // here too, as some values cannot even be posted to the worker
      const [{ scripted }, keeper] = [player, this.#keeper];
      const notices = await withRuleFile(
        (ruleFile) => player.load(source, this.#rule, ruleFile),
        this.#findRule,
      );
      if (keeper) keeper.isEdited = false;
      this.#checkStillShows(player);
      this.#kept = null;
      this.#readShot();
      if (scripted || player.scripted) this.#readSpeed(player);
      this.#source = source;
      this.#display?.show(notices);
      const status = player.status as Status;
      if (status.revision !== this.#announced?.revision) this.#announce(status);
      const opening = startOf(this) ?? player.opening;
      if (opening !== null) await this.#goTo(player, opening);
      const autoplays = this.hasAttribute("autoplay") || player.scripted?.script.autostart;
      this.#hasAutoplayed = Boolean(autoplays) && !prefersStillness() && !this.#pauses.size;
      if (this.#hasAutoplayed) await player.call("play");
    } catch (error) {
      player.report(error);
      throw error;
    }
    this.dispatchEvent(new Event("ready"));
  }

  #readSpeed(player: Player): void {
    const text = this.getAttribute("speed");
    const usual = player.scripted?.script.speed ?? DEFAULT_SPEED;
    const speed = text === "max" ? FLAT_OUT : Number(text) > 0 ? Number(text) : usual;
    if (speed !== player.speed) player.setSpeed(speed);
  }

  #drawMark(surface: Surface): void {
    const [, u, v] = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(this.getAttribute("mark") ?? "") ?? [];
    if (u && v) markCell(surface, { u: BigInt(u), v: BigInt(v) }, 4);
  }

  #readShot(): void {
    const viewer = this.#display?.player.viewer;
    if (!viewer) return;
    const shot = shotOf(this);
    // Fit shows everything, and goes on doing so unless the camera must not move by itself.
    viewer.shotAfterFit = shot.follow === "off" ? null : { follow: "fit", pins: {}, still: shot.still };
    viewer.fit(shot);
  }

  #readLook(): void {
    if (!this.#display) return;
    const { player } = this.#display;
    const controls = this.getAttribute("controls");
    this.#display.setControls(controls === "none" || controls === "full" ? controls : "basic");
    player.language = languageAround(this);
    player.viewer.showOverlays(overlaysOf(this));
    this.#display.setThemed(this.hasAttribute("theme"));
  }
}
