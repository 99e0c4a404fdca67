/** A board as the main thread knows it: its latest status, and the ways to drive it. */
import { VivariumError } from "../../wasm/errors.ts";
import type { Language, Message } from "../../wasm/types.ts";
import type {
  Arguments,
  Checkpoint,
  Command,
  News,
  Result,
  SessionOptions,
  Status,
} from "../worker/protocol.ts";
import { Connection } from "./connection.ts";
import { Stage } from "./stage.ts";
import { type Translate, unbroken } from "./words.ts";

export const FLAT_OUT = Number.POSITIVE_INFINITY;
export const DEFAULT_SPEED = 8;
/** The speed slider runs between these powers of two, and then to flat out. */
export const SPEED_POWERS = { slowest: -2, fastest: 16 };
const TOP_SPEED = 2 ** 960;

interface Events {
  /** Something that controls show has changed. At most once an animation frame. */
  change(): void;
  status(status: Status): void;
  checkpoint(checkpoint: Checkpoint | null): void;
  problem(error: unknown): void;
}

export class Player {
  readonly stage = new Stage(this);
  status: Status | null = null;
  language: Language = "en";
  speed = DEFAULT_SPEED;
  readonly #connection: Connection;
  readonly #listeners: { [E in keyof Events]: Events[E][] } = {
    change: [],
    status: [],
    checkpoint: [],
    problem: [],
  };
  #checkpoint: Checkpoint | null = null;
  #changing = false;

  constructor(options: SessionOptions) {
    this.#connection = new Connection(options, {
      hear: (news) => this.#hear(news),
      recover: () => this.attempt(this.#recover()),
    });
  }

  readonly t: Translate = (en, fr) => (this.language === "fr" ? unbroken(fr) : en);

  on<E extends keyof Events>(event: E, listener: Events[E]): void {
    this.#listeners[event].push(listener);
  }

  call<C extends Command>(command: C, ...args: Arguments<C>): Promise<Result<C>> {
    return this.#connection.call(command, ...args);
  }

  /** A call made for a person, whose failure is shown rather than thrown. */
  act<C extends Command>(command: C, ...args: Arguments<C>): void {
    this.attempt(this.call(command, ...args));
  }

  attempt(work: Promise<unknown>): void {
    work.catch((error) => this.report(error));
  }

  report(error: unknown): void {
    if (error instanceof VivariumError && error.code === "DISPOSED") return;
    for (const listener of this.#listeners.problem) listener(error);
  }

  /** Replaces the pattern and fits the view to it. */
  async load(source: string | Uint8Array, rule?: string): Promise<Message[]> {
    const notices = await this.stage.holding(this.call("load", source, rule));
    this.stage.fit();
    return notices;
  }

  get running(): boolean {
    return Boolean(this.status?.playing || this.status?.journey);
  }

  toggle(): void {
    this.act(this.running ? "pause" : "play");
  }

  reset(): void {
    this.act("goTo", 0n);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.act("setSpeed", speed);
    this.changed();
  }

  changeSpeed(doublings: 1 | -1): void {
    const { slowest, fastest } = SPEED_POWERS;
    if (this.speed !== FLAT_OUT)
      this.setSpeed(Math.min(TOP_SPEED, Math.max(2 ** slowest, this.speed * 2 ** doublings)));
    else if (doublings < 0) this.setSpeed(2 ** fastest);
  }

  /** Schedules the next paint of the stage and the controls. */
  changed(): void {
    if (this.#changing) return;
    this.#changing = true;
    requestAnimationFrame(() => {
      this.#changing = false;
      this.stage.update((view, expectFrame) => this.#connection.look(view, expectFrame));
      for (const listener of this.#listeners.change) listener();
    });
  }

  close(): void {
    this.#connection.close();
    this.stage.release();
  }

  #hear(news: News): void {
    if (news.kind === "stopped") this.report(new VivariumError(news.failure));
    else if (news.kind === "checkpoint") {
      this.#checkpoint = news.checkpoint ?? this.#checkpoint;
      for (const listener of this.#listeners.checkpoint) listener(news.checkpoint);
    } else {
      this.status = news.status;
      if (news.frame) this.stage.receive(news.frame);
      for (const listener of this.#listeners.status) listener(news.status);
      this.changed();
    }
  }

  async #recover(): Promise<void> {
    const checkpoint = this.#checkpoint;
    if (!checkpoint) return;
    // Put back only once it has loaded, so that a checkpoint that kills workers is not tried for ever.
    this.#checkpoint = null;
    const resumed = this.call("resume", checkpoint);
    this.act("setSpeed", this.speed);
    if (this.status?.playing) this.act("play");
    await resumed;
    this.#checkpoint ??= checkpoint;
    this.stage.refresh();
  }
}
