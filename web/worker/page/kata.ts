/** The commands of the kata's coach. Only the page's worker includes them, so the element's script stays small. */
import { type CaseFormat, writeCases } from "../../../wasm/kata/case-text.ts";
import { type CheckOptions, checkKata } from "../../../wasm/kata/check.ts";
import type { Scene } from "../../../wasm/kata/mistake.ts";
import type { KataOptions } from "../../../wasm/kata/verdict.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { isUneditedMistake } from "./protocol.ts";
import { newDocument, type PageSession } from "./session.ts";

/** If the board is an unedited mistake, takes it back with its undo step. Says whether it did. */
function cancelMistake(session: PageSession): boolean {
  if (!isUneditedMistake(session.notes.document) || !session.history.summary.canUndo) return false;
  session.runner.halt();
  session.revert("cancel");
  return true;
}

export const kataCommands = {
  checkKata: (_: PageSession, text: string, options: CheckOptions) => checkKata(text, options),
  kataCases: (_: PageSession, format: CaseFormat, options: KataOptions) => writeCases(format, options),

  /** Puts the generation before a mistake on the board, as a new document that replaces an earlier mistake. */
  async showMistake(session: PageSession, { rule, cells, generation }: Scene): Promise<void> {
    const { board } = session;
    cancelMistake(session);
    await session.change("restart", async () => {
      await board.load("", rule);
      board.setCells(cells);
      board.generation = generation;
      session.note({
        document: { ...newDocument("example", pageWorkerText.beforeMistake), isMistake: true },
      });
    });
    session.runner.halt();
  },

  /** Brings back the board from before the mistake, unless the user has run or edited the mistake. Says whether it did. */
  removeMistake(session: PageSession): boolean {
    const { first, last, canRedo } = session.history.summary;
    return first === last && !canRedo && !session.runner.playing && cancelMistake(session);
  },
};
