/** Grids as text, alone or side by side. */
import type { Offset, RuleInfo } from "../bindings/types.ts";
import { characterOf } from "./characters.ts";
import {
  between,
  cellAt,
  endOf,
  type Frame,
  type Grid,
  indexOf,
  NO_FRAME,
  perAxis,
  placeOf,
  translated,
  union,
  volumeOf,
} from "./grid.ts";
import type { Message } from "./language.ts";

const decoder = new TextDecoder();

/** `draw` gets each row as a range of the frame's cells. Layers are headed by their depth. */
function rowsOf<Row>(
  { corner, size: [width, height, depth] }: Frame,
  isDeep: boolean,
  draw: (start: number, end: number) => Row,
) {
  const rows: (Row | string)[] = [];
  for (let z = 0; z < depth; z++) {
    if (isDeep) rows.push(...(z > 0 ? [""] : []), `z = ${corner[2] + z}`);
    for (let row = z * height; row < (z + 1) * height; row++) rows.push(draw(row * width, (row + 1) * width));
  }
  return rows;
}

/** A text grid with no title. */
export function textOf(grid: Grid, rule: RuleInfo): string {
  const codes = new Uint8Array(256).fill("?".charCodeAt(0));
  codes.set(rule.states.map((state) => characterOf(state).charCodeAt(0)));
  const text = decoder.decode(translated(grid, codes).cells);
  return rowsOf(grid, rule.grid === "3d", (start, end) => text.slice(start, end))
    .map((row) => `${row}\n`)
    .join("");
}

/** A cell in a picture: a character, which is a space outside its grid. */
export interface Glyph {
  character: string;
  isMarked: boolean;
}

export interface Picture {
  heading: Message;
  /** A string is the heading of a layer. */
  rows: (Glyph[] | string)[];
  /** How many half cells each row is shifted to the right. */
  indents: number[];
}

const LARGEST_PICTURE: Offset = [24, 24, 9];

/** The same part of several grids, with some cells marked: all of them, or what fits round `focus`. */
export function picturesOf(
  grids: [Message, Grid, marks: Offset[]][],
  focus: Offset | undefined,
  rule: RuleInfo,
): Picture[] {
  const all = grids.reduce<Frame>((frame, [, grid]) => union(frame, grid), NO_FRAME);
  const most =
    rule.grid === "3d" ? perAxis((axis) => (axis === 2 ? 3 : LARGEST_PICTURE[axis])) : LARGEST_PICTURE;
  const corner = perAxis((axis) => {
    const centred = (focus ?? all.corner)[axis] - (most[axis] >> 1);
    return Math.max(all.corner[axis], Math.min(centred, endOf(all)[axis] - most[axis]));
  });
  const frame = between(
    corner,
    perAxis((axis) => Math.min(endOf(all)[axis], corner[axis] + most[axis])),
  );
  const characters = rule.states.map(characterOf);
  return grids.map(([heading, grid, marks]) => {
    const marked = new Set(marks.map((at) => indexOf(frame, at)));
    const glyphs = Array.from({ length: volumeOf(frame) }, (_, index): Glyph => {
      const at = placeOf(frame, index);
      return {
        character: indexOf(grid, at) < 0 ? " " : (characters[cellAt(grid, at)] ?? "?"),
        isMarked: marked.has(index),
      };
    });
    const rows = rowsOf(frame, rule.grid === "3d", (start, end) => glyphs.slice(start, end));
    return { heading, rows, indents: rows.map(() => 0) };
  });
}
