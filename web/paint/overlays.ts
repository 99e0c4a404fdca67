/** Draws marks over the cells: outlines of cells and regions, and the edges of a bounded grid. */
import type { Box, RuleInfo } from "../../wasm/bindings/types.ts";
import { type Cell, clamp, type Lattice, onPlane } from "../geometry/lattice.ts";
import { pointsUp } from "../geometry/triangles.ts";
import { type Arrow, arrowsOf } from "./joins.ts";
import { css, type Theme } from "./palette.ts";
import { cellOutlines } from "./sprites.ts";

export interface Surface {
  context: CanvasRenderingContext2D;
  lattice: Lattice;
  theme: Theme;
}

/**
 * The corners of the zigzag down one side of a column of triangles. `side` is -1 for the left and 1 for the right.
 */
function zigzag(lattice: Lattice, u: bigint, top: bigint, bottom: bigint, side: number): number[][] {
  return Array.from({ length: Number(bottom - top) + 2 }, (_, row) => {
    const cell = { u, v: top + BigInt(row) };
    const [x, y] = lattice.corner(cell);
    return [x + (0.5 + (pointsUp(cell) ? 0 : side)) * lattice.pitch, y];
  });
}

/**
 * The outline of a block of cells. It is clipped just outside the screen, as a canvas cannot draw far beyond that.
 */
export function regionPath(lattice: Lattice, first: Cell, last: Cell): Path2D {
  const { left, top, width, height, scale } = lattice.viewport;
  const [right, bottom] = [left + (BigInt(width) << BigInt(scale)), top + (BigInt(height) << BigInt(scale))];
  if (lattice.drawsTriangles) {
    const [firstRow, lastRow] = [clamp(first.v, top, bottom), clamp(last.v, top, bottom)];
    const side = (u: bigint, way: number) =>
      zigzag(lattice, clamp(u, left - 1n, right), firstRow, lastRow, way);
    return new Path2D(`M${[...side(first.u, -1), ...side(last.u, 1).reverse()].join("L")}Z`);
  }
  const corner = (u: bigint, v: bigint, across: number, down: number) => {
    const [x, y] = lattice.corner({ u: clamp(u, left, right), v: clamp(v, top, bottom) });
    return [x + (across - (down - 0.5) * lattice.shear) * lattice.pitch, y + down * lattice.rowPitch];
  };
  const corners = [
    corner(first.u, first.v, 0, 0),
    corner(last.u, first.v, 1, 0),
    corner(last.u, last.v, 1, 1),
    corner(first.u, last.v, 0, 1),
  ];
  return new Path2D(`M${corners.join("L")}Z`);
}

export function strokeAccent(
  { context, lattice, theme }: Surface,
  path: Path2D,
  width: number,
  dashed = false,
): void {
  const { ratio } = lattice.screen;
  context.strokeStyle = css(theme.accent);
  context.lineWidth = width * ratio;
  context.setLineDash(dashed ? [6 * ratio, 4 * ratio] : []);
  context.stroke(path);
  context.setLineDash([]);
}

/** The outlines of some cells. */
export function cellsPath(lattice: Lattice, cells: Cell[]): Path2D {
  const { down, up } = cellOutlines(lattice);
  const path = new Path2D();
  for (const cell of cells) {
    const [e, f] = lattice.centre(cell);
    path.addPath(pointsUp(cell) ? up : down, { e, f });
  }
  return path;
}

export function markCell(surface: Surface, cell: Cell, width: number): void {
  strokeAccent(surface, cellsPath(surface.lattice, [cell]), width);
}

function drawArrow(surface: Surface, { min, max }: Box, { edge, along, way, heads }: Arrow): void {
  const { context, lattice, theme } = surface;
  const { width, height, ratio } = lattice.screen;
  const isRow = edge === "top" || edge === "bottom";
  const line = { top: min.y - 1n, bottom: max.y, left: min.x - 1n, right: max.x }[edge];
  const centre = (distance: bigint, across: bigint) =>
    lattice.centre(isRow ? { u: min.x + distance, v: across } : { u: across, v: min.y + distance });
  // The edge runs between two cells.
  const [[x0, y0], [x1, y1]] = [centre(BigInt(along), line), centre(BigInt(along), line + 1n)];
  const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
  if (!(Math.abs(x - width / 2) < width && Math.abs(y - height / 2) < height)) return;
  context.save();
  context.translate(x, y);
  context.rotate(isRow ? 0 : Math.atan2(lattice.rowPitch, -lattice.shear * lattice.pitch));
  context.scale(way * ratio, ratio);
  const path = new Path2D(heads === 1 ? "M-6,-7L7,0L-6,7Z" : "M-11,-7L1,0L-11,7ZM0,-7L12,0L0,7Z");
  Object.assign(context, { fillStyle: css(theme.accent), strokeStyle: css(theme.background), lineWidth: 3 });
  context.stroke(path);
  context.fill(path);
  context.restore();
}

/**
 * Outlines a bounded grid and dims what is outside. The line is dashed if the edges are joined, and otherwise solid.
 */
export function drawEdges(surface: Surface, { edges, extent }: RuleInfo): void {
  if (!edges || !extent) return;
  const { context, lattice } = surface;
  const inside = regionPath(lattice, onPlane(extent.min, "z"), onPlane(extent.max, "z"));
  const outside = new Path2D(inside);
  outside.rect(0, 0, lattice.screen.width, lattice.screen.height);
  context.fillStyle = css([128, 128, 128, 48]);
  context.fill(outside, "evenodd");
  strokeAccent(surface, inside, 2, edges.kind !== "plane");
  for (const arrow of arrowsOf(edges)) drawArrow(surface, extent, arrow);
}
