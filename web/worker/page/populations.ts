/**
 * Measures the population along the timeline, for the graph. A run skips most generations, and sampling it could hide
 * an oscillation, so a copy of the board steps through them one by one, as far as time allows.
 */
import type { Board } from "../../../wasm/api/board.ts";
import { unlessRefused } from "../failures.ts";
import type { PageSession } from "./session.ts";

const MOST_SPANS = 512;
const MOST_GENERATIONS = 1n << 20n;
const MOST_CELLS = 2_000_000n;
const SLICE_MILLISECONDS = 15;

/** The least and greatest counts in some consecutive generations: the population, then each group of states. */
export interface Span {
  from: bigint;
  to: bigint;
  least: number[];
  most: number[];
}

const joined = (a: Span, b: Span): Span => ({
  from: a.from,
  to: b.to,
  least: a.least.map((count, i) => Math.min(count, b.least[i] as number)),
  most: a.most.map((count, i) => Math.max(count, b.most[i] as number)),
});

function count(board: Board, groups: number[][]): Span {
  const census = groups.length ? board.census() : [];
  const sums = groups.map((states) => states.reduce((sum, state) => sum + (census[state] ?? 0), 0));
  const counts = [Number(board.population), ...sums];
  return { from: board.generation, to: board.generation, least: counts, most: counts };
}

class PopulationLog {
  #revision = -1;
  #last = 0n;
  /** The counts of every generation from the start, in spans of `#width` generations. */
  #measured: Span[] = [];
  #width = 1n;
  /** The counts of single later generations, taken as the board passed them. */
  #seen: Span[] = [];
  #copy: Board | null = null;
  #stuck = false;

  constructor(private readonly session: PageSession) {}

  read(groups: number[][]) {
    const { board, history } = this.session;
    const { first, last, revision } = history.summary;
    if (revision !== this.#revision || last < this.#last) this.#restart(revision);
    this.#last = last;
    const end = last - first < MOST_GENERATIONS ? last : first + MOST_GENERATIONS;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    const next = () => (this.#measured.at(-1)?.to ?? first - 1n) + 1n;
    while (!this.#stuck && next() <= end && performance.now() < deadline) {
      this.#stuck = !unlessRefused(() => this.#measure(next(), groups));
    }
    const seen = [...this.#seen.filter(({ from }) => from !== board.generation), count(board, groups)];
    this.#seen = seen
      .filter(({ from }, i) => from >= next() && (seen.length <= MOST_SPANS || i % 2 === 0))
      .sort((a, b) => (a.from < b.from ? -1 : 1));
    const measuring = !this.#stuck && next() <= end;
    return { revision, first, last, measured: this.#measured, seen: this.#seen, measuring };
  }

  #restart(revision: number): void {
    this.#copy?.dispose();
    [this.#revision, this.#measured, this.#seen] = [revision, [], []];
    [this.#copy, this.#width, this.#stuck] = [null, 1n, false];
  }

  /** Works towards measuring one more generation. Gives false if the pattern is too large to go on with. */
  #measure(generation: bigint, groups: number[][]): boolean {
    const { board, history } = this.session;
    const anchor = history.anchors.find((candidate) => candidate.generation === generation);
    if (anchor) {
      this.#copy?.dispose();
      this.#copy = history.visit(anchor, () => (board.population > MOST_CELLS ? null : board.copy()));
    } else if (this.#copy?.advance(1n, SLICE_MILLISECONDS) === 0n) return true;
    if (!this.#copy) return false;
    const span = count(this.#copy, groups);
    this.#add(span);
    return (span.most[0] as number) <= MOST_CELLS;
  }

  #add(span: Span): void {
    const spans = this.#measured;
    const last = spans.at(-1);
    if (last && span.from - last.from < this.#width) spans[spans.length - 1] = joined(last, span);
    else if (spans.push(span) > MOST_SPANS) {
      this.#width *= 2n;
      this.#measured = spans.flatMap((even, i) => (i % 2 ? [] : [joined(even, spans[i + 1] ?? even)]));
    }
  }
}

export const populationCommands = {
  /** Measures a little further, and gives all that is known. `groups` must depend on the rule alone. */
  populations: (session: PageSession, revision: number, groups: number[][]) =>
    revision === session.history.summary.revision ? session.part(PopulationLog).read(groups) : null,
};

export type Populations = NonNullable<ReturnType<typeof populationCommands.populations>>;
