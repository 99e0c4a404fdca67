/** Data as programming languages print it. Each row of a nested list is put on a line of its own. */
import { BREAK, hasWord, type Line, linesOf, WRAP } from "./lines.ts";

/** A value in a wrapper that says nothing more: `<State.DEAD: 0>`, `Optional(true)`, `{true}`, `Cell(state=DEAD)`. */
const WRAPPED =
  /<\w+\.(\w+): [^<>\n]*>|\b(?:Optional|Some|np\.\w+)\((-?\w+)\)|\{(true|false)\}|(?:\b\w{1,20} ?)?[([{]\s*["']?(?:(?:is_?)?(?:alive|vivante?)|state|status|[eé]tat)["']? ?[=:] ?["']?([\p{L}.]+|[01])["']?,?\s*[)\]}]/giu;
/** A list with no list in it, or else one bracket. */
const LIST_OR_BRACKET = /[([{]\|?([^()[\]{}]*?)\|?[)\]}]|[()[\]{}]/g;
const BRACKET = /[()[\]{}]/g;

export const unwrapped = (text: string) => text.replace(WRAPPED, "$1$2$3$4");

/** Joins a row that was wrapped over several lines, as by `console.log`, NumPy and indented JSON. */
function withRowsJoined(text: string): string {
  return text.replace(/[([{][^()[\]{}\n]*\n[^()[\]{}]*[)\]}]/g, (list, index: number) => {
    const isInner = /[[\]]\s*$/.test(text.slice(Math.max(0, index - 40), index));
    const holdsRows = /["'][^\p{L}\s,]{3}|["'][^"'\s,]*\.[^"']*["']/u.test(list);
    return (isInner || /,\s*\n/.test(list)) && !holdsRows ? list.replaceAll("\n", WRAP) : list;
  });
}

/** Cuts up a board that is written on one line, with `/`, `;` or quotes between its rows. */
function unfolded(line: Line): Line | Line[] {
  for (const separator of [/\/|\\n/, /["'], ?["']/, /; /]) {
    const [first = "", ...rows] = line.text.split(separator);
    const [last = "", width = rows[0]?.length ?? 0] = [rows.pop()];
    const isRow = (row: string) => row.length === width && !hasWord(row);
    const all = [first.slice(-width), ...rows, last.slice(0, width)];
    if (width > 2 && all.every(isRow))
      return [first.slice(0, -width) || BREAK, ...all, last.slice(width) || BREAK].map((text) => ({
        ...line,
        text,
      }));
  }
  return line;
}

/** The lines of a text, with each row of a nested list between bars, and a break for each outer bracket. */
export function withRowsOnLines(text: string): Line[] {
  let depth = 0;
  const source = text.replace(/(?:<\/?t[rd]>)+/g, "|");
  if (!/[([{/\\;"']/.test(source)) return linesOf(source);
  const lines = linesOf(withRowsJoined(source)).flatMap((line) => {
    if (!/[()[\]{}/\\;"']/.test(line.text)) return line;
    const parts: string[] = [];
    let end = 0;
    const addBetween = (between: string) => {
      const brackets =
        between.replace(LIST_OR_BRACKET, (found) => (found.length > 1 ? "" : found)).match(BRACKET) ?? [];
      if (brackets.length > 0) parts.push(between, ...brackets.map(() => BREAK));
    };
    for (const { 0: found, 1: inside, index } of line.text.matchAll(LIST_OR_BRACKET)) {
      if (inside === undefined) depth = Math.max(0, depth + ("([{".includes(found) ? 1 : -1));
      // A list of one item is a row only among other lists. Otherwise it is a cell, as in `[ ][X]`.
      const isRow =
        inside !== undefined &&
        (/\S[\s,;]+\S/.test(inside) ||
          /^,|,\s*$/.test(line.text[index + found.length] === "," ? "," : line.text.slice(end, index)));
      if (depth === 0 || !isRow) continue;
      addBetween(line.text.slice(end, index));
      parts.push(`|${inside.replace(/,\s*$/, "").replace(/\s\s+/g, " ").trim()}|`);
      end = index + found.length;
    }
    if (end === 0)
      return /^[\s,;|]*[()[\]{}][\s,;]*$/.test(line.text) ? { ...line, text: BREAK } : unfolded(line);
    addBetween(line.text.slice(end));
    return parts.map((text) => ({ ...line, text }));
  });
  // A bracket that is still open at the end closes no grid.
  while (depth > 0 && lines.at(-1)?.text.trim() === "") lines.pop();
  return lines;
}
