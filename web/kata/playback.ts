/** Plays a learner's function on a board, a few generations ahead of what is shown, until it parts from the rules. */
import type { Comparison } from "../../wasm/kata/beside.ts";
import { type Cell, cellsOf, type Grid, gridOf, reframed, volumeOf } from "../../wasm/kata/grid.ts";
import { sleep } from "../sleep.ts";
import type { StartName } from "./coach/starts.ts";
import type { Brief } from "./coach/worker.ts";
import type { Kata } from "./kata.ts";

const MILLISECONDS_PER_GENERATION = 125;
/** The function gets its own result this many times before its file is run afresh. */
const GENERATIONS_AT_ONCE = 4;
/** A learner's program is slow on a box of more cells than this, and the rules have been well tried by then. */
const MOST_CELLS = 20_000;

/** Why a run cannot go on. */
export type Ending = Omit<Comparison, "right"> & { isTooLarge?: boolean; isEmpty?: boolean };

interface Run {
  /** Names the program and the start, so that a change to either begins another run. */
  id: string;
  generation: number;
  grid: Grid;
  /** The generations that are worked out and not yet shown, and what comes after them. */
  ahead: Grid[];
  next?: Ending;
  fetching?: Promise<void>;
  /** This is set once the ending is on show. */
  ending?: Ending;
}

export class Playback {
  #chosen: StartName = "glider";
  #run: Run | undefined;
  #playing: AbortSignal | undefined;

  constructor(private readonly kata: Kata) {}

  get startName(): StartName {
    return this.#chosen in (this.kata.brief as Brief).starts ? this.#chosen : "soup";
  }

  get start(): Grid {
    const { starts } = this.kata.brief as Brief;
    if (this.startName !== "drawing") return starts[this.startName] as Grid;
    return gridOf(this.kata.saved.get<Cell[]>(this.#drawingKey) ?? [], starts.drawing);
  }

  get run(): Run {
    const { start, kata } = this;
    const id = JSON.stringify([kata.draft.key, kata.draft.code, cellsOf(start)]);
    if (this.#run?.id !== id) this.#run = { id, generation: 0, grid: start, ahead: [] };
    return this.#run;
  }

  get isPlaying(): boolean {
    return this.#playing?.aborted === false;
  }

  get #drawingKey(): string {
    return `drawing/${this.kata.variant.rule}`;
  }

  choose(name: StartName): void {
    this.#chosen = name;
    this.rewind();
  }

  draw(cells: Cell[]): void {
    this.kata.saved.set(this.#drawingKey, cells);
    this.kata.changed();
  }

  rewind(): void {
    this.#run = undefined;
    this.kata.stop();
  }

  /** Shows one generation after another, or only the next. It starts again if the last run has ended. */
  async play(generations = Number.POSITIVE_INFINITY): Promise<void> {
    const { kata } = this;
    if (this.run.ending) this.#run = undefined;
    kata.problem = null;
    // The tests tell which edges, counts and layout the program has.
    const testing = kata.freshResults ? kata.stop() : kata.runTests();
    const [{ signal }, { run }] = [kata, this];
    this.#playing = generations > 1 ? signal : undefined;
    await testing;
    const goesOn = () => !signal.aborted && !kata.problem && run === this.run && !run.ending;
    for (let left = generations; left > 0 && goesOn(); left--) {
      const pause = sleep(left > 1 ? MILLISECONDS_PER_GENERATION : 0);
      if (run.ahead.length === 0) await this.#fetch(run);
      if (!goesOn()) break;
      this.#advance(run);
      if (run.ahead.length < GENERATIONS_AT_ONCE) this.#fetch(run);
      kata.changed();
      await pause;
    }
    if (this.#playing === signal) this.#playing = undefined;
    kata.changed();
  }

  #advance(run: Run): void {
    const grid = run.ahead.shift();
    if (!grid) run.ending = run.next;
    const shown = grid ?? run.ending?.wrong?.got;
    if (shown) Object.assign(run, { grid: shown, generation: run.generation + 1 });
  }

  #fetch(run: Run): Promise<void> {
    run.fetching ??= this.#workAhead(run).finally(() => {
      run.fetching = undefined;
    });
    return run.fetching;
  }

  async #workAhead(run: Run): Promise<void> {
    const { kata } = this;
    const start = run.ahead.at(-1) ?? run.grid;
    if (cellsOf(start).length === 0) run.next ??= { isEmpty: true };
    if (volumeOf(reframed(start)) > MOST_CELLS) run.next ??= { isTooLarge: true };
    if (run.next) return;
    const { program, rule, variant, results } = kata;
    const stretch = {
      rule,
      isListed: variant.edges === "infinite",
      edges: results?.edges ?? variant.edges,
      start,
      generation: run.generation + run.ahead.length,
      generations: GENERATIONS_AT_ONCE,
    };
    const comparison = await kata.withSandbox((ask) => kata.coach.runBeside(program, stretch, ask));
    if (!comparison) return;
    const { right, ...ending } = comparison;
    run.ahead.push(...right);
    if (ending.failure || ending.wrong) run.next = ending;
  }
}
