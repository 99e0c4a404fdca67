/** The commands of the kata's coach. Only the page's worker includes them, so the element's script stays small. */
import { type CaseFormat, writeCases } from "../../../wasm/kata/case-text.ts";
import { type CheckOptions, checkKata } from "../../../wasm/kata/check.ts";
import type { Scene } from "../../../wasm/kata/mistake.ts";
import type { KataOptions } from "../../../wasm/kata/verdict.ts";
import { pageWorkerText } from "../../messages/index.ts";
import { newDocument, type PageSession } from "./session.ts";

export const kataCommands = {
  checkKata: (_: PageSession, text: string, options: CheckOptions) => checkKata(text, options),
  kataCases: (_: PageSession, format: CaseFormat, options: KataOptions) => writeCases(format, options),

  /** Puts the generation before a mistake on the board, as a new document. */
  async showMistake(session: PageSession, { rule, cells, generation }: Scene): Promise<void> {
    const { board } = session;
    await session.change("restart", async () => {
      await board.load("", rule);
      board.setCells(cells);
      board.generation = generation;
      session.note({ document: newDocument("example", pageWorkerText.beforeMistake) });
    });
    session.runner.halt();
  },
};
