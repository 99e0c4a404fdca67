/** Small dense grids, as they go to and from the judge. A flat grid is one layer deep. */
import type { CellList, Offset } from "../bindings/types.ts";
import { coachText } from "../messages/index.ts";
import { MOST_CELLS, Unreadable } from "./limits.ts";

export type Axis = 0 | 1 | 2;

export interface Frame {
  corner: Offset;
  size: Offset;
}

export interface Grid extends Frame {
  /** Row by row, then layer by layer. */
  cells: Uint8Array;
}

export const ORIGIN: Offset = [0, 0, 0];

export const perAxis = (value: (axis: Axis) => number): Offset => [value(0), value(1), value(2)];
export const plus = (a: Offset, b: Offset): Offset => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Offset, b: Offset): Offset => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const same = (a: Offset, b: Offset) => a[0] === b[0] && a[1] === b[1] && a[2] === b[2];
export const volumeOf = ({ size }: Frame) => size[0] * size[1] * size[2];
/** The first place past the frame on each axis. */
export const endOf = ({ corner, size }: Frame) => plus(corner, size);
export const between = (corner: Offset, end: Offset): Frame => ({ corner, size: minus(end, corner) });
export const widened = (frame: Frame, by: Offset) => between(minus(frame.corner, by), plus(endOf(frame), by));

export function union(a: Frame, b: Frame): Frame {
  if (!volumeOf(a) || !volumeOf(b)) return volumeOf(a) ? a : b;
  const corner = perAxis((axis) => Math.min(a.corner[axis], b.corner[axis]));
  return between(
    corner,
    perAxis((axis) => Math.max(endOf(a)[axis], endOf(b)[axis])),
  );
}

/** The part of a frame that is at most `size` large, and as nearly centred on `middle` as it can be. */
export function partAround(frame: Frame, middle: Offset, size: Offset): Frame {
  const corner = perAxis((axis) =>
    Math.max(frame.corner[axis], Math.min(middle[axis] - (size[axis] >> 1), endOf(frame)[axis] - size[axis])),
  );
  return { corner, size: perAxis((axis) => Math.min(size[axis], frame.size[axis])) };
}

export function emptyGrid({ corner, size }: Frame = { corner: ORIGIN, size: ORIGIN }): Grid {
  if (volumeOf({ corner, size }) > MOST_CELLS) throw new Unreadable(coachText.limit.cells);
  return { corner, size, cells: new Uint8Array(volumeOf({ corner, size })) };
}

/** Gives -1 outside the frame. */
export function indexOf({ corner, size }: Frame, at: Offset): number {
  const [x, y, z] = minus(at, corner);
  const isInside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2];
  return isInside ? x + size[0] * (y + size[1] * z) : -1;
}

export const cellAt = (grid: Grid, at: Offset) => grid.cells[indexOf(grid, at)] ?? 0;

export type Cell = [at: Offset, value: number];

const placeOf = ({ corner, size: [width, height] }: Frame, index: number) =>
  plus(corner, [index % width, Math.floor(index / width) % height, Math.floor(index / width / height)]);

/** The cells that are not 0. */
export function cellsOf(grid: Grid): Cell[] {
  const found: Cell[] = [];
  for (const [index, value] of grid.cells.entries()) if (value) found.push([placeOf(grid, index), value]);
  return found;
}

/** A grid of those cells that lie in a frame, which is by default the smallest round them all. */
export function gridOf(cells: Cell[], frame?: Frame): Grid {
  const grid = emptyGrid(
    frame ?? cells.reduce<Frame>((all, [corner]) => union(all, { corner, size: [1, 1, 1] }), emptyGrid()),
  );
  for (const [at, value] of cells) grid.cells[indexOf(grid, at)] = value;
  return grid;
}

/** The same cells seen through another frame, which is by default the smallest round them. */
export function reframed(grid: Grid, frame?: Frame): Grid {
  if (!frame) return gridOf(cellsOf(grid));
  const { corner, size, cells } = emptyGrid(frame);
  return { corner, size, cells: cells.map((_, index) => cellAt(grid, placeOf(frame, index))) };
}

export const sameCells = (a: Grid, b: Grid) =>
  same(a.size, b.size) && a.cells.every((value, index) => value === b.cells[index]);

/** Replaces each value by its entry in a table. */
export const translated = ({ corner, size, cells }: Grid, table: ArrayLike<number>): Grid => ({
  corner,
  size,
  cells: cells.map((value) => table[value] ?? 0),
});

export const toPoint = ([x, y, z]: Offset) => ({ x: BigInt(x), y: BigInt(y), z: BigInt(z) });

/** Cells as the engine takes them. */
export const toCellList = (cells: Cell[]): CellList => ({
  origin: toPoint(ORIGIN),
  cells: Int32Array.from(cells.flatMap(([at, state]) => [...at, state])),
});
