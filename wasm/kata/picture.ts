/** Grids as text, and as pictures in which the wrong cells are marked. */
import type { Offset, RuleInfo } from "../bindings/types.ts";
import { coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { cellAt, type Frame, type Grid, indexOf, partAround, plus, translated, union } from "./grid.ts";
import { toBoard } from "./layouts.ts";
import { characterOf, type Rule } from "./rule.ts";

const decoder = new TextDecoder();
const range = (length: number) => [...Array(length).keys()];

/** A text grid with no title. Each 3D layer is headed by its depth. `symbols` replace the usual ones, by state. */
export function textOf(grid: Grid, rule: RuleInfo, symbols?: string[]): string {
  const {
    corner,
    size: [width, height, depth],
  } = grid;
  const codes = rule.states.map((state) => characterOf(state).charCodeAt(0));
  const text = decoder.decode(translated(grid, codes).cells);
  const between = symbols?.some((symbol) => /\p{L}{2}/u.test(symbol)) ? " " : "";
  const rowAt = (start: number) =>
    symbols
      ? Array.from(grid.cells.subarray(start, start + width), (state) => symbols[state]).join(between)
      : text.slice(start, start + width);
  const layerAt = (z: number) =>
    range(height)
      .map((y) => `${rowAt((z * height + y) * width)}\n`)
      .join("");
  return range(depth)
    .map((z) => (rule.grid === "3d" ? `z = ${corner[2] + z}\n` : "") + layerAt(z))
    .join("\n");
}

/** A cell in a picture: a character, which is a space outside its grid. */
export interface Glyph {
  at: Offset;
  character: string;
  isMarked: boolean;
}

export interface Picture {
  heading: Message;
  /** Each item is a row of cells, or the heading of the layer that follows. */
  rows: (Glyph[] | Message)[];
  /** How many half cells each row is shifted right, so that hexagons look like hexagons. */
  indents: number[];
}

/** A grid, seen through a frame. `nameOfLayer` gives the heading of a layer, and `isMarked` the cells to mark. */
export function pictureOf(
  heading: Message,
  grid: Grid,
  frame: Frame,
  { info, layout, offsetAxis }: Rule,
  nameOfLayer: (z: number) => Message,
  isMarked = (_: Offset) => false,
): Picture {
  const { corner, size } = frame;
  const rowAt = (y: number, z: number, shows = (_: number) => true) =>
    range(size[0]).map((x): Glyph => {
      const at = plus(corner, [x, y, z]);
      const state = info.states[cellAt(grid, at)];
      const character = indexOf(grid, at) < 0 ? " " : state ? characterOf(state) : "?";
      return shows(at[0])
        ? { at, character, isMarked: isMarked(at) }
        : { at, character: " ", isMarked: false };
    });
  // Where it is the columns that are offset, each row takes two lines.
  const isLow = (x: number) => 2 * toBoard(layout, [x, 0, 0])[1] - x > (layout === "even-columns" ? -1 : 0);
  const linesAt = (y: number, z: number) =>
    offsetAxis === 0 ? [rowAt(y, z, (x) => !isLow(x)), rowAt(y, z, isLow)] : [rowAt(y, z)];
  const rows = range(size[2]).flatMap((z) => [
    ...(info.grid === "3d" ? [nameOfLayer(corner[2] + z)] : []),
    ...range(size[1]).flatMap((y) => linesAt(y, z)),
  ]);
  const isSheared = info.grid === "hexagonal" && offsetAxis !== 0;
  const shifts = range(rows.length).map((y) =>
    isSheared ? 2 * toBoard(layout, [0, corner[1] + y, 0])[0] - corner[1] - y : 0,
  );
  return { heading, rows, indents: shifts.map((shift) => shift - Math.min(...shifts)) };
}

/** As much of some grids as can be shown side by side, round a cell. */
export const frameToShow = (grids: Grid[], focus: Offset | null): Frame => {
  const all = grids.reduce<Frame>(union, grids[0] as Grid);
  return partAround(all, focus ?? all.corner, [24, 24, 3]);
};

/** A text grid for people to read, in which hexagons look like hexagons. */
export function drawingOf(grid: Grid, rule: Rule): string {
  if (rule.info.grid !== "hexagonal") return textOf(grid, rule.info);
  const { rows, indents } = pictureOf(coachText.picture.start, grid, grid, rule, coachText.picture.depth);
  return rows
    .map(
      (row, y) =>
        `${" ".repeat(indents[y] ?? 0)}${(row as Glyph[])
          .map(({ character }) => character)
          .join(" ")
          .trimEnd()}\n`,
    )
    .join("");
}
