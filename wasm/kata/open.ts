/** Lets `vivarium run` and the page open whatever grid the coach reads, in any style that a program may print. */
import type { Board } from "../api/board.ts";
import { decodeSource, isZip, textOf } from "../api/source.ts";
import { VivariumError } from "../bindings/errors.ts";
import { withBoard } from "./engine.ts";
import { type Examination, examine, noiseBeside } from "./examine.ts";
import { cellsOf, endOf, minus, ORIGIN, toCellList, toPoint, translated } from "./grid.ts";
import { UNKNOWN } from "./judge.ts";
import { NATIVE, toBoard } from "./layouts.ts";
import { type Settings, settingsOf } from "./settings.ts";
import { BLANK, isDead } from "./symbols.ts";

const LONGEST_TEXT = 2 ** 20;
/** The files that say what they are belong to the engine alone. */
const FILE_HEADER = /^\s*(?:x ?= ?\d+, ?y|\[M2\]|#Life|#MCell|3D |!|@RULE)/im;
/** A line that has a wide gap, or words side by side, may hold cells that are blanks or words. */
const BLANKS_OR_WORDS = / {2}|\p{L}{4}\W+\p{L}{4}/u;

/** How the engine reads a text. It is "sure" if it neither guesses nor leaves anything out, or if the grid is not at fault. */
function engineReading(
  board: Board,
  text: string,
  rule = "",
  defaultRule = "",
): "sure" | "guessed" | "refused" {
  try {
    board.loadStored(text, rule, "", defaultRule);
    if (!board.bounds && !board.frame) return "refused";
    return board.notices.length > 0 ? "guessed" : "sure";
  } catch (error) {
    if (!(error instanceof VivariumError)) throw error;
    return error.code === "BAD_PATTERN" || error.code === "UNSUPPORTED_FORMAT" ? "refused" : "sure";
  }
}

/** A verdict shows that the grids were read. A lone grid has none, so it must leave nothing in doubt. */
function isRead({ parse, grids, states, doubt }: Examination, mayBeAlone: boolean): boolean {
  if (
    !parse ||
    grids.length === 0 ||
    states.slice(0, parse.tokens.length).every((state) => state === UNKNOWN)
  )
    return false;
  // Two rows with a damaged one between them are not two grids.
  if (mayBeAlone && parse.form !== "listed" && grids[0]?.size[1] === 1 && noiseBeside(parse, grids))
    return false;
  if (!doubt) return true;
  const isClear =
    parse.trust === "settled" &&
    parse.form !== "listed" &&
    parse.tokens.some(isDead) &&
    !noiseBeside(parse, grids);
  return mayBeAlone && grids.length === 1 && (grids[0]?.size[1] ?? 0) > 1 && isClear;
}

/** The first two grids in our own notation. The engine then opens one, and says that there were more. */
function inOwnNotation(
  { parse, grids, states, judgement }: Examination,
  settings: Settings,
  board: Board,
): string {
  const layout = judgement?.rule.layout ?? parse?.pictured ?? NATIVE;
  const files = grids.slice(0, 2).map((grid) => {
    const cells = cellsOf(translated(grid, states)).filter(([, state]) => state !== UNKNOWN);
    board.loadStored("!", (judgement?.rule.info ?? settings.rule).source);
    board.generation = grid.title && grid.title.number > 0n ? grid.title.number : 0n;
    board.setCells(toCellList(cells.map(([at, state]) => [toBoard(layout, at), state])));
    if (parse?.form === "listed" || layout !== NATIVE || !board.fitsTextGrid || grid.cells.length === 0)
      return board.save("rle");
    board.frame = { min: toPoint(ORIGIN), max: toPoint(minus(endOf(grid), [1, 1, 1])) };
    return board.save("text");
  });
  return files.join("\n");
}

/**
 * The source itself if the engine opens it as it is. If it is a program's output that the engine would refuse or
 * might misread, then that output in our own notation. `defaultRule` serves for a text that names no rule.
 */
export async function asPattern(
  source: string | Uint8Array,
  rule?: string,
  defaultRule?: string,
): Promise<string | Uint8Array> {
  if (source.length > LONGEST_TEXT) return source;
  const decoded = await decodeSource(source);
  const text = isZip(decoded) || decoded.length > LONGEST_TEXT ? "" : textOf(decoded);
  if (!text.trim() || FILE_HEADER.test(text)) return source;
  return withBoard(async (board) => {
    const byEngine = engineReading(board, text, rule, defaultRule);
    if (byEngine === "sure" && !BLANKS_OR_WORDS.test(text)) return source;
    try {
      const settings = await settingsOf({ rule }, text, defaultRule);
      const found = examine(text, settings, board);
      // The engine knows nothing of cells that are blanks or words.
      const isForeign = found.parse?.tokens.some((token) => token === BLANK || token.length > 2) ?? false;
      const isBetter =
        (byEngine !== "sure" || isForeign) && isRead(found, byEngine === "refused" || isForeign);
      return isBetter ? inOwnNotation(found, settings, board) : source;
    } catch (error) {
      // The engine will give its own reason for refusing the source.
      if (error instanceof VivariumError) return source;
      throw error;
    }
  });
}
