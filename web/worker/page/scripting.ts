/** The commands that lend the board to a script of the console, and take it back. */
import { Board } from "../../../wasm/api/board.ts";
import { disposingAsync } from "../../../wasm/api/disposing.ts";
import type { PageSession } from "./session.ts";

export const scriptingCommands = {
  /** Pauses, so that the board is still the same when the script ends. */
  boardForScript({ runner, board }: PageSession): string {
    runner.halt();
    return board.save("macrocell");
  },

  /**
   * Makes one undo step. A change of cells alone is an edit like any other. With another generation, rule or name, a
   * new timeline starts, and My work keeps the old one.
   */
  async takeFromScript(session: PageSession, file: string): Promise<void> {
    const { board } = session;
    await disposingAsync(await Board.open(""), async (changed) => {
      changed.loadStored(file);
      const apartFromCells = ({ generation, rule, about }: Board) =>
        JSON.stringify([String(generation), rule.source, about]);
      if (apartFromCells(changed) === apartFromCells(board)) {
        await session.change("edit", () => {
          board.clear();
          board.paste(changed);
        });
      } else {
        await session.change("restart", () => {
          board.loadStored(file);
          session.fork();
        });
      }
    });
  },
};
