import { fail } from "../bindings/errors.ts";
import { engine, loadEngine, type NativeBoard, unwrap } from "../bindings/native.ts";
import type {
  About,
  Axis,
  BeyondEdges,
  Box,
  CellList,
  Coordinates,
  Explanation,
  Format,
  FormatInfo,
  Grid,
  Identity,
  NamedRule,
  OpenOptions,
  PasteMode,
  Phrase,
  Point,
  Raster,
  RuleChanges,
  RuleInfo,
  Transform,
  Viewport,
} from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import type { Language, Message } from "../messages/message.ts";
import { type Notice, openScript } from "../script/open.ts";
import { withOriginMoved, withoutPastes } from "../script/origin.ts";
import { parseScript } from "../script/parse.ts";
import { Pastes } from "../script/pastes.ts";
import { savedWithScript } from "../script/saving.ts";
import { readOptions, toAbout, toCount, toFormat, toPoint, toRuleText, toState } from "./arguments.ts";
import { openZip } from "./bundle.ts";
import { nextTurn } from "./event-loop.ts";
import { ASK_FOR_FILE, withRuleFile } from "./rule-files.ts";
import { decodeSource, isZip } from "./source.ts";
import { svgOf } from "./svg.ts";

/** A moment of a board: its cells, rule, generation and `about`. */
export type SnapshotId = number;

export interface PasteOptions {
  /** Where the corner `other.bounds.min` goes; by default, where it is. */
  at?: Point;
  mode?: PasteMode;
  beyondEdges?: BeyondEdges;
}

/** How many more boards may stay open before the garbage collector is given a chance to free some. */
const BOARDS_PER_TURN = 4096;
let boardsSinceTurn = 0;

const PIECE_BYTES = 32 << 20;

/** Asked for once, since each save checks its format against them. */
let formats: FormatInfo[] | undefined;

const withoutAsking = (rule: string) =>
  rule.endsWith(ASK_FOR_FILE) ? rule.slice(0, -ASK_FOR_FILE.length) : rule;

const forgotten = new FinalizationRegistry<NativeBoard>((native) => native.delete());

/**
 * Everything the engine can do, for the page and the command. It is not public: `Universe` is the
 * part that programs may rely on. Each method is one crossing into WebAssembly, and one that throws
 * a `VivariumError` leaves the board whole.
 */
export class Board {
  /** Whether a viewer plays it, and so obeys the whole of its script. */
  played = false;
  #pastes: Pastes | null = null;
  /** Set whenever the comments or the rule may have changed. */
  #pastesAreStale = true;
  #scriptNotices: Notice[] = [];
  #handle: NativeBoard | null;
  #rule: { version: number; info: RuleInfo } | null = null;

  #zipNotices: Message[] = [];

  private constructor(native: NativeBoard) {
    this.#handle = native;
    forgotten.register(this, native, this);
    boardsSinceTurn++;
  }

  static async open(source: string | Uint8Array, options?: OpenOptions, defaultRule = ""): Promise<Board> {
    const { rule, rules, algorithm, memoryLimit } = readOptions(options);
    // Finalizers run only when the event loop turns, which a loop of awaits alone never lets it do.
    if (boardsSinceTurn >= BOARDS_PER_TURN) {
      boardsSinceTurn = 0;
      await nextTurn();
    }
    const board = new Board(unwrap((await loadEngine()).createBoard(algorithm, memoryLimit)));
    try {
      await withRuleFile((ruleFile) => board.load(source, rule, ruleFile, defaultRule), rules);
    } catch (error) {
      board.dispose();
      throw error;
    }
    return board;
  }

  /**
   * Parses a rule string or name. On a 3D `grid`, bare counts such as B5/S45 stay in 3D. Like the other
   * questions about rules and formats, it needs a board to have been opened.
   */
  static describeRule(rule: string, grid?: Grid): RuleInfo {
    const text = withoutAsking(toRuleText(rule));
    return unwrap(engine().describeRule(text, grid === "3d", text !== rule));
  }

  /** The source of a rule with some of its parts replaced. */
  static ruleWith(rule: string, changes: RuleChanges): string {
    return unwrap(engine().ruleWith(toRuleText(rule), changes));
  }

  /** The formats that `save` writes. */
  static formats(): FormatInfo[] {
    formats ??= unwrap(engine().formats());
    return formats;
  }

  static namedRules(): NamedRule[] {
    return unwrap(engine().namedRules());
  }

  get #native(): NativeBoard {
    return this.#handle ?? fail("DISPOSED", apiText.disposed);
  }

  /** For functions of the engine that take a board. */
  get native(): unknown {
    return this.#native;
  }

  /**
   * Replaces the pattern, keeping snapshots. A `rule` overrides the file's; `ruleFile` serves a `missingRule`.
   * `defaultRule` is the source of the rule for a text grid or a list in code that names none. If the cells do
   * not fit it, it gains Zombies, Colours or 3D or loses its edges, with a notice.
   */
  async load(source: string | Uint8Array, rule?: string, ruleFile = "", defaultRule = ""): Promise<void> {
    // The empty string asks for an empty board. An empty file gets a notice that it has no cells.
    const text = source === "" ? "!" : await decodeSource(source);
    const zip = isZip(text) ? await openZip(text, rule) : null;
    this.#load(zip?.source ?? text, rule ?? "", zip?.ruleFile ?? ruleFile, defaultRule);
    this.#zipNotices = zip?.notices ?? [];
    this.#scriptNotices = openScript(this, zip?.source ?? text, this.played);
  }

  /** Like `load`, for a link or an autosave: its cells are exactly those that were stored, whatever its script says. */
  loadStored(text: string, rule = "", ruleFile = ""): void {
    this.#load(text, rule, ruleFile, "");
    this.#zipNotices = this.#scriptNotices = [];
  }

  #load(text: string | Uint8Array, rule: string, ruleFile: string, defaultRule: string): void {
    const asks = ruleFile === ASK_FOR_FILE;
    unwrap(this.#native.load(text, rule, asks ? "" : ruleFile, defaultRule, asks));
    this.#pastesAreStale = true;
  }

  /** A new board of the cells of an RLE body, under this rule without its edges. */
  read(body: string): Board {
    const { source, edges } = this.rule;
    const piece = new Board(unwrap(engine().createBoard("auto", PIECE_BYTES)));
    try {
      piece.loadStored(`x = 0, y = 0\n${body}`, edges ? Board.ruleWith(source, { edges: null }) : source);
    } catch (error) {
      piece.dispose();
      throw error;
    }
    return piece;
  }

  /** The same object for as long as the rule stays the same. */
  get rule(): RuleInfo {
    const version = unwrap(this.#native.ruleVersion());
    if (this.#rule?.version !== version) this.#rule = { version, info: unwrap(this.#native.rule()) };
    return this.#rule.info;
  }

  /**
   * Changes the rule, keeping each cell in the nearest state that the new rule has. It refuses to drop
   * cells (off the plane when leaving 3D, or outside new edges) unless `keepPlane` names the z to keep.
   */
  setRule(rule: string, keepPlane?: bigint): void {
    const text = withoutAsking(toRuleText(rule));
    if (text !== rule) Board.describeRule(rule);
    unwrap(this.#native.setRule(text, keepPlane));
    this.#pastesAreStale = true;
  }

  /** The pastes of the script in its comments, which `advance` and `replay` make as they reach each one's generation. */
  get pastes(): Pastes | null {
    if (this.#pastesAreStale) this.#pastes = Pastes.of(this, this.#pastes);
    this.#pastesAreStale = false;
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

  #editComments(edit: (comments: string[]) => string[]): void {
    const { about } = this;
    const comments = edit(about.comments);
    if (comments !== about.comments) this.about = { ...about, comments };
  }

  get generation(): bigint {
    return unwrap(this.#native.generation());
  }

  /** Only the count changes: a script goes on from where it was. */
  set generation(generation: bigint) {
    const by = toCount(generation) - this.generation;
    unwrap(this.#native.setGeneration(toCount(generation)));
    if (by) this.#editComments((comments) => withOriginMoved(comments, 0n, 0n, by));
  }

  get population(): bigint {
    return unwrap(this.#native.population());
  }

  /** The number of cells in each state, by state number; rounded above 2^53, and 0 for state 0. */
  census(): number[] {
    return unwrap(engine().stateCounts(this.#native));
  }

  get bounds(): Box | null {
    return unwrap(this.#native.bounds());
  }

  get notices(): Notice[] {
    return [...this.#zipNotices, ...unwrap(this.#native.notices()), ...this.#scriptNotices];
  }

  get about(): About {
    return unwrap(this.#native.about());
  }

  set about(about: About) {
    unwrap(this.#native.setAbout(toAbout(about)));
    this.#pastesAreStale = true;
  }

  /** The rectangle that the "text" format shows at least. */
  get frame(): Box | null {
    return unwrap(this.#native.frame());
  }

  set frame(frame: Box | null) {
    unwrap(this.#native.setFrame(frame ?? undefined));
  }

  /** Bytes charged to the memory limit, snapshots and caches included. */
  get memoryUsed(): number {
    return unwrap(this.#native.memoryUsed());
  }

  /**
   * Advances by `generations`, or by fewer if `milliseconds` run out, and returns how many. That may be
   * 0 in the middle of a long leap: ask again for the rest and the work resumes. On MEMORY_LIMIT the
   * board stands at the last whole generation; releasing snapshots makes room.
   */
  advance(generations: number | bigint, milliseconds = Number.POSITIVE_INFINITY): bigint {
    return this.#run("advance", toCount(generations), milliseconds);
  }

  /** Like `advance`, for generations that were reached before: it may use a quarter more memory. */
  replay(generations: bigint, milliseconds: number): bigint {
    return this.#run("replay", generations, milliseconds);
  }

  #run(how: "advance" | "replay", generations: bigint, milliseconds: number): bigint {
    const deadline = performance.now() + milliseconds;
    let [done, time] = [0n, milliseconds];
    do {
      const [left, next] = [generations - done, this.nextPaste];
      if (next === null || next - this.generation > left) return done + unwrap(this.#native[how](left, time));
      const before = next - this.generation - 1n;
      done += before ? unwrap(this.#native[how](before, time)) : this.#stepAndPaste(how, time);
      time = deadline - performance.now();
    } while (done < generations && time > 0);
    return done;
  }

  /** Both or neither, so that the board never stands on a generation without its pastes. */
  #stepAndPaste(how: "advance" | "replay", milliseconds: number): bigint {
    const before = this.snapshot();
    try {
      const done = unwrap(this.#native[how](1n, milliseconds));
      if (done) this.pastes?.make(this);
      return done;
    } catch (error) {
      this.restore(before);
      throw error;
    } finally {
      this.release(before);
    }
  }

  get(at: Coordinates): number {
    return unwrap(this.#native.get(toPoint(at)));
  }

  set(at: Coordinates, state: number): void {
    this.setCells({ origin: toPoint(at), cells: Int32Array.of(0, 0, 0, toState(state)) });
  }

  /** Sets all the cells or none: one outside a bounded grid, or off the plane in 2D, is refused. */
  setCells(list: CellList, beyondEdges: BeyondEdges = "refuse"): void {
    unwrap(this.#native.setCells(list, beyondEdges));
  }

  /** The first `limit` non-empty cells in a box less than 2^31 a side, counted from `box.min`. */
  cellsIn(box: Box, limit: number): CellList & { complete: boolean } {
    return unwrap(this.#native.cellsIn(box, limit));
  }

  /** All non-empty cells as they were at the first `next()`, a few thousand at a time. */
  *cellLists(): Generator<CellList, void> {
    const snapshot = this.snapshot();
    try {
      let list = unwrap(this.#native.cellsAfter(snapshot, undefined));
      for (; list; list = unwrap(this.#native.cellsAfter(snapshot, list.origin))) yield list;
    } finally {
      this.#handle?.release(snapshot);
    }
  }

  /** Empties a box of any size, or everything. The generation stays. */
  clear(box?: Box, acrossEdges = false): void {
    unwrap(this.#native.clear(box, acrossEdges));
  }

  /** Adds the cells of a board, each in the nearest state that this rule has. */
  paste(other: Board, { at, mode = "or", beyondEdges = "refuse" }: PasteOptions = {}): void {
    unwrap(this.#native.paste(other.#native, at, mode, beyondEdges));
  }

  shift(by: Point): void {
    unwrap(this.#native.shift(by));
  }

  /** About the origin. "rotate" is clockwise: a quarter turn (in 3D about `axis`), or a sixth on hexagons. */
  transform(name: Transform, axis: Axis = "z"): void {
    unwrap(this.#native.transform(name, "xyz".indexOf(axis)));
  }

  /** Replaces the part of a box that is on the grid with a soup, in all colours under Colours. */
  fillRandom(box: Box, density: number, seed: number): void {
    unwrap(this.#native.fillRandom(box, density, seed));
  }

  render(viewport: Viewport): Raster {
    return unwrap(this.#native.render(viewport));
  }

  /** Costs only what differs from the board and its other snapshots, until released. */
  snapshot(): SnapshotId {
    return unwrap(this.#native.snapshot());
  }

  restore(snapshot: SnapshotId): void {
    unwrap(this.#native.restore(snapshot));
    this.#pastesAreStale = true;
  }

  release(snapshot: SnapshotId): void {
    unwrap(this.#native.release(snapshot));
  }

  /** Looks for a period of at most `maxPeriod`; "unknown" if there is none, `milliseconds` run out or a paste is to come. */
  identify(maxPeriod = 10_000, milliseconds = Number.POSITIVE_INFINITY): Identity {
    if (this.nextPaste !== null)
      return { kind: "unknown", period: null, displacement: null, speed: null, apgcode: null };
    return unwrap(this.#native.identify(maxPeriod, milliseconds));
  }

  /** False in the element, whose engine has none of the words. */
  get canExplain(): boolean {
    return "explain" in engine();
  }

  explain(at: Coordinates): Explanation<Phrase> {
    return unwrap(engine().explain(this.#native, toPoint(at)));
  }

  /** RLE and Macrocell keep everything: states, position, rule, generation and `about`. */
  save(format: Format | "svg", language: Language = "en"): string {
    if (format === "svg") return svgOf(this);
    const write = () => unwrap(this.#native.save(toFormat(format, Board.formats()), language));
    return format === "rle" || format === "macrocell" ? write() : savedWithScript(this, write);
  }

  /** Whether the text grid has a symbol for each cell. Beyond state 1, it has only those of Zombies and Colours. */
  get fitsTextGrid(): boolean {
    const { zombies, colours, states } = this.rule;
    return zombies || colours || states.length === 2 || !this.census().slice(2).some(Boolean);
  }

  /** The text grid for people to read. Unlike `save`, it need not hold a script's later pastes or a rule file. */
  show(language: Language, holdsRuleFile = false): string {
    const text = unwrap(this.#native.save("text", language));
    return holdsRuleFile ? text : text.replace(/^#@.*\n/gm, "");
  }

  /** What to tell whoever saves in this format: another program will misread it, or its frame is cropped. */
  saveWarnings(format: Format): Phrase[] {
    return unwrap(engine().saveWarnings(this.#native, toFormat(format, Board.formats())));
  }

  /** Makes the "text" format keep showing all that it shows now. */
  growFrame(): void {
    unwrap(this.#native.growFrame());
  }

  /** An independent board with the same limit and no snapshots, of all the cells or those in a box. */
  copy(box?: Box): Board {
    const copy = new Board(unwrap(this.#native.copy(box)));
    copy.#zipNotices = this.#zipNotices;
    copy.#scriptNotices = this.#scriptNotices;
    copy.#pastes = this.pastes;
    return box ? this.#asPart(copy) : copy;
  }

  /** A copy on the grid without its edges, of what shows in a box that may reach over joined ones. */
  lift(box: Box): Board {
    return this.#asPart(new Board(unwrap(this.#native.lift(box))));
  }

  /** A part of the pattern runs on its own, without the script's later pastes. */
  #asPart(part: Board): Board {
    if (this.nextPaste !== null) part.#editComments(withoutPastes);
    return part;
  }

  dispose(): void {
    forgotten.unregister(this);
    if (this.#handle && boardsSinceTurn) boardsSinceTurn--;
    this.#handle?.delete();
    this.#handle = null;
  }
}
