/**
 * The grammar of printed text. It looks only at the text's structure, so that knowing the rule cannot lead it to
 * drop a wrong row, and it gives the few parses that the structure allows:
 *
 *   text  = (gap grid)* gap          a gap is titles, prompts, rules and blank lines      titles.ts
 *   grid  = block (gap block)* | list   several blocks are the layers of a 3D grid        stacks.ts, lists.ts
 *   block = row (gap? row)*          a gap inside is lighter than those between blocks    blocks.ts
 *   line  = prefix? number? row number?                                                   margins.ts, rows.ts
 *   row   = left cell (separator cell)* right                                             cells.ts
 */
import { coachText } from "../../messages/index.ts";
import type { Message } from "../../messages/message.ts";
import { attempt, Unreadable } from "../limits.ts";
import type { Settings } from "../settings.ts";
import { LEAST_ROWS } from "./blocks.ts";
import { unwrapped } from "./data.ts";
import { drawnIn } from "./drawn.ts";
import { Aliases, shapeOf, shownBy } from "./lines.ts";
import { listsIn } from "./lists.ts";
import type { Parse } from "./parse.ts";
import { divisorsOf, withCuts, withLayersStacked } from "./stacks.ts";
import { titleOf } from "./titles.ts";

/** How NumPy and pandas shorten a row or a table, and Node and Elixir a list. */
const ELLIPSIS =
  /(?:\w\.?,? +){2}(?:\.\.\.|…),?(?: +\w+\.?,?){2}|\.\.\. \d+ more items?|[)\]}],?\s+(?:\.\.\.|…),?\s*[[)\]}]/;
/** Half blocks, quarter blocks and Braille, in which one character shows several cells. */
const MOSAIC = /[▀▄▌▐\u2596-\u259f\u2801-\u28ff]/g;
/** The words of a failed test's output. It is refused, because its two grids are not successive generations. */
const COMPARISON = [
  /^[^\w\n]{0,20}(?:expected|want(?:ed)?|attendue?)\b/im,
  /^[^\w\n]{0,20}(?:actual|got|received|but was|obtenue?|reçue?)(?!\p{L})/imu,
];

/** Whether grids of a single row or column are more likely to be the rows of one board, or to have lost their line breaks. */
function mayBeFlattened({ form, grids, tokens }: Parse): boolean {
  const isArea = (length: number) =>
    divisorsOf(length, LEAST_ROWS).some((side) => length / side >= LEAST_ROWS);
  const isThin =
    form !== "listed" && grids.every(({ size: [width, height] }) => Math.min(width, height) === 1);
  const mayBeDoubleSpaced = grids[0]?.size[1] === 1 && grids[1]?.gap.join("") === "";
  return (
    isThin &&
    (mayBeDoubleSpaced ||
      grids.some(({ cells }) => isArea(cells.length)) ||
      !tokens.every((token) => /^[.*01]$/.test(token)))
  );
}

function doubtAbout(parse: Parse, { rule }: Settings): Message | undefined {
  const hasTwoTitles = (line: string) => {
    const title = titleOf(line);
    return title && shapeOf(titleOf(line.slice(title.end))?.name ?? "") === shapeOf(title.name);
  };
  if (parse.grids[0]?.gap.some(hasTwoTitles)) return coachText.doubt.oneGeneration;
  if (parse.pictured && rule.grid === "square") return coachText.doubt.hexagons;
  return mayBeFlattened(parse) ? coachText.doubt.flattened : parse.doubt;
}

function parsesOf(source: string, settings: Settings, keepsColours: boolean): Parse[] {
  const { rule, symbols } = settings;
  const aliases = new Aliases();
  const text = unwrapped(shownBy(source, aliases, keepsColours));
  if (/\.\.\.[ ,\n)\]}]|…/.test(text) && ELLIPSIS.test(text)) throw new Unreadable(coachText.doubt.shortened);
  if (new Set(text.match(MOSAIC)).size + Number(text.includes("█")) > 1 && text.search(MOSAIC) >= 0)
    throw new Unreadable(coachText.doubt.mosaic);
  const lists = /\d/.test(text) ? attempt(() => listsIn(text, rule)) : null;
  const list = lists instanceof Unreadable ? null : lists;
  // A size looks like a list of one cell, and a list like a narrow grid. The one that explains more lines is meant.
  const isSure =
    list &&
    list.grids.length > 1 &&
    2 * list.lineCount >= text.split("\n").length - 1 &&
    list.grids.some(({ size }) => Math.max(...size) > rule.states.length);
  const drawn = isSure
    ? []
    : attempt(() => drawnIn(text, rule, aliases, Math.max(rule.states.length, symbols.size + 1)));
  if (drawn instanceof Unreadable && (list?.grids.length ?? 0) < 2) throw drawn;
  const drawings = drawn instanceof Unreadable ? [] : drawn;
  if (lists instanceof Unreadable && drawings.length === 0) throw lists;
  const [first] = drawings;
  const hasManyDigits = (first?.tokens.filter((token) => /\d/.test(token)).length ?? 0) > rule.states.length;
  return (list && (list.lineCount >= (first?.lineCount ?? 0) || hasManyDigits) ? [list] : drawings).map(
    (parse) => {
      const tokens = parse.tokens.map((token) => aliases.restore(token));
      const doubt = doubtAbout({ ...parse, tokens }, settings);
      return { ...parse, tokens, doubt, trust: doubt ? "far-fetched" : parse.trust };
    },
  );
}

/** The parses of a text, likeliest first. There is at least one. */
export function read(source: string, settings: Settings): Parse[] {
  if (COMPARISON.every((words) => words.test(source))) throw new Unreadable(coachText.doubt.comparison);
  const kindsIn = (parses: Parse[] | Unreadable) =>
    parses instanceof Unreadable ? 0 : (parses[0]?.tokens.length ?? 0);
  let parses = attempt(() => parsesOf(source, settings, false));
  // Colours on the terminal count only if they tell more kinds of cell apart, and no more than the rule has.
  const coloured =
    kindsIn(parses) < settings.rule.states.length && /\[[\d;]*[1-9][\d;]*m/.test(source)
      ? attempt(() => parsesOf(source, settings, true))
      : [];
  if (kindsIn(coloured) > kindsIn(parses) && kindsIn(coloured) <= settings.rule.states.length)
    parses = coloured;
  if (parses instanceof Unreadable) throw parses;
  if (parses.length === 0) throw new Unreadable(coachText.doubt.noGrid);
  // A symbol that the learner names also says how wide a cell is.
  const named = parses.filter(({ tokens }) => tokens.some((token) => settings.symbols.get(token)));
  return (named.length > 0 ? named : parses).flatMap(
    settings.rule.grid === "3d" ? withLayersStacked : withCuts,
  );
}
