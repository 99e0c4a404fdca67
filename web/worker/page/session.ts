/** A session of the full page: it also knows which document its board is, and what is selected. */
import type { Board } from "../../../wasm/api/board.ts";
import type { PasteMode } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { pageWorkerText } from "../../messages/index.ts";
import type { CheckpointLabel } from "../checkpoints.ts";
import type { ChangeKind, Moment, Notes } from "../history.ts";
import { type Checkpoint, newId, type SessionEvent, type SessionOptions } from "../protocol.ts";
import { Session } from "../session.ts";
import type { Floating } from "./clip.ts";
import {
  type DocumentInfo,
  type PageCheckpoint,
  type PageStatus,
  type Selection,
  saveQueueKey,
} from "./protocol.ts";
import { RepetitionWatcher } from "./repetition.ts";

interface PageNotes extends Notes {
  document: DocumentInfo;
  selection: Selection | null;
  /** The selected cells, from when they are first moved until they are put down. */
  floating: Floating | null;
}

export const newDocument = (origin: DocumentInfo["origin"], name: Message | null = null): DocumentInfo => ({
  id: newId(),
  origin,
  edited: false,
  name,
});

export class PageSession extends Session<PageNotes> {
  /** How pasted or moved cells combine with those beneath. Undo restores it only when the step undone changed it. */
  pasteMode: PasteMode = "or";
  readonly #repetition = new RepetitionWatcher(this);
  readonly #parts = new Map<unknown, unknown>();

  constructor(board: Board, options: SessionOptions, emit: (event: SessionEvent) => void) {
    super(board, options, emit, {
      document: newDocument("example"),
      selection: null,
      floating: null,
    });
    this.jobs.push(this.#repetition);
  }

  /** Gives this session's one instance of a class, made on first use. Features keep their state in this way. */
  part<T>(Part: new (session: PageSession) => T): T {
    if (!this.#parts.has(Part)) this.#parts.set(Part, new Part(this));
    return this.#parts.get(Part) as T;
  }

  get notes(): PageNotes {
    return this.history.notes;
  }

  /** Updates the notes. Inside `change` the update is part of that undo step; outside, it makes no step. */
  note(changes: Partial<PageNotes>): void {
    const notes = { ...this.notes, ...changes };
    const { floating } = notes;
    this.history.notes = { ...notes, resources: floating ? [floating.under, floating.clip.cells] : [] };
    this.reporter.stale = true;
  }

  /** Continues as a new document, so that My work keeps the old one as it was last saved. */
  fork(): void {
    this.note({ document: { ...this.notes.document, id: newId(), edited: true } });
  }

  /** Tells the page what the last change discarded, so that it can offer Undo. */
  reportLoss(message: Message): void {
    this.emit({ kind: "loss", message, undoStep: this.history.summary.undoStep });
  }

  /** Fixes any floating cells, and marks the document as edited unless `apply` notes another document. */
  override async change<T>(kind: ChangeKind, apply: (anchors: Moment[]) => T | Promise<T>): Promise<T> {
    const dropsEdits = kind !== "restart" && this.history.hasLaterEdits;
    const dropsStart = kind !== "restart" && this.history.isFull;
    if (kind === "restart" || dropsEdits || dropsStart) this.checkpointer.save();
    const result = await super.change(kind, (anchors) => {
      const { document, selection } = this.notes;
      this.note({
        document: { ...document, edited: true },
        selection: kind === "restart" ? null : selection,
        floating: null,
      });
      if (dropsEdits || dropsStart) this.fork();
      if (dropsStart) anchors.splice(0, anchors.length >> 1);
      return apply(anchors);
    });
    if (kind === "restart") this.runner.interruptedJumpTarget = null;
    if (dropsEdits || dropsStart)
      this.reportLoss(dropsStart ? pageWorkerText.lost.timelineStart : pageWorkerText.lost.laterEdits);
    return result;
  }

  override branch(): void {
    this.note({ floating: null });
    if (!this.history.hasLaterEdits) return;
    this.checkpointer.save();
    super.branch();
    this.fork();
    this.checkpointer.stale = true;
    this.reportLoss(pageWorkerText.lost.laterEdits);
  }

  override goTo(generation: bigint): Promise<void> {
    this.note({ floating: null });
    return super.goTo(generation);
  }

  override revert(how: "undo" | "redo" | "cancel"): void {
    // The board is saved first, because Undo and Redo may lead to another document.
    if (how !== "cancel") this.checkpointer.save();
    const before = this.notes.floating?.mode;
    super.revert(how);
    const after = this.notes.floating?.mode;
    if (before && after && before !== after) this.pasteMode = after;
    if (how !== "cancel") this.runner.interruptedJumpTarget = null;
  }

  override async resume(checkpoint: Checkpoint & Pick<PageCheckpoint, "document">): Promise<void> {
    const { undoStep } = this.history.summary;
    try {
      await super.resume(checkpoint);
    } finally {
      if (undoStep !== this.history.summary.undoStep) this.note({ document: checkpoint.document });
    }
  }

  override status(): PageStatus {
    const { document, selection } = this.notes;
    return {
      ...super.status(),
      document,
      selection,
      pasteMode: this.pasteMode,
      settled: this.#repetition.identity,
      interruptedJumpTarget: this.runner.interruptedJumpTarget,
    };
  }

  protected override checkpointLabel(): CheckpointLabel & Pick<PageCheckpoint, "document" | "summary"> {
    const { generation, about, bounds } = this.board;
    const { document } = this.notes;
    const summary = { name: about.name, rule: this.rule.label, generation, empty: !bounds };
    return { work: saveQueueKey(document), document, summary };
  }
}
