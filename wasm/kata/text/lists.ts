/** Boards that are printed as lists of their cells: pairs of numbers or records, with or without states. */
import type { Offset, RuleInfo } from "../../bindings/types.ts";
import { coachText } from "../../messages/index.ts";
import { type Cell, gridOf } from "../grid.ts";
import { BLANK, isDead, LISTED } from "../symbols.ts";
import { CLOSING_BRACKET, type Parse } from "./parse.ts";
import { CLOCK, titleOf } from "./titles.ts";

const NUMBER = "(-?(?:0|[1-9]\\d{0,8}))(?:\\.0)?(?!\\d|\\.\\d)";
const NAME = `["']?(\\p{L}[\\p{L}_]{0,9})["']?\\s*(?:=>|[=:])\\s*["']?`;
const STATE = `["':]?([\\p{L}\\d*+#_.\\ue000-\\uf8ff]+)["']?`;
/** The numbers of a board's frame, which look like a cell's. */
const FRAME =
  /\b(?:size|taille|dimensions?|shape|bounds|bornes|origine?|offset)["']?[\s=:]*(?:[([{][^()[\]{}]{3,40}[)\]}](?:\W{1,4}(?:to|à)\W\([^()]{3,20}\))?|\d+, ?\d+)|["']?width["']?[=:] ?\d+, ?["']?height["']?[=:] ?\d+/gi;
const EMPTY_LIST = /(\[\s*\]|\{\s*\}|\(\s*\))/;

/** The ways to write one cell. Each captures a name and a number for each axis, and then a state's name and value. */
function patternsFor(dimensions: number, hasStates: boolean): RegExp[] {
  const numbers = (comma: string, name = `(?:${NAME})?`) =>
    Array(dimensions)
      .fill(name + NUMBER)
      .join(comma);
  const field = `(?:["']?\\s*[,;]?\\s*${NAME}${STATE})?`;
  const inside = hasStates ? `(?:\\s*[,;]\\s*(?:${NAME})?${STATE})?` : field;
  const after = `(?: *(?:=>|->|[=:]|is\\b|est\\b) *${STATE}(?![,;] ?-?\\d)| ?(\\p{L}+|[*+])(?= *(?:[,;]|$)))?`;
  return [
    `[([{<]\\s*${numbers("(?:\\s*[,;|@]\\s*|\\s+(?:\\. )?)")}${inside},?\\s*[)\\]}>]${after}`,
    `${numbers(`["']?\\s*[,;]?\\s*`, NAME)}(?:["']?[ ,;]*${NAME}(?=\\p{L})${STATE})?`,
    ...[...",;/:"].map((comma) => `(?<![\\w,.:-])${numbers(comma, "()")}(?![,:/]?\\d)()()["']?${after}`),
    `(?<=["'])${numbers("[-_| ]", "()")}["']()()${after}`,
    `(?<=^[^\\w\\n-]{0,20}|\\b\\p{Lu}\\p{L}* )${numbers("(?: *[,;|│] *|[ \\t]+)", "()")}()${hasStates ? `(?:[ ,]+${STATE})?` : "()"}(?=[ |│]*$|[,\\]]\\s*(?:\\p{L}|$))`,
  ].map((source) => new RegExp(source, "gmu"));
}

/** What is left of a gap's brackets once those that close themselves are gone. */
function unpaired(gap: string): string {
  const rest = gap.replace(/[([{][^()[\]{}]*[)\]}]/g, "");
  return rest === gap ? gap.replace(/[^()[\]{}]/g, "") : unpaired(rest);
}

const newlinesIn = (gap: string) => gap.split(/[\n\f]/).length - 1;
const greatestDivisor = (a: number, b: number): number => (b === 0 ? Math.abs(a) : greatestDivisor(b, a % b));

/** Null unless the text has lists, each of which names a cell only once. */
export function listsIn(source: string, rule: RuleInfo): Parse | null {
  const [dimensions, hasStates] = [rule.grid === "3d" ? 3 : 2, rule.states.length > 2];
  const text = source
    .replace(new RegExp(`^[^\\d\\n]{0,30}(?:\\d\\d)?(?:${CLOCK.source})+(?=\\D)`, "gm"), (start) =>
      /\d:\d\d:|\d-\d/.test(start) ? "" : start,
    )
    .replace(FRAME, "")
    .replace(/^.*\d\/\d.*$/gm, (line) =>
      titleOf(line) ? line.replace(/(\d)\/(\d+)(?!.*\d\/)/, "$1") : line,
    );
  const sample = text.slice(0, 20_000);
  const patterns = patternsFor(dimensions, hasStates);
  const counts = patterns.map((pattern) => sample.match(pattern)?.length ?? 0);
  // The sample may end inside the brackets of one cell.
  const pattern =
    patterns[
      counts.findIndex((count) => count >= Math.max(1, Math.max(...counts) - Number(sample !== text)))
    ];
  if (!pattern) return null;

  const matches = [...text.matchAll(pattern)];
  const gaps = [...matches, null].map((match, index) => {
    const before = matches[index - 1];
    return text.slice(before ? before.index + before[0].length : 0, match?.index);
  });
  // Cells that are records have brackets of their own between them, and may take a line or several each.
  const inner = gaps.slice(1, -1);
  const least = (measure: (gap: string) => number) =>
    inner.reduce((most, gap) => Math.min(most, measure(gap)), Number.POSITIVE_INFINITY);
  const [fewestBrackets, fewestLines] = [least((gap) => unpaired(gap).length), least(newlinesIn)];
  const tokens = [BLANK];
  const lists: { cells: Cell[]; gap: string[] }[] = [];
  let [generation, doubt] = [undefined as bigint | undefined, undefined as Parse["doubt"]];
  const addEmptyLists = (gap: string) => {
    const parts = gap.split(EMPTY_LIST);
    for (let at = 0; at < parts.length - 1; at += 2)
      lists.push({ cells: [], gap: parts[at]?.split("\n") ?? [] });
    return parts.at(-1)?.split("\n") ?? [];
  };
  matches.forEach((match, index) => {
    const gap = gaps[index] ?? "";
    const [before, title] = [generation, titleOf(gap)?.number];
    generation = title ?? generation;
    const hasMoreLines = newlinesIn(gap) > fewestLines && !/^[^\n]*,\s*\n/.test(gap);
    const startsList =
      index === 0 || generation !== before || unpaired(gap).length > fewestBrackets || hasMoreLines;
    if (startsList) lists.push({ gap: addEmptyLists(gap), cells: [] });
    // Generations are on different lines, and a number between two cells of a line is a field that was not understood.
    if (index > 0 && newlinesIn(gap) === 0 && (startsList || /\d/.test(gap)))
      doubt = coachText.doubt.otherFields;
    const at: Offset = [0, 0, 0];
    for (let axis = 0; axis < dimensions; axis++) {
      const named = ["x", "y", "z"].indexOf(match[1 + 2 * axis]?.toLowerCase() ?? "");
      at[named < 0 ? axis : named] = Number(match[2 + 2 * axis]);
    }
    if (match[1] && match[1] === match[3]) doubt = coachText.doubt.otherFields;
    const [name, ...values] = match.slice(1 + 2 * dimensions);
    const state =
      values.find(Boolean)?.replace(/(?<=\w)\.$/, "") ??
      /\b(dead|morte?)\b[^\n\d]*$/i.exec(gap)?.[1] ??
      LISTED;
    // Under any other name, `true` might mean the opposite.
    if (name && !hasStates && !/alive|vivant|state|status|[eé]tat|val/i.test(name))
      doubt = coachText.doubt.otherFields;
    const token = isDead(state) ? BLANK : hasStates ? state : LISTED;
    if (!tokens.includes(token)) tokens.push(token);
    lists.at(-1)?.cells.push([at, tokens.indexOf(token)]);
  });
  const after = addEmptyLists(gaps.at(-1) ?? "");
  // A list whose bracket is never closed was cut short.
  const endsInBracket = /^[)\]}]/.test(unpaired(gaps.at(-1) ?? ""));
  const isCutShort = /[([{]$/.test(unpaired(gaps[0] ?? "")) && !endsInBracket && lists.length > 1;
  if (isCutShort) lists.pop();
  // A size such as "(10, 10)" above the lists is no generation.
  const [first, second] = lists;
  if (first?.cells.length === 1 && (second?.cells.length ?? 0) > 1 && !titleOf(first.gap.join(" ")))
    lists.shift();
  if (
    tokens.length > rule.states.length + 1 ||
    lists.some(({ cells }) => new Set(cells.map(([at]) => at.join())).size < cells.length)
  )
    return null;

  const places = lists.flatMap(({ cells }) => cells.map(([at]) => at));
  const pitch = places
    .flatMap((at) => at.map((along, axis) => along - (places[0]?.[axis] ?? 0)))
    .reduce(greatestDivisor, 0);
  // Cells that never touch die at once, so a pattern of them that lives on is in other units.
  const isDoubled = rule.grid === "hexagonal" && new Set(places.map(([x, y]) => (x + y) & 1)).size === 1;
  if ((pitch > 2 || isDoubled) && (second?.cells.length ?? 0) > 0) doubt = coachText.doubt.pixels;
  const isHeading = (cell?: Cell) =>
    cell &&
    lists.every(
      ({ cells }) =>
        String(cells[0]) === String(cell) &&
        cells.slice(1).every(([at]) => Math.max(...at) < Math.max(...cell[0])),
    );
  if (places.length !== 2 * lists.length && isHeading(lists[0]?.cells[0]))
    doubt = coachText.doubt.otherFields;
  return {
    tokens,
    grids: lists.map(({ cells, gap }) => ({ ...gridOf(cells.filter(([, token]) => token > 0)), gap })),
    isCutShort,
    after: isCutShort || endsInBracket ? [CLOSING_BRACKET, ...after] : after.slice(1, -1),
    form: "listed",
    trust: "settled",
    doubt,
    lineCount:
      gaps.slice(1, -1).filter(newlinesIn).length +
      1 +
      matches.reduce((sum, [cell]) => sum + newlinesIn(cell), 0),
  };
}
