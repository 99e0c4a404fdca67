/** Commands that select, move and paste. The selection is part of the history, so Undo restores it with its cells. */
import { Board } from "../../../wasm/api/board.ts";
import { disposing, disposingOnError } from "../../../wasm/api/disposing.ts";
import { ruleFileOf } from "../../../wasm/api/rule-files.ts";
import type { Axis, Box, Point } from "../../../wasm/bindings/types.ts";
import { withOriginMoved } from "../../../wasm/script/origin.ts";
import { eachAxis, isInside, movedBox } from "../../geometry/lattice.ts";
import { alignedMove } from "../../geometry/triangles.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { unlessRefused } from "../failures.ts";
import type { ChangeKind } from "../history.ts";
import { type Clip, centred, type Floating, middleOf, pasteClip, type Turn, turned } from "./clip.ts";
import type { Selection } from "./protocol.ts";
import { openScratch } from "./scratch.ts";
import type { PageSession } from "./session.ts";
import { fillWithSoup, type Soup } from "./soup.ts";

const MOST_PREVIEWED = 20_000;
const WIDEST_PREVIEW = 1n << 30n;

/** Cells that are being pasted, and are not on the board yet. */
export class Paste {
  clip: Clip | null = null;

  /** Takes ownership of a clip in place of the last one, and gives its frame and some of its cells as a preview. */
  hold(clip: Clip | null) {
    this.clip?.cells.dispose();
    this.clip = clip;
    if (!clip) return null;
    const { min, max } = clip.frame;
    const near = {
      min,
      max: eachAxis((a) => (max[a] - min[a] < WIDEST_PREVIEW ? max[a] : min[a] + WIDEST_PREVIEW)),
    };
    return { frame: clip.frame, list: clip.cells.cellsIn(near, MOST_PREVIEWED) };
  }
}

export type PastePreview = NonNullable<ReturnType<Paste["hold"]>>;

/** The box that a selection covers. In 3D it goes through every slice that now has cells. */
function selectedBox({ board, rule }: PageSession, { box, axis }: Selection): Box {
  const { min, max } = (rule.grid === "3d" && board.bounds) || box;
  return { min: { ...box.min, [axis]: min[axis] }, max: { ...box.max, [axis]: max[axis] } };
}

function lift(session: PageSession, selection: Selection): Floating {
  const { board, history } = session;
  const box = selectedBox(session, selection);
  const clip = centred(history.hold(board.lift(box)), box);
  board.clear(box, true);
  return { clip, at: middleOf(box, session.rule.grid), under: history.capture() };
}

function float(session: PageSession, floating: Floating, axis: Axis): void {
  const { clip, under } = floating;
  const at = alignedMove(floating.at, session.rule.grid);
  session.board.restore(under.snapshot);
  pasteClip(session.board, clip, at, session.pasteMode);
  session.note({
    floating: { ...floating, mode: session.pasteMode },
    selection: { box: movedBox(clip.frame, at), axis },
  });
}

function warnOfDeadEdges(session: PageSession): void {
  const { floating } = session.notes;
  const { edges, extent, grid } = session.rule;
  const bounds = floating?.clip.cells.bounds;
  if (edges?.kind !== "plane" || !extent || !bounds) return;
  const placed = movedBox(bounds, alignedMove(floating.at, grid));
  if (!isInside(placed, extent)) session.reportLoss(pageWorkerText.lost.selectionOutsideEdges);
}

/** Changes the floating selection as one undo step, lifting the selected cells first if they are not floating. */
export async function changeFloating(
  session: PageSession,
  change: (floating: Floating, axis: Axis) => Floating,
  kind: ChangeKind = "edit",
): Promise<void> {
  const { selection, floating } = session.notes;
  if (!selection) return;
  session.runner.halt();
  await session.change(kind, () =>
    float(session, change(floating ?? lift(session, selection), selection.axis), selection.axis),
  );
  warnOfDeadEdges(session);
}

/** Calls `use` with a temporary board that holds only the selected cells. Gives null if nothing is selected. */
export function withSelected<T>(session: PageSession, use: (cells: Board) => T): T | null {
  const { selection, floating } = session.notes;
  if (!selection) return null;
  const cells = floating?.clip.cells.copy() ?? session.board.lift(selectedBox(session, selection));
  cells.generation = session.board.generation;
  return disposing(cells, use);
}

export const selectionCommands = {
  /** Sets the selection, and fixes any floating cells where they lie. */
  select(session: PageSession, selection: Selection | null): void {
    if (selection) session.runner.halt();
    session.note({ selection, floating: null });
  },

  selectAll(session: PageSession, axis: Axis): void {
    const box = session.board.bounds;
    selectionCommands.select(session, box && { box, axis });
  },

  /** Moves the selected cells. A move that `continues` a drag joins the undo step of that drag. */
  moveSelection: (session: PageSession, by: Point, continues = false) =>
    changeFloating(
      session,
      (floating) => ({ ...floating, at: eachAxis((axis) => floating.at[axis] + by[axis]) }),
      continues ? "amend" : "edit",
    ),

  /** Takes back a drag that turned out to be the start of a pinch. */
  cancelMove: (session: PageSession) => session.revert("cancel"),

  turnSelection: (session: PageSession, turn: Turn) =>
    changeFloating(session, (floating, axis) => {
      const clip = turned(floating.clip, turn, axis);
      session.history.hold(clip.cells);
      return { ...floating, clip };
    }),

  /** Erasing a floating selection gives back what lay under it, and leaves nothing selected. */
  async eraseSelection(session: PageSession): Promise<void> {
    const { board } = session;
    const { selection, floating } = session.notes;
    if (!selection) return;
    await session.change("edit", () => {
      if (!floating) return board.clear(selectedBox(session, selection), true);
      board.restore(floating.under.snapshot);
      session.note({ selection: null });
    });
  },

  async fillSelection(session: PageSession, soup: Omit<Soup, "box">): Promise<void> {
    await changeFloating(session, (floating) => {
      const { frame } = floating.clip;
      const cells = session.history.hold(floating.clip.cells.copy());
      fillWithSoup(cells, { ...soup, box: frame });
      return { ...floating, clip: { cells, frame } };
    });
  },

  /**
   * Gives the selected cells as RLE, or as Macrocell if they are too many, without their position or generation. The
   * name and comments are included only if every cell is selected. Gives null if no cell is.
   */
  copySelection: (session: PageSession, name: string) =>
    withSelected(session, (cells) => {
      const { about, generation, population } = session.board;
      const corner = cells.bounds?.min;
      if (!corner) return null;
      const back = alignedMove(
        eachAxis((axis) => -corner[axis]),
        session.rule.grid,
      );
      // A floating clip counts its cells from where it floats.
      const from = session.notes.floating?.at ?? eachAxis(() => 0n);
      const comments = withOriginMoved(about.comments, back.x - from.x, back.y - from.y, -generation);
      cells.shift(back);
      cells.generation = 0n;
      cells.about =
        cells.population === population
          ? { ...about, name, comments }
          : { name: "", author: "", comments: [] };
      return unlessRefused(() => cells.save("rle")) ?? cells.save("macrocell");
    }),

  /** Copies the selection, and erases it only if the copy succeeded. */
  async cutSelection(session: PageSession, name: string): Promise<string | null> {
    const text = selectionCommands.copySelection(session, name);
    if (text) await selectionCommands.eraseSelection(session);
    return text;
  },

  /** Reads a pattern into the states of this board, ready to be placed. The preview is null if it has no cells. */
  async startPaste(session: PageSession, text: string, ruleFile?: string) {
    // Other programs copy a pattern with only the name of its table.
    const rules = (name: string) =>
      ruleFile ?? (name === session.rule.base ? ruleFileOf(session.rule) : undefined);
    const unbounded = (of: string) => Board.ruleWith(of, { edges: null });
    const ours = unbounded(session.rule.source);
    const cells = await openScratch(text, { rules }, ours);
    const { rule, bounds } = cells;
    const notices =
      cells.nextPaste === null ? cells.notices : [...cells.notices, pageWorkerText.scriptNotPasted];
    cells.about = { name: "", author: "", comments: [] };
    const foreignRule =
      Board.describeRule(unbounded(rule.source)).source === Board.describeRule(ours).source
        ? null
        : rule.label;
    disposingOnError(cells, () => cells.setRule(ours));
    if (!bounds) cells.dispose();
    const preview = session.part(Paste).hold(bounds && centred(cells, cells.bounds ?? bounds));
    return { foreignRule, notices, preview };
  },

  turnPaste(session: PageSession, turn: Turn, axis: Axis) {
    const paste = session.part(Paste);
    return paste.hold(paste.clip && turned(paste.clip, turn, axis));
  },

  /** Lays the pending paste on the board as a floating selection. */
  async placePaste(session: PageSession, at: Point, axis: Axis): Promise<void> {
    const { history } = session;
    const paste = session.part(Paste);
    if (!paste.clip) return;
    const clip = { ...paste.clip, cells: paste.clip.cells.copy() };
    session.runner.halt();
    await session.change("edit", () => {
      history.hold(clip.cells);
      float(session, { clip, at, under: history.capture() }, axis);
    });
    paste.hold(null);
    warnOfDeadEdges(session);
  },

  cancelPaste: (session: PageSession) => void session.part(Paste).hold(null),
};
