/** The worker has one thread, so its background work is cut into short jobs that say when they are next due. */

export const NEVER = Number.POSITIVE_INFINITY;

/** Work that a session does between commands, a few milliseconds at a time. */
export interface Job {
  /** When there is next something to do, on the clock of `performance.now()`. */
  readonly dueAt: number;
  run(): void;
}

/** Keeps recurring work to a share of the worker's time, by resting in proportion to its cost. */
export class Throttle {
  dueAt = 0;

  constructor(
    private readonly share: number,
    private readonly shortestRest: number,
    private readonly now = () => performance.now(),
  ) {}

  postpone(): void {
    this.dueAt = Math.max(this.dueAt, this.now() + this.shortestRest);
  }

  /** Starts the rest that follows work which has just ended, and which took `cost` milliseconds in all. */
  restAfter(cost: number): void {
    this.dueAt = this.now() + Math.max(this.shortestRest, cost / this.share);
  }

  run<T>(work: () => T): T {
    const start = this.now();
    try {
      return work();
    } finally {
      this.restAfter(this.now() - start);
    }
  }
}
