/** Decides how many generations a playing board runs next, and when. A *stride* is one batch at unlimited speed. */

const FIRST_STRIDE = 64n;
/** Each stride is sized to take about this long, because the engine is fastest on large requests. */
const STRIDE_MILLISECONDS = 200;
/** Beyond this, strides double only a few times a second, so that a person can watch the growth. */
const GENTLE_STRIDE = 1n << 16n;
/**
 * The speed reached is measured over this long. It counts as 0 after `STALLED_INTERVALS` of them with no generation.
 */
const MEASURED_MILLISECONDS = 1000;
const STALLED_INTERVALS = 5;

export class Pace {
  /** The speed asked for, in generations a second. Infinity means as fast as possible. */
  speed = 8;
  /** At a set speed, generations come in multiples of this. */
  step = 1;
  /** The generations a second that were really run in the last interval measured, if there was one. */
  reached: number | null = null;
  #counted = { since: 0, generations: 0 };
  #since = 0;
  #stride = FIRST_STRIDE;
  #doubledAt = 0;

  get flatOut(): boolean {
    return this.speed === Number.POSITIVE_INFINITY;
  }

  /** When the next generation falls due. */
  get dueAt(): number {
    return this.#since + (1000 * this.step) / this.speed;
  }

  restart(now: number): void {
    this.#since = now;
    this.#stride = FIRST_STRIDE / 2n;
    this.reached = null;
    this.#counted = { since: now, generations: 0 };
  }

  /**
   * Counts generations that have just been run. An interval ends only on a generation, so slow speeds come out exact.
   */
  count(generations: bigint, now: number): void {
    const counted = this.#counted;
    counted.generations += Number(generations);
    const elapsed = now - counted.since;
    if (elapsed < MEASURED_MILLISECONDS * (generations ? 1 : STALLED_INTERVALS)) return;
    this.reached = (1000 * counted.generations) / elapsed;
    if (generations) this.#counted = { since: now, generations: 0 };
  }

  /** The size of the next batch. If the engine has fallen behind, the lost time is not made up. */
  take(now: number): bigint {
    const elapsed = now - this.#since;
    if (this.flatOut) {
      this.#since = now;
      const mayDouble = this.#stride < GENTLE_STRIDE || now - this.#doubledAt > STRIDE_MILLISECONDS;
      if (elapsed < STRIDE_MILLISECONDS && mayDouble) {
        this.#stride *= 2n;
        this.#doubledAt = now;
      } else if (elapsed > 4 * STRIDE_MILLISECONDS && this.#stride > 1n) this.#stride /= 2n;
      return this.#stride;
    }
    const rate = this.speed / this.step;
    const owed = Math.max(1, (Math.min(elapsed, 250) * rate) / 1000);
    // A large batch is a power of two, as those are the leaps that the engine makes.
    const batch = owed < 64 ? Math.floor(owed) : 2 ** Math.floor(Math.log2(owed));
    this.#since = Math.max(this.#since + (batch * 1000) / rate, now - 100);
    return BigInt(batch) * BigInt(this.step);
  }
}
