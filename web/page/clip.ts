/** Cells lifted off the board, and the ways to turn them. */
import type { Axis, CellList, Point } from "../../wasm/types.ts";
import { PLANES } from "../view/lattice.ts";

/** The least and greatest offsets across and down. */
type Extent = [left: number, top: number, right: number, bottom: number];

export interface Clip extends CellList {
  /** The frame around the cells, counted from `origin`, which is also what they turn about. */
  extent: Extent;
}

export type Turn = "rotate" | "flip across" | "flip down";

/** Clockwise by a quarter on squares, and by a sixth on hexagons, whose rows are sheared. */
const TURNS: Record<"square" | "hexagonal", Record<Turn, (u: number, v: number) => [number, number]>> = {
  square: { rotate: (u, v) => [-v, u], "flip across": (u, v) => [-u, v], "flip down": (u, v) => [u, -v] },
  hexagonal: {
    rotate: (u, v) => [u - v, u],
    "flip across": (u, v) => [v - u, v],
    "flip down": (u, v) => [u - v, -v],
  },
};

/** Where a cell's offsets across, down and deep are among its four numbers. */
export const slotsOf = (axis: Axis) =>
  [...PLANES[axis], axis].map((name) => "xyz".indexOf(name)) as [number, number, number];

function span(cells: Int32Array, slot: number): [number, number] {
  let [least, greatest] = [cells[slot] ?? 0, cells[slot] ?? 0];
  for (let i = slot; i < cells.length; i += 4) {
    least = Math.min(least, cells[i] as number);
    greatest = Math.max(greatest, cells[i] as number);
  }
  return [least, greatest];
}

function extentOf(cells: Int32Array, axis: Axis): Extent {
  const [across, down] = slotsOf(axis);
  const [[left, right], [top, bottom]] = [span(cells, across), span(cells, down)];
  return [left, top, right, bottom];
}

/** Counts the cells from the middle of their frame, and from their middle slice. */
export function centred({ origin, cells }: CellList, axis: Axis, frame = extentOf(cells, axis)): Clip {
  const [left, top, right, bottom] = frame;
  const [across, down, deep] = slotsOf(axis);
  const middle = (least: number, greatest: number) => Math.floor((least + greatest) / 2);
  const [u, v] = [middle(left, right), middle(top, bottom)];
  const shift = [0, 0, 0, 0];
  [shift[across], shift[down], shift[deep]] = [u, v, middle(...span(cells, deep))];
  const along = (name: keyof Point, slot: number) => origin[name] + BigInt(shift[slot] as number);
  return {
    origin: { x: along("x", 0), y: along("y", 1), z: along("z", 2) },
    cells: cells.map((n, i) => n - (shift[i % 4] as number)),
    extent: [left - u, top - v, right - u, bottom - v],
  };
}

export function turned(clip: Clip, turn: Turn, axis: Axis, hexagonal: boolean): Clip {
  const map = TURNS[hexagonal ? "hexagonal" : "square"][turn];
  const [across, down] = slotsOf(axis);
  const cells = clip.cells.slice();
  for (let i = 0; i < cells.length; i += 4) {
    [cells[i + across], cells[i + down]] = map(cells[i + across] as number, cells[i + down] as number);
  }
  if (hexagonal) return { origin: clip.origin, cells, extent: extentOf(cells, axis) };
  // A frame with an even side has no middle cell: centring it again keeps it from wandering.
  const [left, top, right, bottom] = clip.extent;
  const [[a, b], [c, d]] = [map(left, top), map(right, bottom)];
  const frame: Extent = [Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)];
  return { ...centred({ origin: clip.origin, cells }, axis, frame), origin: clip.origin };
}
