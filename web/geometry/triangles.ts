/**
 * The triangular grid. A cell points down where u + v is even, and up where it is odd. Each is two columns
 * wide at its base, so it reaches halfway into the columns on either side.
 */
import type { Grid, Point } from "../../wasm/bindings/types.ts";

/** The height of a row, where the distance between columns is 1. */
export const TRIANGLE_HEIGHT = Math.sqrt(3);

export const pointsUp = ({ u, v }: { u: bigint; v: bigint }) => ((u + v) & 1n) === 1n;

/** The column of the triangle at a place, given in columns and rows from the corner of a cell's block. */
export function triangleColumn(across: number, down: number, cornerPointsUp: boolean): number {
  const [column, row] = [Math.floor(across), Math.floor(down)];
  const isUp = cornerPointsUp !== ((column + row) % 2 !== 0);
  const halfWidth = isUp ? down - row : row + 1 - down;
  const offCentre = across - column - 0.5;
  return Math.abs(offCentre) <= halfWidth ? column : column + Math.sign(offCentre);
}

/** The nearest move that keeps a pattern's shape. On triangles, a move with odd x + y would turn each cell over. */
export const alignedMove = (by: Point, grid: Grid): Point =>
  grid === "triangular" ? { ...by, x: by.x - ((by.x + by.y) & 1n) } : by;
