/**
 * The past of a board. Runs are deterministic, so any generation can be rebuilt from the last edit
 * before it: *anchors* (the start, and each edit) make the past exact, and *waypoints* only make it quick.
 */
import type { Board, SnapshotId } from "../../wasm/board.ts";
import { VivariumError } from "../../wasm/errors.ts";

export interface Moment {
  snapshot: SnapshotId;
  generation: bigint;
}

interface Timeline {
  anchors: [Moment, ...Moment[]];
  last: bigint;
  revision: number;
}

type Version = Timeline & { now: Moment };

const MAX_EDITS = 1000;
const MAX_WAYPOINTS = 64;
const WAYPOINTS_WHEN_TIGHT = 6;
const SNAPSHOTS_PER_SWEEP = 16;

export class History {
  readonly #held = new Set<Moment>();
  #undo: Version[] = [];
  #redo: Version[] = [];
  #waypoints: Moment[] = [];
  #timeline: Timeline;
  /** Starts from the clock, so that a new worker does not reuse the numbers of one that died. */
  #revisions = Date.now() * 1000;
  #unswept = 0;

  constructor(
    private readonly board: Board,
    private readonly memoryLimit: number,
  ) {
    this.#timeline = { anchors: [this.#capture()], last: 0n, revision: 0 };
  }

  get start(): Moment {
    return this.#timeline.anchors[0];
  }

  get summary() {
    const { last, revision } = this.#timeline;
    const [canUndo, canRedo] = [this.#undo.length > 0, this.#redo.length > 0];
    return { first: this.start.generation, last, revision, canUndo, canRedo };
  }

  /**
   * Makes a change whole or not at all. A "restart" begins a new timeline, an "edit" continues this
   * one, and an "amend" is an edit that joins the previous undo step.
   */
  async change<T>(kind: "restart" | "edit" | "amend", apply: () => T | Promise<T>): Promise<T> {
    const before = this.#version();
    try {
      const result = await apply();
      const now = this.#capture();
      const past = kind === "restart" ? [] : before.anchors.filter((a) => a.generation < now.generation);
      const anchors = [...past.slice(-MAX_EDITS), now] as unknown as Timeline["anchors"];
      this.#waypoints = this.#waypoints.filter(
        ({ generation }) => generation > anchors[0].generation && generation < now.generation,
      );
      this.#timeline = { anchors, last: now.generation, revision: ++this.#revisions };
      if (kind !== "amend" && before.revision) this.#remember(before);
      return result;
    } catch (error) {
      this.board.restore(before.now.snapshot);
      throw error;
    } finally {
      if (kind === "restart" || this.#unswept >= SNAPSHOTS_PER_SWEEP) this.#sweep();
    }
  }

  undo(redoable = true): void {
    this.#swap(this.#undo, redoable ? this.#redo : []);
  }

  redo(): void {
    this.#swap(this.#redo, this.#undo);
  }

  /** Called before running on from the past: later edits will not happen, but undo brings them back. */
  branch(): void {
    const { anchors } = this.#timeline;
    const generation = this.board.generation;
    const latest = anchors.at(-1) as Moment;
    if (latest.generation <= generation) return;
    this.#remember({ ...this.#timeline, now: latest });
    const past = anchors.filter((anchor) => anchor.generation <= generation) as Timeline["anchors"];
    this.#waypoints = this.#waypoints.filter((waypoint) => waypoint.generation <= generation);
    this.#timeline = { anchors: past, last: generation, revision: ++this.#revisions };
  }

  reached(generation: bigint): void {
    if (generation > this.#timeline.last) this.#timeline.last = generation;
  }

  /** Puts the board on the latest known moment that is not after `target`. */
  approach(target: bigint): void {
    const best = [...this.#timeline.anchors, ...this.#waypoints].reduce((a, b) =>
      b.generation <= target && b.generation > a.generation ? b : a,
    );
    const current = this.board.generation;
    if (current > target || current < best.generation) this.board.restore(best.snapshot);
  }

  addWaypoint(): void {
    const now = this.#capture();
    const points = this.#waypoints.filter(({ generation }) => generation !== now.generation);
    points.push(now);
    points.sort((a, b) => (a.generation < b.generation ? -1 : 1));
    const room = this.board.memoryUsed > this.memoryLimit / 2 ? WAYPOINTS_WHEN_TIGHT : MAX_WAYPOINTS;
    // Dropping the one whose gap is smallest for its distance keeps the recent past the quickest.
    const worth = (point: Moment, i: number) =>
      Number((points[i + 1] ?? point).generation - (points[i - 1] ?? this.start).generation) /
      Math.abs(Number(now.generation - point.generation));
    while (points.length > room) {
      const worths = points.map((point, i) => (point === now ? Number.POSITIVE_INFINITY : worth(point, i)));
      points.splice(worths.indexOf(Math.min(...worths)), 1);
    }
    this.#waypoints = points;
    this.#sweep();
  }

  /** Runs `look` on another moment, or on the present if null, and puts the board back afterwards. */
  visit<T>(moment: Moment | null, look: () => T): T {
    const present = this.board.snapshot();
    try {
      if (moment) this.board.restore(moment.snapshot);
      return look();
    } finally {
      this.board.restore(present);
      this.board.release(present);
    }
  }

  /**
   * Tries again for as long as `attempt` runs out of memory and some of the past can be given up.
   * Breaking new ground keeps one waypoint in reserve: a replay may need a little more room than the
   * first run did, and so may saving, and both must still work once the run has stopped at the limit.
   */
  withRoom<T>(attempt: () => T, newGround = false): T {
    for (;;) {
      try {
        return attempt();
      } catch (error) {
        if (
          !(error instanceof VivariumError && error.code === "MEMORY_LIMIT" && this.#shed(newGround ? 1 : 0))
        )
          throw error;
      }
    }
  }

  /** Waypoints go first, then old undo steps. The timeline and the last undo step always stay. */
  #shed(reserve: number): boolean {
    const newerHalf = <T>(list: T[]) => list.slice(Math.ceil(list.length / 2));
    if (this.#waypoints.length > reserve) this.#waypoints = newerHalf(this.#waypoints);
    else if (this.#redo.length > 1) this.#redo = newerHalf(this.#redo);
    else if (this.#undo.length > 1) this.#undo = newerHalf(this.#undo);
    else return false;
    this.#sweep();
    return true;
  }

  #remember(version: Version): void {
    this.#undo = [...this.#undo.slice(1 - MAX_EDITS), version];
    this.#redo = [];
  }

  #swap(from: Version[], to: Version[]): void {
    const version = from.at(-1);
    if (!version) return;
    const present = this.#version();
    this.board.restore(version.now.snapshot);
    from.pop();
    to.push(present);
    this.#timeline = { ...version };
    this.#waypoints = [version.now];
  }

  #version(): Version {
    return { ...this.#timeline, now: this.#capture() };
  }

  #capture(): Moment {
    const moment = { snapshot: this.board.snapshot(), generation: this.board.generation };
    this.#held.add(moment);
    this.#unswept++;
    return moment;
  }

  /** Versions share moments, so a snapshot is released when nothing mentions it any more. */
  #sweep(): void {
    const wanted = new Set([...this.#timeline.anchors, ...this.#waypoints]);
    for (const { now, anchors } of [...this.#undo, ...this.#redo]) {
      wanted.add(now);
      for (const anchor of anchors) wanted.add(anchor);
    }
    for (const moment of this.#held) {
      if (wanted.has(moment)) continue;
      this.board.release(moment.snapshot);
      this.#held.delete(moment);
    }
    this.#unswept = 0;
  }
}
