/** Draws the coach's grids on a terminal. */
import { styleText } from "node:util";
import type { Language } from "../kata/language.ts";
import type { Glyph, Picture } from "../kata/picture.ts";
import { printable } from "./output.ts";

export function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(process.stdout.isTTY) && TERM !== "dumb";
}

type Style = Parameters<typeof styleText>[0];

const EXPECTED: Style = ["black", "bgGreen"];
const PRINTED: Style = ["whiteBright", "bgRed"];

export const painted = (text: string, style: Style, inColour: boolean) =>
  inColour ? styleText(style, text, { validateStream: false }) : text;

/** What stands between two cells: a bracket where a run of wrong cells starts or ends, and otherwise a space. */
function gapBetween(left?: Glyph, right?: Glyph): string {
  if (left?.isMarked) return right?.isMarked ? " " : "]";
  return right?.isMarked ? "[" : " ";
}

/** Grids in columns, the last being what the program printed. Wrong cells are in brackets, and may be coloured. */
export function sideBySide(pictures: Picture[], language: Language, inColour: boolean): string {
  const columns = pictures.map(({ heading, rows }, place) => {
    const width = Math.max(
      heading[language].length + 1,
      ...rows.map((row) => (typeof row === "string" ? row.length + 1 : 2 * row.length + 1)),
    );
    const style = place === pictures.length - 1 ? PRINTED : EXPECTED;
    const draw = (row: Glyph[]) => {
      const cells = row.map(
        (glyph, x) =>
          gapBetween(row[x - 1], glyph) +
          painted(printable(glyph.character), style, inColour && glyph.isMarked),
      );
      return cells.join("") + gapBetween(row.at(-1)) + " ".repeat(width - 2 * row.length - 1);
    };
    return [heading[language], ...rows].map((row) =>
      typeof row === "string" ? ` ${printable(row)}`.padEnd(width) : draw(row),
    );
  });
  const lineAt = (row: number) => columns.map((lines) => lines[row]).join("   ");
  return (columns[0] ?? []).map((_, row) => `${lineAt(row).trimEnd()}\n`).join("");
}
