/**
 * The main thread's handle on a board that lives in the worker. It holds the board's latest status, and sends it
 * commands. It uses no DOM, so tests can run it in Node.
 */
import { hasCode, VivariumError } from "../../wasm/bindings/errors.ts";
import type { Language, Message } from "../../wasm/messages/message.ts";
import type { CoreCommands } from "../worker/commands.ts";
import {
  type Arguments,
  type Checkpoint,
  type Limits,
  pieceIdsOf,
  type Result,
  type Scripted,
  type SessionEvent,
  type SessionOptions,
  type Status,
} from "../worker/protocol.ts";
import type { Connection } from "./connection.ts";
import { Viewer } from "./viewer.ts";
import { type Say, sayIn } from "./words.ts";

export const FLAT_OUT = Number.POSITIVE_INFINITY;
export const DEFAULT_SPEED = 8;
/** The speed slider runs between these powers of two, and then to flat out. */
export const SPEED_POWERS = { slowest: -2, fastest: 16 };
const TOP_SPEED = 2 ** 960;

interface Events {
  /** Something that the canvas or the controls show has changed. This fires at most once per animation frame. */
  change(): void;
  /** This fires just before `change`, and before the camera is aimed, so listeners can move what covers the board. */
  layout(): void;
  status(status: Status): void;
  checkpoint(checkpoint: Checkpoint): void;
  unsaved(): void;
  problem(error: unknown): void;
  loss(message: Message, undoStep: number): void;
  reset(): void;
  script(): void;
}

type Name = keyof CoreCommands;

export class Player {
  readonly viewer = new Viewer(this);
  status: Status | null = null;
  language: Language = "en";
  speed = DEFAULT_SPEED;
  limits: Limits = {};
  /** The pattern's LifeViewer script. */
  scripted: Scripted | null = null;
  readonly #session: number;
  readonly #listeners: { [E in keyof Events]?: Events[E][] } = {};
  #checkpoint: Checkpoint | null = null;
  /** The pieces of the last checkpoint, and those that have arrived for the next. */
  #pieces = new Map<string, Uint8Array>();
  #isPaintScheduled = false;

  constructor(
    private readonly connection: Connection,
    options: SessionOptions,
    private readonly nextFrame = (draw: () => void): unknown => requestAnimationFrame(draw),
  ) {
    this.#session = connection.open({
      options,
      receive: (event) => this.#receive(event),
      recover: () => this.reportFailureOf(this.#recover()),
    });
  }

  readonly say: Say = (message) => sayIn(this.language, message);

  on<E extends keyof Events>(event: E, listener: Events[E]): void {
    this.#listeners[event] = [...(this.#listeners[event] ?? []), listener] as never;
  }

  call<C extends Name>(command: C, ...args: Arguments<CoreCommands[C]>): Promise<Result<CoreCommands[C]>> {
    return this.send(command, args) as never;
  }

  /** The untyped form of `call`, for the commands that only the page's worker has. */
  send(command: string, args: unknown[]): Promise<unknown> {
    return this.connection.call(this.#session, command, args);
  }

  /** Like `call`, but a failure is shown to the user instead of being thrown. */
  callUnawaited<C extends Name>(command: C, ...args: Arguments<CoreCommands[C]>): void {
    this.reportFailureOf(this.call(command, ...args));
  }

  /** Shows the user the failure of any work that nobody awaits. */
  reportFailureOf(work: unknown): void {
    Promise.resolve(work).catch((error) => this.report(error));
  }

  report(error: unknown): void {
    if (!hasCode(error, "DISPOSED")) this.#emit("problem", error);
  }

  /** Replaces the pattern and fits the view to it. */
  async load(source: string | Uint8Array, rule?: string, ruleFile?: string): Promise<Message[]> {
    const notices = await this.viewer.keepPictureDuring(this.call("load", source, rule, ruleFile));
    this.viewer.fit();
    return notices;
  }

  get running(): boolean {
    return Boolean(this.status?.playing || this.status?.jump);
  }

  /** The generation at which the script opens the pattern, if the board stands at the script's start. */
  get opening(): bigint | null {
    const { script, origin } = this.scripted ?? {};
    const isAtStart = origin && origin.generation === this.status?.generation;
    return isAtStart && script?.startFrom ? origin.generation + BigInt(script.startFrom) : null;
  }

  toggle(): void {
    this.callUnawaited(this.running ? "pause" : "play");
  }

  reset(): Promise<void> {
    this.#emit("reset");
    return this.call("goTo", 0n);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.callUnawaited("setSpeed", speed);
    this.changed();
  }

  setLimits(limits: Limits): void {
    this.limits = limits;
    this.callUnawaited("setLimits", limits);
  }

  changeSpeed(doublings: 1 | -1): void {
    const { slowest, fastest } = SPEED_POWERS;
    if (this.speed !== FLAT_OUT)
      this.setSpeed(Math.min(TOP_SPEED, Math.max(2 ** slowest, this.speed * 2 ** doublings)));
    else if (doublings < 0) this.setSpeed(2 ** fastest);
  }

  /** Schedules the next paint of the canvas and the controls. */
  changed(): void {
    if (this.#isPaintScheduled) return;
    this.#isPaintScheduled = true;
    this.nextFrame(() => {
      this.#isPaintScheduled = false;
      this.#emit("layout");
      // The next frame is requested first, so that the worker computes it while this thread paints.
      this.viewer.requestFrame((view) =>
        this.connection.look(this.#session, view, Boolean(view && this.status?.playing)),
      );
      this.#emit("change");
    });
  }

  close(): void {
    this.connection.close(this.#session);
    this.viewer.setVisible(false);
  }

  #emit<E extends keyof Events>(event: E, ...args: Parameters<Events[E]>): void {
    for (const listener of this.#listeners[event] ?? []) (listener as (...all: typeof args) => void)(...args);
  }

  #receive(event: SessionEvent): void {
    if (event.kind === "stopped") this.report(new VivariumError(event.failure));
    else if (event.kind === "loss") this.#emit("loss", event.message, event.undoStep);
    else if (event.kind === "script") {
      this.scripted = event.scripted;
      this.#emit("script");
    } else if (event.kind === "unsaved") this.#emit("unsaved");
    else if (event.kind === "piece") this.#pieces.set(event.id, event.bytes);
    else if (event.kind === "checkpoint") {
      const ids = pieceIdsOf(event.checkpoint);
      this.#pieces = new Map([...this.#pieces].filter(([id]) => ids.has(id)));
      this.#checkpoint = { ...event.checkpoint, bytes: new Map(this.#pieces) };
      this.#emit("checkpoint", this.#checkpoint);
    } else {
      this.status = { ...event.status, rule: event.rule ?? (this.status as Status).rule };
      if (event.frame) this.viewer.receive(event.frame);
      this.#emit("status", this.status);
      this.changed();
    }
  }

  /** Reopens the board in a new worker, from the last checkpoint. */
  async #recover(): Promise<void> {
    const checkpoint = this.#checkpoint;
    if (!checkpoint) return;
    // The checkpoint is forgotten until it has loaded, so that one which kills workers is not tried for ever.
    this.#checkpoint = null;
    const resumed = this.call("resume", checkpoint);
    this.callUnawaited("setSpeed", this.speed);
    this.callUnawaited("setLimits", this.limits);
    if (this.status?.playing) this.callUnawaited("play");
    await resumed;
    this.#checkpoint ??= checkpoint;
    this.viewer.refresh();
  }
}
