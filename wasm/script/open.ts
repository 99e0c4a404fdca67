/** What happens to a pattern's script when the pattern is opened. */
import { apiText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { declaredBox, originIn, withOrigin } from "./origin.ts";
import { parseScript } from "./parse.ts";
import type { Target } from "./pastes.ts";
import { needsOrigin } from "./script.ts";

const MOST_NAMED = 12;
/** The header and the position are near the top, after the comments. */
const HEAD_LENGTH = 1 << 21;

/** A `quiet` notice tells of nothing that changes the cells. */
export type Notice = Message & { quiet?: boolean };

const list = (names: string[]) =>
  [...new Set(names)].slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? "…" : "");

function noticeOf(view: string[], cells: string[]): Notice[] {
  if (!cells.length && !view.length) return [];
  const all = list([...cells, ...view]);
  const message = cells.length ? apiText.script.skippedCells(all, list(cells)) : apiText.script.skipped(all);
  return [{ ...message, quiet: !cells.length }];
}

/**
 * Notes the script's origin and makes its first pastes, unless the pattern is a saved copy. Gives at most one
 * notice. Only a board that is `played` has a view, and so is told of the view's skipped commands.
 */
export function openScript(board: Target, source: string | Uint8Array, played: boolean): Notice[] {
  const { about, generation } = board;
  const script = parseScript(about.comments);
  if (!script) return [];
  const isNew = needsOrigin(script) && !originIn(about.comments);
  if (isNew) {
    const head = source.slice(0, HEAD_LENGTH);
    const text = typeof head === "string" ? head : new TextDecoder().decode(head);
    const box = declaredBox(text, board.bounds, board.rule.extent !== null);
    // A file that comes at a later generation may or may not hold its pastes, so none is made.
    const origin = { x: 0n, y: 0n, ...box, generation, makesPastes: generation === 0n };
    board.about = { ...about, comments: withOrigin(about.comments, origin) };
  }
  const { pastes } = board;
  if (isNew) pastes?.make(board);
  const cells = pastes?.incomplete ? [...script.skippedCells, "PASTE"] : script.skippedCells;
  return noticeOf(played ? script.skipped : [], cells);
}
