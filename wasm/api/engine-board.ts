/** The typed facade over engine/board/board.hpp. */
import { fail, type Result, unwrap } from "../bindings/errors.ts";
import { engine, loadEngine, type NativeBoard } from "../bindings/native.ts";
import type {
  About,
  Algorithm,
  Axis,
  BeyondEdges,
  Box,
  CellList,
  Coordinates,
  Edges,
  Explanation,
  Format,
  FormatInfo,
  Grid,
  Identity,
  NamedRule,
  PasteMode,
  Phrase,
  Point,
  Raster,
  RuleChanges,
  RuleFileInfo,
  RuleInfo,
  RuleRange,
  Transform,
  Viewport,
} from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import type { Language, Message } from "../messages/message.ts";
import { toAbout, toCount, toFormat, toPoint, toRuleText, toState } from "./arguments.ts";
import { disposingOnError } from "./disposing.ts";
import { nextTurn } from "./event-loop.ts";
import { splitRequest } from "./rule-files.ts";

/** The longest period that is looked for, unless the caller knows better. */
const LONGEST_PERIOD = 10_000;

/** Names a saved state of a board: its cells, rule, generation and `about`. */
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

/** The memory limit of a board that `read` makes. */
const PIECE_BYTES = 32 << 20;

/** The list is cached because each save checks its format against it. */
let formats: FormatInfo[] | undefined;

/** Frees the memory of boards that were never disposed. */
const undisposed = new FinalizationRegistry<NativeBoard>((native) => native.delete());

/** The engine's side of a new, empty board. It loads the engine first, if need be. */
export async function createNativeBoard(
  algorithm: Algorithm,
  memoryLimit: number,
  threads: number,
): Promise<NativeBoard> {
  // Finalizers run only when the event loop turns, which a loop of awaits alone never lets it do.
  if (boardsSinceTurn >= BOARDS_PER_TURN) {
    boardsSinceTurn = 0;
    await nextTurn();
  }
  return unwrap((await loadEngine()).createBoard(algorithm, memoryLimit, threads));
}

/**
 * Each method is one call into WebAssembly, and a method that throws a `VivariumError` leaves the board whole. This
 * class knows nothing of scripts or zip archives, which `Board` adds.
 */
export class EngineBoard {
  /** Goes up whenever the rule or the comments may have changed. */
  protected revision = 0;
  #handle: NativeBoard | null;
  #rule: { version: number; info: RuleInfo } | null = null;

  protected constructor(native: NativeBoard) {
    this.#handle = native;
    undisposed.register(this, native, this);
    boardsSinceTurn++;
  }

  /** Wraps a native board in the same class as this board, which may be a subclass. */
  #wrap(native: Result<NativeBoard>): this {
    return new (this.constructor as typeof EngineBoard)(unwrap(native)) as this;
  }

  /**
   * Parses a rule string or name. On a 3D `grid`, bare counts such as B5/S45 stay in 3D. Like the other
   * questions about rules and formats, it needs a board to have been opened.
   */
  static describeRule(rule: string, grid?: Grid): RuleInfo {
    const [text, asksForFile] = splitRequest(toRuleText(rule));
    return unwrap(engine().describeRule(text, grid === "3d", asksForFile));
  }

  /** Reads the outline of a rule file, or gives null if the text does not start as a rule file does. */
  static describeRuleFile(text: string): RuleFileInfo | null {
    return unwrap(engine().describeRuleFile(text));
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

  /** The engine's own object, for those of its functions that take a board. */
  get native(): NativeBoard {
    return this.#handle ?? fail("DISPOSED", apiText.disposed);
  }

  /** Replaces the pattern with exactly the cells of a text. `Board.load` explains the other arguments. */
  loadStored(text: string | Uint8Array, rule = "", ruleFile = "", defaultRule = ""): void {
    const [file, asksForFile] = splitRequest(ruleFile);
    unwrap(this.native.load(text, rule, file, defaultRule, asksForFile));
    this.revision++;
  }

  /** A new board of the cells of an RLE body, under this rule without its edges. */
  read(body: string): this {
    const { source, edges } = this.rule;
    return disposingOnError(this.#wrap(engine().createBoard("auto", PIECE_BYTES, 1)), (piece) => {
      const rule = edges ? EngineBoard.ruleWith(source, { edges: null }) : source;
      piece.loadStored(`x = 0, y = 0\n${body}`, rule);
    });
  }

  /** The rule's description, which is the same object for as long as the rule stays the same. */
  get rule(): RuleInfo {
    const version = unwrap(this.native.ruleVersion());
    if (this.#rule?.version !== version) this.#rule = { version, info: unwrap(this.native.rule()) };
    return this.#rule.info;
  }

  /**
   * Changes the rule, keeping each cell in the nearest state that the new rule has. It refuses to drop
   * cells (off the plane when leaving 3D, or outside new edges) unless `keepPlane` names the z to keep.
   */
  setRule(rule: string, keepPlane?: bigint): void {
    const [text, asksForFile] = splitRequest(toRuleText(rule));
    // If the caller asks for a file, describing the rule throws the error with its `missingRule`.
    if (asksForFile) EngineBoard.describeRule(rule);
    unwrap(this.native.setRule(text, keepPlane));
    this.revision++;
  }

  get generation(): bigint {
    return unwrap(this.native.generation());
  }

  set generation(generation: bigint) {
    unwrap(this.native.setGeneration(toCount(generation)));
  }

  get population(): bigint {
    return unwrap(this.native.population());
  }

  /** The number of cells in each state, by state number; rounded above 2^53, and 0 for state 0. */
  census(): number[] {
    return unwrap(engine().stateCounts(this.native));
  }

  get bounds(): Box | null {
    return unwrap(this.native.bounds());
  }

  /** Whether the cells, once moved to the middle, would all lie inside a bounded grid with these edges. */
  fitsWithin(edges: Edges): boolean {
    return unwrap(this.native.fitsWithin(edges));
  }

  get notices(): Message[] {
    return unwrap(this.native.notices());
  }

  get about(): About {
    return unwrap(this.native.about());
  }

  set about(about: About) {
    unwrap(this.native.setAbout(toAbout(about)));
    this.revision++;
  }

  /** The smallest rectangle that the "text" format will show, even where it is empty. */
  get frame(): Box | null {
    return unwrap(this.native.frame());
  }

  set frame(frame: Box | null) {
    unwrap(this.native.setFrame(frame ?? undefined));
  }

  /** Bytes charged to the memory limit, snapshots and caches included. */
  get memoryUsed(): number {
    return unwrap(this.native.memoryUsed());
  }

  /**
   * Advances by `generations`, or by fewer if `milliseconds` run out, and returns how many. That may be
   * 0 in the middle of a long leap: ask again for the rest and the work resumes. On MEMORY_LIMIT the
   * board stands at the last whole generation; releasing snapshots frees memory.
   */
  advance(generations: number | bigint, milliseconds = Number.POSITIVE_INFINITY): bigint {
    return unwrap(this.native.advance(toCount(generations), milliseconds));
  }

  /** Like `advance`, for generations that were reached before: it may use a quarter more memory. */
  replay(generations: bigint, milliseconds: number): bigint {
    return unwrap(this.native.replay(generations, milliseconds));
  }

  get(at: Coordinates): number {
    return unwrap(this.native.get(toPoint(at)));
  }

  set(at: Coordinates, state: number): void {
    this.setCells({ origin: toPoint(at), cells: Int32Array.of(0, 0, 0, toState(state)) });
  }

  /** Sets all the cells or none: one outside a bounded grid, or off the plane in 2D, is refused. */
  setCells(list: CellList, beyondEdges: BeyondEdges = "refuse"): void {
    unwrap(this.native.setCells(list, beyondEdges));
  }

  /** The first `limit` non-empty cells in a box less than 2^31 a side, counted from `box.min`. */
  cellsIn(box: Box, limit: number): CellList & { complete: boolean } {
    return unwrap(this.native.cellsIn(box, limit));
  }

  /** All non-empty cells as they were at the first `next()`, a few thousand at a time. */
  *cellLists(): Generator<CellList, void> {
    const snapshot = this.snapshot();
    try {
      let list = unwrap(this.native.cellsAfter(snapshot, undefined));
      for (; list; list = unwrap(this.native.cellsAfter(snapshot, list.origin))) yield list;
    } finally {
      this.#handle?.release(snapshot);
    }
  }

  /** Empties a box of any size, or everything. The generation stays. */
  clear(box?: Box, acrossEdges = false): void {
    unwrap(this.native.clear(box, acrossEdges));
  }

  /** Adds the cells of a board, each in the nearest state that this rule has. */
  paste(other: EngineBoard, { at, mode = "or", beyondEdges = "refuse" }: PasteOptions = {}): void {
    unwrap(this.native.paste(other.native, at, mode, beyondEdges));
  }

  shift(by: Point): void {
    unwrap(this.native.shift(by));
  }

  /**
   * Turns or flips the cells about the origin. "rotate" is clockwise: a quarter turn (in 3D about `axis`), or a
   * sixth on hexagons.
   */
  transform(name: Transform, axis: Axis = "z"): void {
    unwrap(this.native.transform(name, "xyz".indexOf(axis)));
  }

  /** Replaces the part of a box that is on the grid with a soup, in all colours under Colours. */
  fillRandom(box: Box, density: number, seed: number, symmetry = "C1"): void {
    unwrap(this.native.fillRandom(box, density, seed, symmetry));
  }

  render(viewport: Viewport): Raster {
    return unwrap(this.native.render(viewport));
  }

  /**
   * The age of each sample, as `AGES` describes it. The board keeps ages from then on. Without a viewport, or with
   * one over 12,288 cells wide, it forgets them, and the result is empty.
   */
  renderAges(viewport?: Viewport): Uint8Array {
    return unwrap(this.native.renderAges(viewport));
  }

  /** Counts the present generation in the ages, if the board keeps them, and returns whether it does. */
  noteAges(): boolean {
    return unwrap(this.native.noteAges());
  }

  /** Until it is released, a snapshot costs only the memory of what differs from the board and its other snapshots. */
  snapshot(): SnapshotId {
    return unwrap(this.native.snapshot());
  }

  restore(snapshot: SnapshotId): void {
    unwrap(this.native.restore(snapshot));
    this.revision++;
  }

  release(snapshot: SnapshotId): void {
    unwrap(this.native.release(snapshot));
  }

  /** Looks for a period of at most `maxPeriod`; "unknown" if there is none, or `milliseconds` run out. */
  identify(maxPeriod = LONGEST_PERIOD, milliseconds = Number.POSITIVE_INFINITY): Identity {
    return unwrap(this.native.identify(maxPeriod, milliseconds));
  }

  ruleRange(maxPeriod = LONGEST_PERIOD): RuleRange | null {
    return unwrap(this.native.ruleRange(maxPeriod));
  }

  explain(at: Coordinates): Explanation<Phrase> {
    return unwrap(engine().explain(this.native, toPoint(at)));
  }

  /** RLE and Macrocell keep everything: states, position, rule, generation and `about`. */
  save(format: Format, language: Language = "en"): string {
    return unwrap(this.native.save(toFormat(format, EngineBoard.formats()), language));
  }

  /** Whether the text grid has a symbol for each cell. Beyond state 1, it has only those of Zombies and Colours. */
  get fitsTextGrid(): boolean {
    return unwrap(this.native.fitsTextGrid());
  }

  /** The text grid for people to read. Unlike `save`, it need not hold a script's later pastes or a rule file. */
  show(language: Language, holdsRuleFile = false): string {
    const text = unwrap(this.native.save("text", language));
    return holdsRuleFile ? text : text.replace(/^#@.*\n/gm, "");
  }

  /** Warnings about saving in a format, for example that another program will misread the file. */
  saveWarnings(format: Format): Phrase[] {
    return unwrap(engine().saveWarnings(this.native, toFormat(format, EngineBoard.formats())));
  }

  /** Grows `frame` to the area that the "text" format shows now, so that later generations show no less. */
  growFrame(): void {
    unwrap(this.native.growFrame());
  }

  /** An independent board with the same limit and no snapshots, of all the cells or those in a box. */
  copy(box?: Box): this {
    return this.#wrap(this.native.copy(box));
  }

  /** Copies a box onto an unbounded grid. Where the box crosses joined edges, it takes the cells of the other side. */
  lift(box: Box): this {
    return this.#wrap(this.native.lift(box));
  }

  dispose(): void {
    undisposed.unregister(this);
    if (this.#handle && boardsSinceTurn) boardsSinceTurn--;
    this.#handle?.delete();
    this.#handle = null;
  }
}
