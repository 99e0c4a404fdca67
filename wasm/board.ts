import { readOptions, toCount, toFormat, toPoint, toRuleText, toState } from "./arguments.ts";
import { fail } from "./errors.ts";
import { engine, loadEngine, type NativeUniverse, unwrap } from "./native.ts";
import { decodeSource } from "./source.ts";
import type {
  About,
  Box,
  CellList,
  Coordinates,
  Explanation,
  Format,
  Identity,
  Language,
  Message,
  NamedRule,
  OpenOptions,
  PrintedGeneration,
  Raster,
  RuleInfo,
  Viewport,
} from "./types.ts";

/** A moment of a board: its cells, rule, generation and `about`. */
export type SnapshotId = number;

const forgotten = new FinalizationRegistry<NativeUniverse>((native) => native.delete());

/**
 * Everything the engine can do, for the page and the command. It is not public: `Universe` is the
 * part that programs may rely on. Each method is one crossing into WebAssembly, and one that throws
 * a `VivariumError` leaves the board whole.
 */
export class Board {
  #handle: NativeUniverse | null;

  private constructor(native: NativeUniverse) {
    this.#handle = native;
    forgotten.register(this, native, this);
  }

  static async open(source: string | Uint8Array, options?: OpenOptions): Promise<Board> {
    const { rule, algorithm, memoryLimit } = readOptions(options);
    const board = new Board(unwrap((await loadEngine()).createUniverse(algorithm, memoryLimit)));
    try {
      await board.load(source, rule);
    } catch (error) {
      board.dispose();
      throw error;
    }
    return board;
  }

  /** Parses a rule string or name. Needs a board to have been opened, like `namedRules`. */
  static describeRule(rule: string): RuleInfo {
    return unwrap(engine().describeRule(toRuleText(rule)));
  }

  static namedRules(): NamedRule[] {
    return unwrap(engine().namedRules());
  }

  /** Every generation of a text grid; any other format gives its one pattern. */
  static async printedGenerations(source: string | Uint8Array, rule = ""): Promise<PrintedGeneration[]> {
    const text = await decodeSource(source);
    return unwrap((await loadEngine()).printedGenerations(text, toRuleText(rule)));
  }

  get #native(): NativeUniverse {
    return this.#handle ?? fail("DISPOSED", "This universe has been disposed.", "Cet univers a été libéré.");
  }

  /** Replaces the pattern, keeping snapshots. A `rule` overrides the file's. */
  async load(source: string | Uint8Array, rule?: string): Promise<void> {
    const text = await decodeSource(source);
    unwrap(this.#native.load(text, rule ?? ""));
  }

  get rule(): RuleInfo {
    return unwrap(this.#native.rule());
  }

  /**
   * Changes the rule, keeping each cell in the nearest state that the new rule has. It refuses to drop
   * cells (off the plane when leaving 3D, or outside new edges) unless `keepPlane` names the z to keep.
   */
  setRule(rule: string, keepPlane?: bigint): void {
    unwrap(this.#native.setRule(toRuleText(rule), keepPlane));
  }

  get generation(): bigint {
    return unwrap(this.#native.generation());
  }

  set generation(generation: bigint) {
    unwrap(this.#native.setGeneration(toCount(generation)));
  }

  get population(): bigint {
    return unwrap(this.#native.population());
  }

  /** The number of cells in each state, by state number; rounded above 2^53, and 0 for state 0. */
  census(): number[] {
    return unwrap(this.#native.census());
  }

  get bounds(): Box | null {
    return unwrap(this.#native.bounds());
  }

  get notices(): Message[] {
    return unwrap(this.#native.notices());
  }

  get about(): About {
    return unwrap(this.#native.about());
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
    return unwrap(this.#native.advance(toCount(generations), milliseconds));
  }

  /** Like `advance`, for generations that were reached before: it may use a quarter more memory. */
  replay(generations: bigint, milliseconds: number): bigint {
    return unwrap(this.#native.replay(generations, milliseconds));
  }

  get(at: Coordinates): number {
    return unwrap(this.#native.get(toPoint(at)));
  }

  set(at: Coordinates, state: number): void {
    this.setCells({ origin: toPoint(at), cells: Int32Array.of(0, 0, 0, toState(state)) });
  }

  /** Sets all the cells or none: one outside a bounded grid, or off the plane in 2D, is refused. */
  setCells(list: CellList): void {
    unwrap(this.#native.setCells(list));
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
  clear(box?: Box): void {
    unwrap(this.#native.clear(box));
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
  }

  release(snapshot: SnapshotId): void {
    unwrap(this.#native.release(snapshot));
  }

  /** Looks for a period of at most `maxPeriod`; "unknown" if there is none or `milliseconds` run out. */
  identify(maxPeriod = 10_000, milliseconds = Number.POSITIVE_INFINITY): Identity {
    return unwrap(this.#native.identify(maxPeriod, milliseconds));
  }

  explain(at: Coordinates): Explanation {
    return unwrap(this.#native.explain(toPoint(at)));
  }

  /** RLE and Macrocell keep everything: states, position, rule, generation and `about`. */
  save(format: Format, language: Language = "en"): string {
    return unwrap(this.#native.save(toFormat(format), language));
  }

  /** Makes the "text" format keep showing all that it shows now. */
  growFrame(): void {
    unwrap(this.#native.growFrame());
  }

  /** An independent board with the same limit, and no snapshots. */
  clone(): Board {
    return new Board(unwrap(this.#native.copy()));
  }

  dispose(): void {
    forgotten.unregister(this);
    this.#handle?.delete();
    this.#handle = null;
  }
}
