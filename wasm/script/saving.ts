/** Saving a scripted pattern in a format that loses its position, its generation or its comments. */
import { disposing } from "../api/disposing.ts";
import { fail } from "../bindings/errors.ts";
import type { Box, Point } from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import { originIn, withOriginMoved } from "./origin.ts";
import type { Target } from "./pastes.ts";

interface Saved extends Target {
  copy(box?: Box): Saved;
  loadStored(text: string, rule: string): void;
}

/** Where a reader of the saved text finds the cells, and whether it finds the script. */
function reopened(board: Saved, text: string) {
  return disposing(board.copy(), (copy) => {
    copy.loadStored(text, board.rule.source);
    return { bounds: copy.bounds, generation: copy.generation, hasScript: !!originIn(copy.about.comments) };
  });
}

/**
 * What `write` gives, with the script's origin moved as the format moves the cells. It refuses if the pastes
 * still to come would be lost, or would meet the edges of a bounded grid elsewhere.
 */
export function savedWithScript(board: Saved, write: () => string): string {
  const [{ pastes }, text] = [board, write()];
  if (!pastes) return text;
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
