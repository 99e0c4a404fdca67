/** A background job that checks now and then whether the running pattern has begun to repeat. */
import type { Identity } from "../../../wasm/bindings/types.ts";
import { unlessRefused } from "../failures.ts";
import type { Moment } from "../history.ts";
import { type Job, NEVER, Throttle } from "../job.ts";
import type { Session } from "../session.ts";

const LIMITS = { population: 50_000n, period: 360, milliseconds: 6 };

export class RepetitionWatcher implements Job {
  #last: { anchor: Moment; generation: bigint; identity: Identity | null } | null = null;
  readonly #throttle = new Throttle(0.01, 400);

  constructor(private readonly session: Session) {}

  /** The identity that was found. It is valid from the generation where it was found until the next edit. */
  get identity(): Identity | null {
    const { history, board } = this.session;
    const last = this.#last;
    return last?.anchor === history.anchor && last.generation <= board.generation ? last.identity : null;
  }

  get dueAt(): number {
    const { history, board, runner } = this.session;
    const [{ anchor }, { generation }] = [history, board];
    const seen = this.#last?.anchor === anchor && this.#last.generation === generation;
    const idle = seen || generation === anchor.generation || runner.jump || this.identity;
    // A pattern that its script has yet to paste into does not repeat.
    return idle || board.nextPaste !== null ? NEVER : this.#throttle.dueAt;
  }

  run(): void {
    const { history, board, reporter } = this.session;
    const last = { anchor: history.anchor, generation: board.generation, identity: null };
    this.#last = last;
    const { population, period, milliseconds } = LIMITS;
    const identity = this.#throttle.run(() =>
      unlessRefused(() => (board.population > population ? null : board.identify(period, milliseconds))),
    );
    if (!identity?.period) return;
    this.#last = { ...last, identity };
    reporter.stale = true;
  }
}
