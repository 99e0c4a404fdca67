/** Draws the coach's grids on a terminal. */
import { stripVTControlCharacters, styleText } from "node:util";
import type { Glyph, Picture } from "../kata/picture.ts";
import { say } from "./language.ts";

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
export function sideBySide(pictures: Picture[], inColour: boolean): string {
  const columns = pictures.map(({ heading, rows, indents }, place) => {
    const style = place === pictures.length - 1 ? PRINTED : EXPECTED;
    const draw = (row: Glyph[]) =>
      row
        .map(
          (glyph, x) =>
            gapBetween(row[x - 1], glyph) + painted(glyph.character, style, inColour && glyph.isMarked),
        )
        .join("") + gapBetween(row.at(-1));
    const lines = [heading, ...rows].map((row, y) =>
      Array.isArray(row) ? " ".repeat(indents[y - 1] ?? 0) + draw(row) : ` ${say(row)}`,
    );
    const widths = lines.map((line) => stripVTControlCharacters(line).length);
    return lines.map((line, y) => line + " ".repeat(Math.max(...widths) - (widths[y] ?? 0)));
  });
  const lineAt = (row: number) => columns.map((lines) => lines[row]).join("   ");
  return (columns[0] ?? []).map((_, row) => `${lineAt(row).trimEnd()}\n`).join("");
}
