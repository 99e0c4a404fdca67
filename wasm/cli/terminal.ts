/** The coach's pictures and marks on a terminal. */

import type { Glyph, Picture } from "../kata/picture.ts";
import type { Language } from "../messages/message.ts";
import { printable } from "./output.ts";

export function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(process.stdout.isTTY) && TERM !== "dumb";
}

const CODES = { green: "32", red: "31", expected: "30;42", got: "97;41" };

export const painted = (text: string, colour: keyof typeof CODES, inColour: boolean) =>
  inColour ? `\x1b[${CODES[colour]}m${text}\x1b[0m` : text;

/** Wrong cells are in brackets, and in colour too where there is any. */
export function sideBySide(pictures: Picture[], language: Language, inColour: boolean): string {
  const columns = pictures.map(({ heading, rows }, place) => {
    const width = Math.max(
      heading[language].length + 1,
      ...rows.map((row) => (typeof row === "string" ? row.length + 1 : 2 * row.length + 1)),
    );
    const draw = (row: Glyph[]) => {
      const gap = (index: number) =>
        [
          [" ", "["],
          ["]", " "],
        ][Number(row[index - 1]?.isMarked ?? false)]?.[Number(row[index]?.isMarked ?? false)];
      const cell = ({ character, isMarked }: Glyph) =>
        painted(
          printable(character),
          place === pictures.length - 1 ? "got" : "expected",
          inColour && isMarked,
        );
      return `${row.map((glyph, index) => gap(index) + cell(glyph)).join("")}${gap(row.length)}${" ".repeat(width - 2 * row.length - 1)}`;
    };
    return [heading[language], ...rows].map((row) =>
      typeof row === "string" ? ` ${printable(row)}`.padEnd(width) : draw(row),
    );
  });
  return (columns[0] ?? [])
    .map(
      (_, row) =>
        `${columns
          .map((lines) => lines[row])
          .join("   ")
          .trimEnd()}\n`,
    )
    .join("");
}
