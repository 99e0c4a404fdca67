/** What happens to a pattern's script when the pattern is opened. */
import type { EngineBoard } from "../api/engine-board.ts";
import { textOf } from "../api/source.ts";
import { apiText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { declaredBox, originIn, withOrigin } from "./origin.ts";
import { parseScript } from "./parse.ts";
import type { Pastes } from "./pastes.ts";
import { needsOrigin } from "./script.ts";

const MOST_COMMANDS_NAMED = 12;
/** How much of a file is searched for its size and position, which come right after the comments. */
const HEAD_LENGTH = 1 << 21;

/** A notice is `quiet` if what it reports cannot have changed the cells. */
export type Notice = Message & { quiet?: boolean };

const list = (names: string[]) =>
  [...new Set(names)].slice(0, MOST_COMMANDS_NAMED).join(", ") +
  (names.length > MOST_COMMANDS_NAMED ? "…" : "");

function noticeOf(view: string[], cells: string[]): Notice[] {
  if (!cells.length && !view.length) return [];
  const all = list([...cells, ...view]);
  const message = cells.length ? apiText.script.skippedCells(all, list(cells)) : apiText.script.skipped(all);
  return [{ ...message, quiet: !cells.length }];
}

/**
 * Records the script's origin and makes its first pastes, unless the pattern is a saved copy that has both already.
 * Gives a notice if commands were skipped. Commands that only affect the view count if the board is `played` in a
 * viewer.
 */
export function openScript(
  board: EngineBoard & { pastes: Pastes | null },
  source: string | Uint8Array,
  played: boolean,
): Notice[] {
  const { about, generation } = board;
  const script = parseScript(about.comments);
  if (!script) return [];
  const isNew = needsOrigin(script) && !originIn(about.comments);
  if (isNew) {
    const head = textOf(source.slice(0, HEAD_LENGTH));
    const box = declaredBox(head, board.bounds, board.rule.extent !== null);
    // A file that comes at a later generation may or may not hold its pastes, so none is made.
    const origin = { x: 0n, y: 0n, ...box, generation, makesPastes: generation === 0n };
    board.about = { ...about, comments: withOrigin(about.comments, origin) };
  }
  const { pastes } = board;
  if (isNew) pastes?.make(board);
  const cells = pastes?.incomplete ? [...script.skippedCells, "PASTE"] : script.skippedCells;
  return noticeOf(played ? script.skipped : [], cells);
}
