/** The generations on which a playing board must land exactly: to stop, to loop back, or to pause for a script. */
import type { Board } from "../../wasm/api/board.ts";
import { pauseAt } from "../../wasm/script/waypoints.ts";
import type { History, Moment } from "./history.ts";
import { NEVER } from "./job.ts";
import type { Limits, Scripted } from "./protocol.ts";
import type { TimelineRules } from "./timeline-rules.ts";

/** A script's pause is counted off in ticks of this length. */
const TICK_MILLISECONDS = 16;
/** A longer gap between ticks means that the board was hidden or stopped, so it counts as a single tick. */
const LONGEST_TICK_MILLISECONDS = 250;

export class Breakpoints {
  limits: Limits = {};
  scripted: Scripted | null = null;
  /** The generation of the last frame that was shown. */
  shown: bigint | null = null;
  #pause = { generation: -1n, seconds: 0, tickedAt: 0 };

  constructor(
    private readonly board: Board,
    private readonly history: History,
    private readonly timelineRules: TimelineRules,
  ) {}

  /** The board's generation as the script counts them. */
  get now(): number {
    return Number(this.board.generation - (this.scripted?.origin.generation ?? 0n));
  }

  /** The seconds spent so far in the script's pause at this generation. */
  get waited(): number {
    return this.#pause.generation === this.board.generation ? this.#pause.seconds : 0;
  }

  get #isWaiting(): boolean {
    return this.scripted !== null && this.waited < pauseAt(this.scripted.script, this.now);
  }

  /** The generation at which playing loops, if it does. A loop returns to the last edit, so that no edit is lost. */
  get #loop(): bigint | null {
    const loop = this.#limit("loop");
    return loop !== null && loop > this.timelineRules.lastEdit.generation ? loop : null;
  }

  /** Where playing will go back to, if it loops. */
  get loopStart(): Moment | null {
    return this.#loop === null ? null : this.timelineRules.lastEdit;
  }

  get isAtStop(): boolean {
    return this.board.generation === this.#limit("stop");
  }

  /** When the runner is next due, if a breakpoint decides that. Null leaves it to the pace. */
  get dueAt(): number | null {
    if (this.#isWaiting) return this.#pause.tickedAt + TICK_MILLISECONDS;
    const [loop, { generation }] = [this.#loop, this.board];
    const isAtAnEnd = loop !== null && (generation === loop || generation === this.loopStart?.generation);
    // Playing waits at each end of a loop until that generation has been shown, however fast it runs.
    return isAtAnEnd && this.shown !== generation ? NEVER : null;
  }

  /** Shortens a number of generations to run, so that the board does not pass the next breakpoint. */
  allow(generations: bigint): bigint {
    const { generation } = this.board;
    const { now } = this;
    const pause = this.scripted?.script.waypoints.find((one) => one.seconds && one.generation > now);
    let end = generation + generations;
    for (const at of [this.#limit("stop"), this.#loop, pause && generation + BigInt(pause.generation - now)])
      if (at && at > generation && at < end) end = at;
    return end - generation;
  }

  /** Waits for a tick or loops back, if a breakpoint here asks for that. Null means that the board may advance. */
  perform(time: number): "waited" | "rewound" | null {
    const { board, history } = this;
    const loop = this.#loop;
    if (this.#isWaiting) {
      const passed = time - this.#pause.tickedAt;
      const seconds = this.waited + (passed < LONGEST_TICK_MILLISECONDS ? passed : TICK_MILLISECONDS) / 1000;
      this.#pause = { generation: board.generation, seconds, tickedAt: time };
      return "waited";
    }
    if (loop === null || board.generation < loop) return null;
    history.restoreNearest(this.timelineRules.lastEdit.generation);
    this.timelineRules.forgetLater();
    this.forgetPause();
    return "rewound";
  }

  forgetPause(): void {
    this.#pause.generation = -1n;
  }

  #limit(name: "stop" | "loop"): bigint | null {
    const [given, scripted] = [this.limits[name], this.scripted?.script[name]];
    if (given !== undefined) return given;
    return this.scripted && scripted ? this.scripted.origin.generation + BigInt(scripted) : null;
  }
}
