/**
 * Runs an element's method calls and changes of markup one at a time, in the order in which they were made. They wait
 * until the element is in a page and has its pattern, so a script need not wait for `ready`. Only `pause()` overtakes.
 */
import { hasCode, VivariumError } from "../../wasm/bindings/errors.ts";
import { REMOVED } from "../client/connection.ts";
import type { Player } from "../client/player.ts";

export class CallQueue {
  /** Lets the waiting calls run. Each `reset` replaces this function. */
  start = () => {};
  #last: Promise<unknown> = this.#untilStarted();
  /** Counts the resets, so that a call which was added before one can be refused. */
  #resets = 0;
  /** `pause()` aborts this controller, to end the steps that were asked for before it. */
  #stepping = new AbortController();
  /** For each `pause()` that is waiting in the queue, a function that carries it out at once. */
  readonly #pauses = new Set<() => void>();

  /** `player` gives nothing while the element is out of the page. `beforeAdd` may add calls that must come first. */
  constructor(
    private readonly player: () => Player | undefined,
    private readonly beforeAdd: () => void,
  ) {}

  get isPauseWaiting(): boolean {
    return this.#pauses.size > 0;
  }

  /** Refuses the calls that are waiting, and has later ones wait for `start`. */
  reset(): void {
    this.#resets++;
    this.#last = this.#untilStarted();
  }

  add<T>(call: (player: Player) => T | Promise<T>): Promise<T> {
    this.beforeAdd();
    const resets = this.#resets;
    const done = this.#last.then(() => {
      const player = this.player();
      if (!player || resets !== this.#resets) throw new VivariumError(REMOVED);
      return call(player);
    });
    this.#last = done.catch(() => {});
    return done;
  }

  /** Adds work that nobody awaits, so its failure is shown in the element and fired as an event. */
  addUnawaited(work: (player: Player) => Promise<unknown>): void {
    this.add(work).catch((error) => this.player()?.report(error));
  }

  /** Adds a step or a jump, which any later `pause()` ends. */
  addJump(command: "step" | "goTo", generations: bigint): Promise<void> {
    const { signal } = this.#stepping;
    return this.add((player) => this.jump(player, command, generations, signal));
  }

  /** Makes a step or a jump from within a call, and waits until it arrives or `paused` stops it. */
  async jump(
    player: Player,
    command: "step" | "goTo",
    generations: bigint,
    paused = this.#stepping.signal,
  ): Promise<void> {
    const arrival = player.call(command, generations);
    const stop = () => player.callUnawaited("pause");
    if (paused.aborted) stop();
    paused.addEventListener("abort", stop);
    try {
      await arrival;
      this.checkNotRemoved(player);
    } catch (error) {
      if (hasCode(error, "MEMORY_LIMIT")) player.report(error);
      throw error;
    } finally {
      paused.removeEventListener("abort", stop);
    }
  }

  addPause(): Promise<void> {
    this.#stepping.abort();
    this.#stepping = new AbortController();
    return new Promise((resolve, reject) => {
      const pauseNow = () => resolve(this.player()?.call("pause"));
      this.add((player) => player.call("pause"))
        .finally(() => this.#pauses.delete(pauseNow))
        .then(resolve, reject);
      this.#pauses.add(pauseNow);
    });
  }

  /** Answers each waiting `pause()` now, so that a slow download does not hold it up. */
  answerPauses(): void {
    for (const answer of this.#pauses) answer();
  }

  /** Throws if the element has been removed. Its old player still answers for a moment, while its edits are saved. */
  checkNotRemoved(player: Player): void {
    if (player !== this.player()) throw new VivariumError(REMOVED);
  }

  #untilStarted(): Promise<void> {
    return new Promise((resolve) => {
      this.start = resolve;
    });
  }
}
