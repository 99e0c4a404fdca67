/** Commands for building a pattern out of parts: phases, paste modes, soups, its generation and its name. */
import { Board } from "../../../wasm/api/board.ts";
import { disposing, disposingOnError } from "../../../wasm/api/disposing.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import type { About, PasteMode } from "../../../wasm/bindings/types.ts";
import { eachAxis, isInside, joined } from "../../geometry/lattice.ts";
import { inEveryLanguage } from "../../messages/compose.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { type Clip, centred, middleOf } from "./clip.ts";
import { changeFloating, Paste } from "./selection.ts";
import { newDocument, type PageSession } from "./session.ts";
import { fillWithSoup, type Soup } from "./soup.ts";

const SAMPLE = { min: { x: 0n, y: 0n, z: 0n }, max: { x: 7n, y: 7n, z: 0n } };

/** Whether odd and even generations follow different rules, as they do under a B0 rule whose background flashes. */
function alternates(board: Board): boolean {
  const afterStepFrom = (generation: bigint) =>
    disposing(board.read("!"), (sample) => {
      sample.fillRandom(SAMPLE, 0.5, 1);
      sample.generation = generation;
      sample.advance(1);
      return String(sample.cellsIn(SAMPLE, 64).cells);
    });
  return afterStepFrom(0n) !== afterStepFrom(1n);
}

/** Advances a copy of a clip's cells alone: by one generation, or by two if the rule alternates. */
function nextPhase({ board }: PageSession, clip: Clip): Board {
  return disposingOnError(clip.cells.copy(), (cells) => {
    cells.generation = board.generation & 1n;
    cells.advance(alternates(board) ? 2 : 1);
  });
}

export const buildingCommands = {
  /** Advances the selected cells alone. The selection grows to hold any that leave it. */
  advanceSelection: (session: PageSession) =>
    changeFloating(session, (floating) => {
      const cells = session.history.hold(nextPhase(session, floating.clip));
      const frame = joined(floating.clip.frame, cells.bounds ?? floating.clip.frame);
      const middle = middleOf(frame, session.rule.grid);
      const at = eachAxis((axis) => floating.at[axis] + middle[axis]);
      return { ...floating, clip: centred(cells, frame), at };
    }),

  /** Advances the pending paste. It refuses to let the cells die out, since Undo could not bring them back. */
  advancePaste(session: PageSession) {
    const paste = session.part(Paste);
    if (!paste.clip) return null;
    const cells = nextPhase(session, paste.clip);
    const { bounds } = cells;
    if (bounds) return paste.hold(centred(cells, bounds));
    cells.dispose();
    return fail("BAD_ARGUMENT", pageWorkerText.wouldDieOut);
  },

  /** Sets the paste mode. A floating selection is laid on the board again in that mode, as an undo step. */
  async setPasteMode(session: PageSession, pasteMode: PasteMode): Promise<void> {
    session.pasteMode = pasteMode;
    session.reporter.stale = true;
    if (session.notes.floating) await changeFloating(session, (floating) => floating);
  },

  /** Says for each rule whether it has the same grid as the board's. */
  areOnBoardGrid: ({ rule }: PageSession, rules: string[]) =>
    rules.map((other) => Board.describeRule(other).grid === rule.grid),

  /** Starts a new document with a soup. `about` tells the reader how to make the same soup again. */
  async newSoup(session: PageSession, soup: Soup, about: About): Promise<void> {
    const { board, rule } = session;
    if (rule.extent && !isInside(soup.box, rule.extent)) fail("BAD_ARGUMENT", pageWorkerText.soupTooLarge);
    await session.change("restart", async () => {
      await board.load("", rule.source);
      fillWithSoup(board, soup);
      board.about = about;
      session.note({ document: newDocument("new") });
    });
    session.runner.halt();
  },

  /** Makes the present generation 0 of a new timeline. My work keeps the old timeline. */
  async zeroGeneration(session: PageSession): Promise<void> {
    const { board } = session;
    const { generation } = board;
    const { selection } = session.notes;
    if (!generation) return;
    if (generation & 1n && alternates(board)) fail("BAD_ARGUMENT", pageWorkerText.oddGeneration);
    session.runner.halt();
    await session.change("restart", () => {
      board.generation = 0n;
      session.fork();
      session.note({ selection });
    });
    session.reportLoss(pageWorkerText.generationZeroed);
  },

  /**
   * Writes `about` on the whole timeline, so that rewinding keeps it. `title` is the name that the pattern had in My
   * work, which the new name replaces and which Undo must bring back.
   */
  async setAbout(session: PageSession, about: About, title: string | null): Promise<void> {
    const { board, history } = session;
    const { document, selection } = session.notes;
    const { last } = history.summary;
    const { anchors } = history;
    if (title) session.note({ document: { ...document, name: inEveryLanguage(() => title) } });
    const present = board.snapshot();
    try {
      await session.change("restart", (rewritten) => {
        for (const anchor of anchors) {
          board.restore(anchor.snapshot);
          board.about = about;
          rewritten.push(history.capture());
        }
        session.note({ document: { ...session.notes.document, name: null }, selection });
      });
      board.restore(present);
      board.about = about;
    } finally {
      board.release(present);
    }
    history.reached(last);
    history.addWaypoint();
  },
};
