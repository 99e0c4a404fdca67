/** The board as files, links and films. */
import { Board } from "../../../wasm/api/board.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { inWords } from "../../../wasm/bindings/explanations.ts";
import type { Box, Format } from "../../../wasm/bindings/types.ts";
import { engineText } from "../../../wasm/messages/index.ts";
import type { Language } from "../../../wasm/messages/message.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { optional } from "../failures.ts";
import { takeFrame } from "../frames.ts";
import type { Frame, SavedBoard, View } from "../protocol.ts";
import type { PageSession } from "./session.ts";

const FILMING_MILLISECONDS = 5000;

/** The page shows a name that follows the language, or one given in My work, and files get the same. */
function named<T>({ board, history }: PageSession, name: string, save: () => T): T {
  const { about } = board;
  board.about = { ...about, name };
  try {
    return history.retryFreeingMemory(save);
  } finally {
    board.about = about;
  }
}

/** Takes something of each of the coming generations, and leaves the board where it is. */
function film<T>({ board, history }: PageSession, count: number, stride: bigint, take: (last?: T) => T): T[] {
  const deadline = performance.now() + FILMING_MILLISECONDS;
  return history.visit(null, () => {
    const taken = [take()];
    while (taken.length < count) {
      if (board.advance(stride, Math.max(1, deadline - performance.now())) < stride) {
        fail("TOO_LARGE", pageWorkerText.tooSlowToFilm);
      }
      taken.push(take(taken.at(-1)));
    }
    return taken;
  });
}

/** The shorter of the two formats that keep everything, or null if that is over `limit` characters. */
function saveShort(session: PageSession, name: string, limit: number): SavedBoard | null {
  const { board } = session;
  const save = (format: Format) => optional(() => named(session, name, () => board.save(format)));
  const [rle, macrocell] = [
    board.population <= limit ? save("rle") : null,
    board.population <= limit || board.memoryUsed < 16 << 20 ? save("macrocell") : null,
  ].filter((text): text is string => text !== null && text.length <= limit);
  const text = rle && macrocell && macrocell.length * 2 < rle.length ? macrocell : rle;
  return text ? { text, frame: board.frame } : null;
}

export interface FilmFrame extends Frame {
  generation: bigint;
  caption: string;
}

export const exportCommands = {
  formats: (_: PageSession) => Board.formats(),
  saveWarnings: ({ board }: PageSession, format: Format) => board.saveWarnings(format).map(inWords),
  /** The text grid for people. Its rule is named in their language, which the engine reads back too. */
  showText({ board, history, rule }: PageSession, language: Language): string {
    const line = `${engineText.keyword.rule[language]} ${rule.label[language]}\n`;
    return history.retryFreeingMemory(() => board.show(language)).replace(`Rule: ${rule.text}\n`, () => line);
  },

  saveNamed: (session: PageSession, name: string, format: Format, language: Language) =>
    named(session, name, () => session.board.save(format, language)),

  /** What a link or a tag holds. In a loop that is the loop's start, from which to go on to the present. */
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

  /** `view` is the board's own, and `small` the same cells on the film's screen. */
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

  /** The cells of each generation, counted from the corner of their own bounds. */
  filmVolume: (session: PageSession, limit: number, count: number, stride: bigint) =>
    film(session, count, stride, (): { bounds: Box; cells: Int32Array } | null => {
      const { bounds } = session.board;
      if (!bounds) return null;
      const { cells, complete } = session.board.cellsIn(bounds, limit);
      if (complete) return { bounds, cells };
      return fail("TOO_LARGE", pageWorkerText.volumeTooLarge);
    }),
};
