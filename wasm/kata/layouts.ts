/** How a program stores its board in rows and columns. Only hexagons leave it a choice. */
import type { Offset, RuleInfo } from "../bindings/types.ts";
import { minus, plus, same } from "./grid.ts";
import type { Message } from "./language.ts";

export type LayoutName =
  "leaning-left" | "leaning-right" | "odd-rows" | "even-rows" | "odd-columns" | "even-columns";

export interface Layout {
  name: LayoutName;
  /** A printed place, as the engine stores it. */
  toBoard(at: Offset): Offset;
  /** The offsets of a cell's neighbours, by `parityOf` the cell, in the order of the rule's own. */
  neighbours: Offset[][];
}

export const parityOf = (x: number, y: number) => (x & 1) + 2 * (y & 1);

/** Rows and columns are numbered from 0 in the names, as programs do. */
export const LAYOUTS: Record<LayoutName, { words: Message; toBoard: Layout["toBoard"] }> = {
  "leaning-left": {
    words: {
      en: "each row half a cell left of the one above",
      fr: "chaque ligne une demi-cellule à gauche de la précédente",
    },
    toBoard: (at) => at,
  },
  "leaning-right": {
    words: {
      en: "each row half a cell right of the one above",
      fr: "chaque ligne une demi-cellule à droite de la précédente",
    },
    toBoard: ([x, y, z]) => [x + y, y, z],
  },
  "odd-rows": {
    words: { en: "rows 2, 4, 6… shifted right", fr: "lignes 2, 4, 6… décalées à droite" },
    toBoard: ([x, y, z]) => [x + ((y + 1) >> 1), y, z],
  },
  "even-rows": {
    words: { en: "rows 1, 3, 5… shifted right", fr: "lignes 1, 3, 5… décalées à droite" },
    toBoard: ([x, y, z]) => [x + (y >> 1), y, z],
  },
  "odd-columns": {
    words: { en: "columns 2, 4, 6… shifted down", fr: "colonnes 2, 4, 6… décalées vers le bas" },
    toBoard: ([x, y, z]) => [x, y + ((x + 1) >> 1), z],
  },
  "even-columns": {
    words: { en: "columns 1, 3, 5… shifted down", fr: "colonnes 1, 3, 5… décalées vers le bas" },
    toBoard: ([x, y, z]) => [x, y + (x >> 1), z],
  },
};

/** The engine's own. */
export const NATIVE: LayoutName = "leaning-left";

export function layoutOf(name: LayoutName, rule: RuleInfo): Layout {
  const { toBoard } = LAYOUTS[name];
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx): Offset => [dx, dy, 0]));
  const neighbours = [0, 1, 2, 3].map((parity) => {
    const cell: Offset = [parity & 1, parity >> 1, 0];
    const stored = (offset: Offset) =>
      around.find((each) => same(minus(toBoard(plus(cell, each)), toBoard(cell)), offset));
    return rule.neighbours.map((offset) => (name === NATIVE ? offset : (stored(offset) ?? offset)));
  });
  return { name, toBoard, neighbours };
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
