/**
 * Sends checkpoints of the timeline to the main thread, which needs them for the autosave and to replace a worker
 * that dies. A small board is sent at once. A large one is written from snapshots, a piece at a time, between other
 * work.
 */
import type { Board } from "../../wasm/api/board.ts";
import { VivariumError } from "../../wasm/bindings/errors.ts";
import type { History, Moment } from "./history.ts";
import { type Job, NEVER, Throttle } from "./job.ts";
import { piecesOf } from "./pieces.ts";
import { type BoardInPieces, type Checkpoint, newId, type SessionEvent } from "./protocol.ts";
import type { Runner } from "./runner.ts";

/** A board of at most this many cells is saved before the reply to the command that changed it. */
const QUICK_POPULATION = 5_000n;
const SLICE_MILLISECONDS = 30;
/**
 * A paused board rests for ten times the cost of its last checkpoint before the next, but never for longer than this.
 */
const LONGEST_REST_MILLISECONDS = 1000;

/**
 * Says which document a checkpoint is of. A checkpoint not yet begun is dropped for a newer one of the same `work`.
 */
export interface CheckpointLabel {
  work: string;
}

interface Task {
  work: string;
  moments: Moment[];
  steps: Generator<unknown, void>;
  /** The milliseconds spent on the task so far. */
  cost: number;
}

export class Checkpointer implements Job {
  /** Whether something has changed since the last checkpoint was begun. */
  stale = false;
  #tasks: Task[] = [];
  #waiting: (() => void)[] = [];
  /** The boards of the last checkpoint, indexed by `keyOf`. The main thread has their pieces already. */
  #sent = new Map<string, BoardInPieces>();
  /** The boards that the session was resumed from. Their pieces must be sent, but need not be written again. */
  #resumed: { boards: Map<string, BoardInPieces>; bytes: Checkpoint["bytes"] } | null = null;
  readonly #whilePlaying = new Throttle(0.01, 1000);
  #restUntil = 0;
  #revision = 0;

  constructor(
    private readonly board: Board,
    private readonly history: History,
    private readonly runner: Runner,
    private readonly emit: (event: SessionEvent) => void,
    private readonly label: () => CheckpointLabel,
  ) {}

  /** An edit is saved without delay. A run can wait, because running again would give the same cells. */
  get dueAt(): number {
    const { jump, held, playing } = this.runner;
    if (held) return NEVER;
    if (this.#tasks.length) return 0;
    const hasOnlyRun = this.#revision === this.history.summary.revision;
    if (!this.stale || (jump && hasOnlyRun)) return NEVER;
    if (!hasOnlyRun) return 0;
    return playing ? this.#whilePlaying.dueAt : this.#restUntil;
  }

  run(): void {
    if (this.#tasks.length) this.#work();
    else this.save();
  }

  postpone(): void {
    this.#whilePlaying.postpone();
  }

  saveIfQuick(): void {
    if (!this.runner.busy && this.board.population <= QUICK_POPULATION) this.save();
  }

  /** Saves the timeline as it is now, whatever becomes of it meanwhile. Resolves when that has been sent. */
  save(): Promise<void> {
    if (this.stale) this.#addTask();
    const sent = new Promise<void>((resolve) => this.#waiting.push(resolve));
    this.#work();
    return sent;
  }

  /** Notes that the timeline has just been loaded from these pieces, so that the next checkpoint can reuse them. */
  reuse({ anchors, now, bytes }: Pick<Checkpoint, "anchors" | "now" | "bytes">): void {
    const { history, board } = this;
    const boards = new Map([[keyOf(history.anchor, board.generation), now]]);
    // Loading keeps only the last of several anchors at one generation.
    if (anchors.length === history.anchors.length)
      for (const [i, anchor] of history.anchors.entries())
        boards.set(keyOf(anchor), anchors[i] as BoardInPieces);
    this.#resumed = { boards, bytes };
  }

  #addTask(): void {
    const { board, history } = this;
    const { anchor, anchors } = history;
    const { last, revision } = history.summary;
    this.stale = false;
    this.#revision = revision;
    const label = this.label();
    const now = anchor.generation === board.generation ? anchor : history.capture();
    const moments = [...anchors, now];
    const keys = [...anchors.map((one) => keyOf(one)), keyOf(anchor, now.generation)];
    const steps = this.#write(moments, keys, { ...label, last, revision });
    for (const task of this.#tasks.filter(({ work, cost }) => work === label.work && !cost))
      this.#remove(task);
    this.#tasks.push({ work: label.work, moments, steps, cost: 0 });
    history.pinned.add(moments);
  }

  #remove(task: Task): void {
    this.#tasks = this.#tasks.filter((other) => other !== task);
    this.history.pinned.delete(task.moments);
  }

  #work(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    for (let task = this.#tasks[0]; task && performance.now() < deadline; task = this.#tasks[0]) {
      const start = performance.now();
      const isDone = this.#step(task);
      task.cost += performance.now() - start;
      if (!isDone) continue;
      this.#remove(task);
      this.#whilePlaying.restAfter(task.cost);
      this.#restUntil = performance.now() + Math.min(10 * task.cost, LONGEST_REST_MILLISECONDS);
    }
    if (!this.#tasks.length) for (const resolve of this.#waiting.splice(0)) resolve();
  }

  #step({ steps }: Task): boolean {
    try {
      return steps.next().done === true;
    } catch (error) {
      if (!(error instanceof VivariumError || error instanceof RangeError)) throw error;
      this.emit({ kind: "unsaved" });
      return true;
    }
  }

  /** Sends the pieces and then the checkpoint. `moments` are the anchors followed by the present, and `keys` their keys. */
  *#write(moments: Moment[], keys: string[], rest: Pick<Checkpoint, "last" | "revision">) {
    const written = new Map<string, BoardInPieces>();
    // The present is written first, because until the board runs on, it can be copied without restoring a snapshot.
    for (const [i, key] of [...keys.entries()].reverse()) {
      const known = written.get(key) ?? this.#sent.get(key) ?? this.#sendResumed(key);
      written.set(key, known ?? (yield* this.#writeBoard(moments[i] as Moment, key)));
    }
    const anchors = keys.map((key) => written.get(key) as BoardInPieces);
    const now = anchors.pop() as BoardInPieces;
    this.#sent = written;
    if (keys.some((key) => this.#resumed?.boards.has(key))) this.#resumed = null;
    this.emit({ kind: "checkpoint", checkpoint: { ...rest, anchors, now } });
  }

  #sendResumed(key: string): BoardInPieces | undefined {
    const saved = this.#resumed?.boards.get(key);
    for (const id of saved?.pieces ?? [])
      this.emit({ kind: "piece", id, bytes: this.#resumed?.bytes.get(id) as Uint8Array });
    return saved;
  }

  *#writeBoard(moment: Moment, key: string): Generator<unknown, BoardInPieces> {
    const { board, history } = this;
    const isShown = key === keyOf(history.anchor, board.generation);
    const copy = isShown ? board.copy() : history.visit(moment, () => board.copy());
    const saved: BoardInPieces = { pieces: [], frame: copy.frame };
    for (const bytes of piecesOf(copy)) {
      if (bytes) {
        const id = newId();
        saved.pieces.push(id);
        this.emit({ kind: "piece", id, bytes });
      }
      yield;
    }
    return saved;
  }
}

/**
 * Identifies a board by the anchor that it ran from and its generation. That is enough, as runs are deterministic.
 */
const keyOf = (anchor: Moment, generation = anchor.generation) => `${anchor.snapshot} ${generation}`;
