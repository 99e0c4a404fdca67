/** Saves a scripted pattern in a format that may lose its position, its generation or its comments. */
import { disposing } from "../api/disposing.ts";
import type { EngineBoard } from "../api/engine-board.ts";
import { fail } from "../bindings/errors.ts";
import type { Point } from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import { originIn, withOriginMoved } from "./origin.ts";
import type { Pastes } from "./pastes.ts";

/** Opens a saved text again, to see where its cells and generation end up, and whether the script survives. */
function reopened(board: EngineBoard, text: string) {
  return disposing(board.copy(), (copy) => {
    copy.loadStored(text, board.rule.source);
    return { bounds: copy.bounds, generation: copy.generation, hasScript: !!originIn(copy.about.comments) };
  });
}

/**
 * Calls `write`, with the script's origin moved as far as the format moves the cells. It refuses if the pastes
 * still to come would be lost, or would meet the edges of a bounded grid elsewhere.
 */
export function savedWithScript(board: EngineBoard, pastes: Pastes, write: () => string): string {
  const text = write();
  const { about, bounds, generation, rule } = board;
  const found = reopened(board, text);
  const moved = (axis: keyof Point) =>
    bounds && found.bounds ? found.bounds.min[axis] - bounds.min[axis] : 0n;
  const [dx, dy] = [moved("x"), moved("y")];
  const next = pastes.after(generation);
  if (next !== null && (!found.hasScript || (rule.extent && (dx || dy)))) {
    fail("CANNOT_SAVE", apiText.script.formatLosesPastes(next));
  }
  if (!found.hasScript) return text;
  board.about = {
    ...about,
    comments: withOriginMoved(about.comments, dx, dy, found.generation - generation),
  };
  try {
    return write();
  } finally {
    board.about = about;
  }
}
