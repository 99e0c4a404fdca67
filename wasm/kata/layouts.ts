/** How a program stores its board in rows and columns. Only hexagons leave it a choice. */
import type { Offset } from "../bindings/types.ts";

/** Each turns a place in the program's rows and columns into the engine's. The names count from 0, as programs do. */
export const LAYOUTS = {
  "leaning-left": (at) => at,
  "leaning-right": ([x, y, z]) => [x + y, y, z],
  "odd-rows": ([x, y, z]) => [x + ((y + 1) >> 1), y, z],
  "even-rows": ([x, y, z]) => [x + (y >> 1), y, z],
  "odd-columns": ([x, y, z]) => [x, y + ((x + 1) >> 1), z],
  "even-columns": ([x, y, z]) => [x, y + (x >> 1), z],
} satisfies Record<string, (at: Offset) => Offset>;

export type LayoutName = keyof typeof LAYOUTS;

/** The engine's own. */
export const NATIVE: LayoutName = "leaning-left";

export const toBoard = (layout: LayoutName, at: Offset): Offset => LAYOUTS[layout](at);

/** A layout only slides rows or columns along themselves, so sliding them back as far undoes it. */
export function fromBoard(layout: LayoutName, at: Offset): Offset {
  const [x, y] = toBoard(layout, at);
  return [2 * at[0] - x, 2 * at[1] - y, at[2]];
}

/** The layout that the indentation of a grid's rows pictures, if any. */
export function layoutShownBy(indents: number[]): LayoutName | undefined {
  const signs = indents.slice(1).map((indent, row) => Math.sign(indent - (indents[row] ?? 0)));
  const [first = 0] = signs;
  if (first === 0 || signs.length < 2) return undefined;
  if (signs.every((sign) => sign === first)) return first < 0 ? "leaning-left" : "leaning-right";
  const alternates = signs.every((sign, row) => sign === (row % 2 ? -first : first));
  return alternates ? (first > 0 ? "odd-rows" : "even-rows") : undefined;
}
