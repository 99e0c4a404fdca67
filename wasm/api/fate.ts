/** Finds what becomes of a pattern, by making its script's later pastes and then calling engine/analysis/fate.hpp. */
import { hasCode, type Result, unwrap } from "../bindings/errors.ts";
import { engine } from "../bindings/native.ts";
import type { CellList, Offset } from "../bindings/types.ts";
import { inputText } from "../messages/index.ts";
import { refuse, toCount, toOptions } from "./arguments.ts";
import type { Board } from "./board.ts";
import { disposing } from "./disposing.ts";
import type { Fate, FateOptions } from "./fate-types.ts";

interface FoundObject {
  apgcode: string;
  count: number;
  period: number;
  displacement: Offset;
  /** The cells of one such object, at an even generation. */
  list: CellList;
}

/** A fate with all that is known of its objects. */
export interface Finding extends Omit<Fate, "objects"> {
  /** How far a puffer moves in each period. */
  displacement: Offset;
  /** The source of the rule that the objects' cells are under. */
  rule: string;
  /** The commonest object comes first. */
  objects: FoundObject[];
  /** The generation that the search started from. */
  start: bigint;
  /** Why the fate is unknown. "pastes" means that a script pastes cells after the limit; fate.hpp has the others. */
  obstacle: "" | "limit" | "work" | "size" | "growth" | "memory" | "pastes";
  /** The generations from the start until the fate holds, or until the search gave up. */
  examined: number;
}

interface NativeSearch {
  work(milliseconds: number): Result<boolean>;
  progress(): Result<number>;
  result(): Result<Omit<Finding, "generation" | "start" | "examined"> & { generations: number }>;
  delete(): void;
}

export const DEFAULT_LIMIT = 100_000;
/** The limit has a limit of its own because the search keeps the population of every generation. */
const LARGEST_LIMIT = 100_000_000;

export function toLimit(options: FateOptions | undefined): number {
  const limit = toCount(toOptions(options).limit ?? DEFAULT_LIMIT, "limit");
  if (limit > LARGEST_LIMIT) refuse("limit", limit, inputText.expected.atMost(LARGEST_LIMIT));
  return Number(limit);
}

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);
const jointPeriod = (objects: FoundObject[]) =>
  Number(objects.map(({ period }) => BigInt(period)).reduce((a, b) => (a * b) / gcd(a, b), 1n));

function startSearch(board: Board, limit: number): NativeSearch {
  const bindings = engine<{ startFateSearch(board: unknown, limit: number): Result<NativeSearch> }>();
  return unwrap(bindings.startFateSearch(board.native, limit));
}

/** A search that can be run in slices of time. It works on a copy, so the board may change or be disposed meanwhile. */
export class FateSearch {
  readonly #start: bigint;
  readonly #limit: number;
  /** A copy of the board while it runs to its script's last paste, and then the search from there. */
  #stage: { scripted: Board } | { search: NativeSearch };
  #scriptedGenerations = 0;

  constructor(board: Board, limit: number) {
    this.#start = board.generation;
    this.#limit = limit;
    this.#stage =
      board.nextPaste === null ? { search: startSearch(board, limit) } : { scripted: board.copy() };
  }

  /** The generations run so far. */
  get examined(): number {
    return this.#scriptedGenerations + ("search" in this.#stage ? unwrap(this.#stage.search.progress()) : 0);
  }

  /**
   * Searches for some time, and gives the finding, or null if there is more to do. The next call resumes the work.
   */
  work(milliseconds: number): Finding | null {
    if ("scripted" in this.#stage) return this.#runScript(this.#stage.scripted, milliseconds);
    const { search } = this.#stage;
    if (!unwrap(search.work(milliseconds))) return null;
    const { generations, ...found } = unwrap(search.result());
    const examined = this.#scriptedGenerations + generations;
    return {
      ...found,
      start: this.#start,
      generation: found.kind === "unknown" ? null : this.#start + BigInt(examined),
      period: found.kind === "settles" ? jointPeriod(found.objects) : found.period || null,
      objects: found.objects.sort((a, b) => b.count - a.count || (a.apgcode < b.apgcode ? -1 : 1)),
      examined,
    };
  }

  #runScript(board: Board, milliseconds: number): Finding | null {
    if (board.pastes?.after(this.#start + BigInt(this.#limit)) != null) return this.#unknown(board, "pastes");
    try {
      const deadline = performance.now() + milliseconds;
      for (let next = board.nextPaste; next !== null; next = board.nextPaste) {
        this.#scriptedGenerations += Number(
          board.advance(next - board.generation, deadline - performance.now()),
        );
        if (performance.now() >= deadline) return null;
      }
    } catch (error) {
      if (hasCode(error, "MEMORY_LIMIT")) return this.#unknown(board, "memory");
      throw error;
    }
    this.#stage = { search: startSearch(board, this.#limit - this.#scriptedGenerations) };
    board.dispose();
    return null;
  }

  #unknown({ rule }: Board, obstacle: Finding["obstacle"]): Finding {
    return {
      kind: "unknown",
      obstacle,
      start: this.#start,
      examined: this.#scriptedGenerations,
      rule: rule.source,
      generation: null,
      period: null,
      displacement: [0, 0, 0],
      objects: [],
    };
  }

  dispose(): void {
    if ("search" in this.#stage) this.#stage.search.delete();
    else this.#stage.scripted.dispose();
  }
}

export function findFate(board: Board, limit: number, onProgress?: (examined: number) => void): Finding {
  return disposing(new FateSearch(board, limit), (search) => {
    for (;;) {
      const finding = search.work(100);
      if (finding) return finding;
      onProgress?.(search.examined);
    }
  });
}

export function toFate({ kind, generation, period, objects }: Finding): Fate {
  const counts = objects.map(({ apgcode, count }) => [apgcode, count]);
  return { kind, generation, period, objects: Object.fromEntries(counts) };
}
