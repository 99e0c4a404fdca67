/** Printed grids as small plain values, with places counted from the first grid's corner. */
import type { Box, CellList, Offset, Point, PrintedGeneration } from "../types.ts";

export interface Cell {
  at: Offset;
  state: number;
}

export interface Grid {
  generation: bigint;
  /** The first grid's corner, on the board. */
  origin: Point;
  corner: Offset;
  size: Offset;
  /** Counted from `corner`. */
  cells: Cell[];
}

export type Grids = [Grid, ...Grid[]];

export const perAxis = (value: (axis: 0 | 1 | 2) => number): Offset => [value(0), value(1), value(2)];
export const plus = (a: Offset, b: Offset) => perAxis((axis) => a[axis] + b[axis]);
export const minus = (a: Offset, b: Offset) => perAxis((axis) => a[axis] - b[axis]);

export function pointAt(origin: Point, [x, y, z]: Offset): Point {
  return { x: origin.x + BigInt(x), y: origin.y + BigInt(y), z: origin.z + BigInt(z) };
}

export function offsetOf(point: Point, origin: Point): Offset {
  return [Number(point.x - origin.x), Number(point.y - origin.y), Number(point.z - origin.z)];
}

export function boxAt(origin: Point, corner: Offset, size: Offset): Box {
  return { min: pointAt(origin, corner), max: pointAt(origin, minus(plus(corner, size), [1, 1, 1])) };
}

export function cellsOf({ cells }: CellList): Cell[] {
  return Array.from({ length: cells.length / 4 }, (_, index) => ({
    at: perAxis((axis) => cells[index * 4 + axis] ?? 0),
    state: cells[index * 4 + 3] ?? 0,
  }));
}

export function listOf(origin: Point, cells: Cell[]): CellList {
  return { origin, cells: Int32Array.from(cells.flatMap(({ at, state }) => [...at, state])) };
}

/** The lowest and the highest corner of the box around some cells. */
export function cornersOf(cells: Cell[]): [Offset, Offset] {
  const corner = (pick: typeof Math.min) =>
    perAxis((axis) => cells.reduce((far, { at }) => pick(far, at[axis]), cells[0]?.at[axis] ?? 0));
  return [corner(Math.min), corner(Math.max)];
}

export function toGrids(printed: PrintedGeneration[]): Grids {
  const origin = printed[0]?.frame?.min ?? { x: 0n, y: 0n, z: 0n };
  return printed.map(({ generation, frame, list }) => ({
    generation,
    origin,
    corner: offsetOf(frame?.min ?? origin, origin),
    size: frame ? plus(offsetOf(frame.max, frame.min), [1, 1, 1]) : [0, 0, 0],
    cells: cellsOf(list),
  })) as Grids;
}
