/** The board that the API, the command and the worker all use. */
import type { Box, Format, Identity, OpenOptions, RuleRange } from "../bindings/types.ts";
import type { Language, Message } from "../messages/message.ts";
import { type Notice, openScript } from "../script/open.ts";
import { withOriginMoved, withoutPastes } from "../script/origin.ts";
import { parseScript } from "../script/parse.ts";
import { Pastes } from "../script/pastes.ts";
import { savedWithScript } from "../script/saving.ts";
import { readOptions, toCount } from "./arguments.ts";
import { openZip } from "./bundle.ts";
import { createNativeBoard, EngineBoard } from "./engine-board.ts";
import { withRuleFile } from "./rule-files.ts";
import { decodeSource, isZip } from "./source.ts";
import { svgOf } from "./svg.ts";

export type { SnapshotId } from "./engine-board.ts";

/** Advances by at most so many generations, within a time, and returns how many. */
type Step = (generations: bigint, milliseconds: number) => bigint;

/**
 * An `EngineBoard` that opens any source and obeys the LifeViewer script in its comments. The script's later pastes
 * are made inside `advance`, so every caller sees the same run. This class is not public: programs use `Universe`.
 */
export class Board extends EngineBoard {
  /** Whether a viewer plays this board, and so obeys the script's commands for the view too. */
  played = false;
  #pastes: Pastes | null = null;
  #revisionOfPastes = -1;
  #zipNotices: Message[] = [];
  #scriptNotices: Notice[] = [];

  static async open(source: string | Uint8Array, options?: OpenOptions, defaultRule = ""): Promise<Board> {
    const { rule, rules, algorithm, memoryLimit, threads } = readOptions(options);
    const board = new Board(await createNativeBoard(algorithm, memoryLimit, threads));
    try {
      await withRuleFile((ruleFile) => board.load(source, rule, ruleFile, defaultRule), rules);
    } catch (error) {
      board.dispose();
      throw error;
    }
    return board;
  }

  /**
   * Replaces the pattern, keeping snapshots. A `rule` overrides the file's, and `ruleFile` answers a `missingRule`.
   * `defaultRule` is the source of the rule for a text grid or a list in code that names none. If the cells do
   * not fit that rule, it gains Zombies, Colours or 3D or loses its edges, with a notice.
   */
  async load(source: string | Uint8Array, rule?: string, ruleFile = "", defaultRule = ""): Promise<void> {
    // The empty string asks for an empty board, so it must not get an empty file's notice that there are no cells.
    const text = source === "" ? "!" : await decodeSource(source);
    const zip = isZip(text) ? await openZip(text, rule) : null;
    this.loadStored(zip?.source ?? text, rule ?? "", zip?.ruleFile ?? ruleFile, defaultRule);
    this.#zipNotices = zip?.notices ?? [];
    this.#scriptNotices = openScript(this, zip?.source ?? text, this.played);
  }

  /** Loads a link or an autosave. Its cells are exactly those that were stored, whatever its script says. */
  override loadStored(...args: Parameters<EngineBoard["loadStored"]>): void {
    super.loadStored(...args);
    this.#zipNotices = this.#scriptNotices = [];
  }

  override get notices(): Notice[] {
    return [...this.#zipNotices, ...super.notices, ...this.#scriptNotices];
  }

  /** The pastes of the script in the comments, or null if there is no script that counts cells or generations. */
  get pastes(): Pastes | null {
    if (this.#revisionOfPastes !== this.revision) this.#pastes = Pastes.of(this, this.#pastes);
    this.#revisionOfPastes = this.revision;
    return this.#pastes;
  }

  /** The next generation at which the script changes the cells, if any. */
  get nextPaste(): bigint | null {
    return this.pastes?.after(this.generation) ?? null;
  }

  /** Starts the pastes of a script that was put in the comments, as saving and opening the board would. */
  startPastes(): void {
    if (parseScript(this.about.comments)?.pastes.length) openScript(this, "", this.played);
  }

  override get generation(): bigint {
    return super.generation;
  }

  /** Changes only the count. The script's origin moves with it, so that no paste is skipped or repeated. */
  override set generation(generation: bigint) {
    const by = toCount(generation) - super.generation;
    super.generation = generation;
    if (by) this.#editComments((comments) => withOriginMoved(comments, 0n, 0n, by));
  }

  override advance(generations: number | bigint, milliseconds = Number.POSITIVE_INFINITY): bigint {
    const step: Step = (count, time) => super.advance(count, time);
    return this.#runWithPastes(step, toCount(generations), milliseconds);
  }

  override replay(generations: bigint, milliseconds: number): bigint {
    return this.#runWithPastes((count, time) => super.replay(count, time), generations, milliseconds);
  }

  #runWithPastes(step: Step, generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    let [done, time] = [0n, milliseconds];
    do {
      const [left, next] = [generations - done, this.nextPaste];
      if (next === null || next - this.generation > left) return done + step(left, time);
      const before = next - this.generation - 1n;
      done += before ? step(before, time) : this.#stepAndPaste(step, time);
      time = deadline - performance.now();
    } while (done < generations && time > 0);
    return done;
  }

  /** A paste that fails undoes the step too, so that the board never stands on a generation without its pastes. */
  #stepAndPaste(step: Step, milliseconds: number): bigint {
    const before = this.snapshot();
    try {
      const done = step(1n, milliseconds);
      if (done) this.pastes?.make(this);
      return done;
    } catch (error) {
      this.restore(before);
      throw error;
    } finally {
      this.release(before);
    }
  }

  /** A pattern that has a paste to come is "unknown", however it looks now. */
  override identify(maxPeriod?: number, milliseconds?: number): Identity {
    if (this.nextPaste === null) return super.identify(maxPeriod, milliseconds);
    return { kind: "unknown", period: null, displacement: null, speed: null, apgcode: null };
  }

  override ruleRange(maxPeriod?: number): RuleRange | null {
    return this.nextPaste === null ? super.ruleRange(maxPeriod) : null;
  }

  override save(format: Format | "svg", language?: Language): string {
    if (format === "svg") return svgOf(this);
    const write = () => super.save(format, language);
    // RLE and Macrocell keep the position, the generation and the comments, which is all that a script needs.
    const pastes = format === "rle" || format === "macrocell" ? null : this.pastes;
    return pastes ? savedWithScript(this, pastes, write) : write();
  }

  override copy(box?: Box): this {
    const copy = super.copy(box);
    copy.#zipNotices = this.#zipNotices;
    copy.#scriptNotices = this.#scriptNotices;
    copy.#pastes = this.pastes;
    return box ? this.#withoutLaterPastes(copy) : copy;
  }

  override lift(box: Box): this {
    return this.#withoutLaterPastes(super.lift(box));
  }

  /** The script's later pastes were meant for the whole pattern, so a part of it runs without them. */
  #withoutLaterPastes(part: this): this {
    if (this.nextPaste !== null) part.#editComments(withoutPastes);
    return part;
  }

  #editComments(edit: (comments: string[]) => string[]): void {
    const { about } = this;
    const comments = edit(about.comments);
    if (comments !== about.comments) this.about = { ...about, comments };
  }
}
