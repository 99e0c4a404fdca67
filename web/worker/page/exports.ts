/** Commands that export the board: as a file, as the text of a link, or as the frames of an animation. */
import { Board } from "../../../wasm/api/board.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { inWords } from "../../../wasm/bindings/explanations.ts";
import type { Box, Format } from "../../../wasm/bindings/types.ts";
import { engineText } from "../../../wasm/messages/index.ts";
import type { Language } from "../../../wasm/messages/message.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { unlessRefused } from "../failures.ts";
import { takeFrame } from "../frames.ts";
import type { Frame, SavedBoard, View } from "../protocol.ts";
import type { PageSession } from "./session.ts";

const FILMING_MILLISECONDS = 5000;
const LARGEST_SHARED_BYTES = 16 << 20;

/** Runs `save` with the board renamed, so that a file gets the name that the page shows. */
function withName<T>({ board, history }: PageSession, name: string, save: () => T): T {
  const { about } = board;
  board.about = { ...about, name };
  try {
    return history.retryFreeingMemory(save);
  } finally {
    board.about = about;
  }
}

/** Calls `take` at `count` generations, `stride` apart, and then puts the board back as it was. */
function film<T>({ board, history }: PageSession, count: number, stride: bigint, take: (last?: T) => T): T[] {
  const deadline = performance.now() + FILMING_MILLISECONDS;
  return history.visit(null, () => {
    const taken = [take()];
    while (taken.length < count) {
      if (board.advance(stride, Math.max(1, deadline - performance.now())) < stride)
        fail("TOO_LARGE", pageWorkerText.tooSlowToFilm);
      taken.push(take(taken.at(-1)));
    }
    return taken;
  });
}

/** Saves as RLE, or as Macrocell if that is under half as long. Gives null if neither fits in `limit` characters. */
function saveShort(session: PageSession, name: string, limit: number): SavedBoard | null {
  const { board } = session;
  const save = (format: Format) => {
    const text = unlessRefused(() => withName(session, name, () => board.save(format)));
    return text !== null && text.length <= limit ? text : null;
  };
  const hasFewCells = board.population <= limit;
  const rle = hasFewCells ? save("rle") : null;
  const macrocell = hasFewCells || board.memoryUsed < LARGEST_SHARED_BYTES ? save("macrocell") : null;
  const text = !rle || (macrocell && macrocell.length * 2 < rle.length) ? macrocell : rle;
  return text ? { text, frame: board.frame } : null;
}

export interface FilmFrame extends Frame {
  generation: bigint;
  caption: string;
}

export const exportCommands = {
  formats: (_: PageSession) => Board.formats(),
  saveWarnings: ({ board }: PageSession, format: Format) => board.saveWarnings(format).map(inWords),
  /** Gives the text grid, with its rule named in the reader's language. The engine can read that name back. */
  showText({ board, history, rule }: PageSession, language: Language): string {
    const line = `${engineText.keyword.rule[language]} ${rule.label[language]}\n`;
    return history.retryFreeingMemory(() => board.show(language)).replace(`Rule: ${rule.text}\n`, () => line);
  },

  saveNamed: (session: PageSession, name: string, format: Format, language: Language) =>
    withName(session, name, () => session.board.save(format, language)),

  /** Saves the board for a link or an embed. Inside a script's loop, it saves the start of the loop instead. */
  saveShared(
    session: PageSession,
    name: string,
    limit: number,
  ): (SavedBoard & { generation: bigint }) | null {
    const { board, history, scriptController } = session;
    return history.visit(scriptController.breakpoints.loopStart, () => {
      const saved = saveShort(session, name, limit);
      return saved && { ...saved, generation: board.generation };
    });
  },

  /** Films the slice. `view` is the board's own view, and `small` shows the same cells at the film's size. */
  filmSlice(session: PageSession, view: View, small: View, count: number, stride: bigint): FilmFrame[] {
    const { board, scriptController } = session;
    const autoCamera = view.autoCamera && { ...view.autoCamera, still: true };
    return film<FilmFrame>(session, count, stride, (last) => {
      let camera = last?.camera ?? small.camera;
      if (autoCamera) {
        const aimed = scriptController.aim({ ...view, autoCamera }, false).camera;
        camera = { ...aimed, zoom: aimed.zoom - view.camera.zoom + small.camera.zoom };
      }
      const frame = takeFrame(board, session.rule, { ...small, camera, aim: autoCamera ? null : small.aim });
      return { ...frame, generation: board.generation, caption: scriptController.caption };
    });
  },

  /** Gives the cells of each filmed generation, relative to the corner of that generation's bounds. */
  filmVolume: (session: PageSession, limit: number, count: number, stride: bigint) =>
    film(session, count, stride, (): { bounds: Box; cells: Int32Array } | null => {
      const { bounds } = session.board;
      if (!bounds) return null;
      const { cells, complete } = session.board.cellsIn(bounds, limit);
      if (complete) return { bounds, cells };
      return fail("TOO_LARGE", pageWorkerText.volumeTooLarge);
    }),
};
