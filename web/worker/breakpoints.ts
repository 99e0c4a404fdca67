/** The generations on which a playing board must land exactly: to stop, to go back to the start, or to wait. */
import type { Board } from "../../wasm/api/board.ts";
import { pauseAt } from "../../wasm/script/waypoints.ts";
import type { History, Moment } from "./history.ts";
import { NEVER } from "./job.ts";
import type { Limits, Scripted } from "./protocol.ts";
import type { RuleChanges } from "./rule-changes.ts";

const TICK_MILLISECONDS = 16;
/** Any longer between two ticks of a pause, and the board was out of sight or stopped. */
const LONGEST_TICK = 250;

export class Breakpoints {
  limits: Limits = {};
  scripted: Scripted | null = null;
  /** The generation of the last frame. */
  shown: bigint | null = null;
  #pause = { generation: -1n, seconds: 0, tickedAt: 0 };

  constructor(
    private readonly board: Board,
    private readonly history: History,
    private readonly ruleChanges: RuleChanges,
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

  /** A loop goes back to the last edit, so that it loses none. */
  get #loop(): bigint | null {
    const loop = this.#limit("loop");
    return loop !== null && loop > this.ruleChanges.lastEdit.generation ? loop : null;
  }

  /** Where playing will go back to, if it loops. */
  get loopStart(): Moment | null {
    return this.#loop === null ? null : this.ruleChanges.lastEdit;
  }

  get isAtStop(): boolean {
    return this.board.generation === this.#limit("stop");
  }

  /** When playing next has something to do, if a breakpoint decides that and not the pace. */
  get dueAt(): number | null {
    if (this.#isWaiting) return this.#pause.tickedAt + TICK_MILLISECONDS;
    const [loop, { generation }] = [this.#loop, this.board];
    const isAtAnEnd = loop !== null && (generation === loop || generation === this.loopStart?.generation);
    // Both ends of a loop are seen, however fast it runs.
    return isAtAnEnd && this.shown !== generation ? NEVER : null;
  }

  /** As many of these generations as come before the next breakpoint. */
  allow(generations: bigint): bigint {
    const { generation } = this.board;
    const { now } = this;
    const pause = this.scripted?.script.waypoints.find((one) => one.seconds && one.generation > now);
    const breakpoints = [
      this.#limit("stop"),
      this.#loop,
      pause && generation + BigInt(pause.generation - now),
    ];
    return breakpoints.reduce<bigint>(
      (most, breakpoint) =>
        breakpoint && breakpoint > generation && breakpoint - generation < most
          ? breakpoint - generation
          : most,
      generations,
    );
  }

  /** Does what a breakpoint asks in place of advancing, if any does. */
  perform(time: number): "waited" | "rewound" | null {
    const { board, history } = this;
    const loop = this.#loop;
    if (this.#isWaiting) {
      const passed = time - this.#pause.tickedAt;
      const seconds = this.waited + (passed < LONGEST_TICK ? passed : TICK_MILLISECONDS) / 1000;
      this.#pause = { generation: board.generation, seconds, tickedAt: time };
      return "waited";
    }
    if (loop === null || board.generation < loop) return null;
    history.approach(this.ruleChanges.lastEdit.generation);
    this.ruleChanges.forgetLater();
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
