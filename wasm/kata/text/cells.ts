/**
 * Cuts rows into cells. All the rows of a text follow one pattern:
 *
 *   row = left cell (separator cell)* right
 *
 * Every cell is equally wide, so one pattern covers `.*.`, `0, 1, 0`, `[ ][X][ ]`, `|   | X |   |` and `██  ██`.
 */
import { isDead } from "../symbols.ts";

/** In characters: the widest cell, the longest step from one cell to the next, and the most before or after the cells. */
const [WIDEST_CELL, LONGEST_PITCH, WIDEST_MARGIN] = [4, 12, 10_000];

export interface Notation {
  left: number;
  right: number;
  width: number;
  pitch: number;
  symbols: string[];
}

export const isPunctuation = (character: string) => /[\s,;:|│║┃"'[\]()]/.test(character);

/** The characters that are never part of a cell: no row has another in their place, and they are in every row or are punctuation. */
function decorationOf(rows: string[]): Set<string> {
  const first = new Map<number, string>();
  const varying = new Set<string>();
  for (const row of rows) {
    const other = first.get(row.length) ?? first.set(row.length, row).get(row.length) ?? "";
    for (let x = 0; x < row.length; x++)
      if (row[x] !== other[x]) varying.add(row.charAt(x)).add(other.charAt(x));
  }
  const isFixed = (character: string) =>
    !varying.has(character) &&
    (isPunctuation(character) || (varying.size > 0 && rows.every((row) => row.includes(character))));
  return new Set([...new Set([...first.values()].join(""))].filter(isFixed));
}

/** The symbols of the rows under a notation, or null if some row does not follow it. */
function symbolsUnder(
  { left, right, width, pitch }: Omit<Notation, "symbols">,
  rows: string[],
  isCell: (character: string) => boolean,
  most: number,
): string[] | null {
  const longest = rows.reduce((a, b) => (b.length > a.length ? b : a));
  const [start, end] = [longest.slice(0, left), longest.slice(longest.length - right)];
  const separator = longest.length - right > left + width ? longest.slice(left + width, left + pitch) : "";
  const cellsIn = (text: string) => [...text].filter(isCell).length;
  const isSpacing = separator.includes(" ") || cellsIn(separator) < separator.length;
  // Anything longer than a separator at either end would be more cells, unless it is a space of padding.
  const isEnd = (text: string) =>
    cellsIn(text) <= cellsIn(separator) + Number(pitch > 1 && cellsIn(text.replace(" ", "")) < cellsIn(text));
  if ((pitch > width && !isSpacing) || !isEnd(start) || !isEnd(end)) return null;
  const symbols = new Set<string>();
  for (const row of rows) {
    const past = row.length - right;
    if (past < left + width || (past - left - width) % pitch || !row.startsWith(start) || !row.endsWith(end))
      return null;
    for (let x = left; x < past; x += pitch) {
      symbols.add(row.slice(x, x + width));
      if (symbols.size > most || (pitch > width && x + width < past && !row.startsWith(separator, x + width)))
        return null;
    }
  }
  const characters = [...symbols].flatMap((symbol) => [...new Set(symbol)]);
  const areDistinct =
    new Set(characters).size === characters.length && (symbols.size > 1 || characters.length === 1);
  return areDistinct && characters.every(isCell) ? [...symbols] : null;
}

/** Every notation that all the rows follow, with the widest cells first. `own` are sure to be cells. */
export function notationsOf(all: string[], own: string[], mostSymbols: number): Notation[] {
  const rows = [...new Set(all)];
  const [first = ""] = rows;
  const decoration = decorationOf(rows);
  const isOwn =
    [...decoration].every((character) => character === " " || own.includes(character)) &&
    rows.some((row) => row.includes("."));
  const isCell = (character: string) => !decoration.has(character) || (isOwn && character !== " ");
  const [start, end] = [[...first].findIndex(isCell), [...first].reverse().findIndex(isCell)];
  const found: Notation[] = [];
  if (start < 0 || Math.max(start, end) > WIDEST_MARGIN) return found;
  for (let pitch = LONGEST_PITCH; pitch > 0; pitch--) {
    for (let width = 1; width <= Math.min(pitch, WIDEST_CELL); width++) {
      for (let left = start; left <= start + pitch && found.at(-1)?.pitch !== pitch; left++) {
        const right = end + ((first.length - left - width - end + pitch * LONGEST_PITCH) % pitch);
        const symbols = symbolsUnder({ left, right, width, pitch }, rows, isCell, mostSymbols);
        if (symbols) found.push({ left, right, width, pitch, symbols });
      }
    }
  }
  // A separator that shows says where the cells are. Blanks may be one, if they part two columns of live cells.
  const finest = found.at(-1);
  return found.filter(
    (each) => each === finest || (finest?.pitch === finest?.width && showsPitch(rows, each)),
  );
}

/** Whether two columns show a notation's pitch. Where there is a separator, each must have a live cell. */
function showsPitch(rows: string[], notation: Notation): boolean {
  const { pitch, width, symbols } = notation;
  const counts = symbols.map((symbol) => pitch === width || !isDead(symbol));
  let first: number | undefined;
  return rows.some((row) =>
    cellsOf(row, notation).some((cell, x) => {
      if (counts[cell]) first ??= x;
      return counts[cell] && x !== first;
    }),
  );
}

/** The cells of a row, as indexes in the notation's symbols. */
export function cellsOf(row: string, { left, right, width, pitch, symbols }: Notation): number[] {
  const cells: number[] = [];
  for (let x = left; x < row.length - right; x += pitch) cells.push(symbols.indexOf(row.slice(x, x + width)));
  return cells;
}
