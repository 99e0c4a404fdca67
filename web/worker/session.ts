/** One board in the worker, with its history and the jobs that run it, show it and save it. */
import type { Board } from "../../wasm/api/board.ts";
import type { About, RuleInfo } from "../../wasm/bindings/types.ts";
import { Checkpointer, type CheckpointLabel } from "./checkpoints.ts";
import { toFailure, unlessRefused } from "./failures.ts";
import { takeFrame } from "./frames.ts";
import { type ChangeKind, History, type Moment, type Notes } from "./history.ts";
import type { Job } from "./job.ts";
import { loadPieces } from "./pieces.ts";
import type {
  BoardInPieces,
  Checkpoint,
  Frame,
  SessionEvent,
  SessionOptions,
  Status,
  View,
} from "./protocol.ts";
import { Reporter } from "./reporter.ts";
import { Runner } from "./runner.ts";
import { ScriptController } from "./script-controller.ts";

/** A waypoint is added after this much running, so that stepping back never has to replay for much longer. */
const MILLISECONDS_PER_WAYPOINT = 150;

export class Session<N extends Notes = Notes> {
  readonly history: History<N>;
  readonly scriptController: ScriptController;
  readonly runner: Runner;
  readonly reporter: Reporter;
  readonly checkpointer: Checkpointer;
  /** Each turn runs the jobs that are due, in this order. */
  readonly jobs: Job[];
  /** The board's rule and `about` are cached here after each change, so that frames need not read them. */
  rule: RuleInfo;
  #about: About;
  /** The source of the rule that the main thread has. */
  #sentRule = "";
  #edits = 0;
  /** The state being painted, during a stroke. */
  stroke: number | null = null;

  constructor(
    readonly board: Board,
    { memoryLimit }: SessionOptions,
    readonly emit: (event: SessionEvent) => void,
    notes = {} as N,
  ) {
    const history = new History(board, memoryLimit, notes);
    this.history = history;
    this.rule = board.rule;
    this.#about = board.about;
    this.scriptController = new ScriptController(board, history, (scripted) =>
      emit({ kind: "script", scripted }),
    );
    this.reporter = new Reporter({
      isBusy: () => this.runner.busy,
      takeFrame: (view) => history.retryFreeingMemory(() => this.#takeFrame(view)),
      send: (frame) => this.#send(frame),
    });
    this.runner = new Runner(board, history, this.reporter, this.scriptController.breakpoints, (what) => {
      this.reporter.stale = true;
      if (what === "cells") this.checkpointer.stale = true;
    });
    this.checkpointer = new Checkpointer(board, history, this.runner, emit, () => this.checkpointLabel());
    this.jobs = [this.runner, this.reporter, this.checkpointer];
  }

  look(view: View | null): void {
    if (!this.reporter.watching) this.runner.pace.restart(performance.now());
    this.reporter.look(view);
  }

  play(): void {
    this.branch();
    this.runner.play();
    this.checkpointer.postpone();
  }

  goTo(generation: bigint): Promise<void> {
    try {
      return this.runner.goTo(generation);
    } finally {
      this.#about = this.board.about;
    }
  }

  /** Drops any later edits. This must be called before the board runs on from the present. */
  branch(): void {
    this.history.branch();
  }

  async change<T>(kind: ChangeKind, apply: (anchors: Moment[]) => T | Promise<T>): Promise<T> {
    const result = await this.history.change(kind, apply);
    if (kind !== "restart") this.#edits++;
    this.#afterChange(kind === "restart");
    return result;
  }

  revert(how: "undo" | "redo" | "cancel"): void {
    if (how !== "cancel") this.runner.halt();
    const { revision } = this.history.summary;
    this.history[how]();
    if (revision !== this.history.summary.revision) this.#edits++;
    this.#afterChange();
  }

  async resume({ anchors, now, last, revision, bytes }: Checkpoint): Promise<void> {
    const { board, history, checkpointer } = this;
    const load = async ({ pieces, frame }: BoardInPieces, continues: boolean) => {
      const files = pieces.map((id) => bytes.get(id) as Uint8Array);
      await loadPieces(board, files, continues);
      board.frame = frame;
    };
    await this.change("restart", async (past) => {
      for (const anchor of anchors) {
        await load(anchor, past.length > 0);
        past.push(history.capture());
      }
    });
    history.restoreRevision(last, revision);
    if (String(now.pieces) !== String(anchors.at(-1)?.pieces)) {
      await load(now, true);
      history.reached(board.generation);
      history.addWaypoint();
      this.#afterChange();
    }
    checkpointer.reuse({ anchors, now, bytes });
  }

  /**
   * Sends any change now, so that it arrives before the reply to the command that made it. During a stroke, or if
   * `moreCommandsWait`, only the status is sent: the frame and the checkpoint are left for the last command.
   */
  flush(moreCommandsWait = false): void {
    if (moreCommandsWait || this.runner.held) {
      if (this.reporter.stale) this.#emitStatus(null);
      return;
    }
    if (this.reporter.stale) this.reporter.report();
    if (this.checkpointer.stale) this.checkpointer.saveIfQuick();
  }

  /** When `turn` next has something to do. */
  get dueAt(): number {
    return Math.min(...this.jobs.map((job) => job.dueAt));
  }

  turn(): void {
    try {
      for (const job of this.jobs) if (job.dueAt <= performance.now()) job.run();
    } catch (error) {
      const failure = toFailure(error);
      if (!this.runner.jump) this.emit({ kind: "stopped", failure });
      this.runner.halt(failure);
    }
  }

  status(): Status {
    const { board, runner } = this;
    return {
      ...this.history.summary,
      rule: this.rule,
      about: this.#about,
      generation: board.generation,
      population: board.population,
      bounds: board.bounds,
      playing: runner.playing,
      rate: runner.playing ? runner.pace.reached : null,
      jump: runner.jump,
      memoryUsed: board.memoryUsed,
      edits: this.#edits,
      caption: this.scriptController.caption,
    };
  }

  protected checkpointLabel(): CheckpointLabel {
    return { work: "" };
  }

  /** Brings the jobs up to date after the cells have changed other than by running. */
  #afterChange(restarted = false): void {
    this.runner.dropWork();
    this.rule = this.board.rule;
    this.#about = this.board.about;
    this.scriptController.refresh(this.#about.comments, restarted);
    this.checkpointer.stale = true;
  }

  #takeFrame(view: View): Frame {
    const { board, rule, runner } = this;
    return takeFrame(board, rule, this.scriptController.aim(view, runner.playing || runner.busy));
  }

  #emitStatus(frame: Frame | null): void {
    const { rule, ...status } = this.status();
    this.emit({ kind: "status", status, rule: rule.source === this.#sentRule ? null : rule, frame });
    this.#sentRule = rule.source;
  }

  #send(frame: Frame | null): void {
    this.#emitStatus(frame);
    this.reporter.redrawAt = this.scriptController.redrawAt;
    // The report has just paid for bringing the tree up to date, so a snapshot is cheap now.
    if (this.runner.millisecondsRun < MILLISECONDS_PER_WAYPOINT) return;
    this.runner.millisecondsRun = 0;
    unlessRefused(() => this.history.addWaypoint());
  }
}
