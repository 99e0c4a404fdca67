/** Marks drawn over the cells. */
import type { RuleInfo } from "../../wasm/types.ts";
import type { Cell, Lattice } from "./lattice.ts";
import { css, type Theme } from "./palette.ts";
import { extentOf } from "./rules.ts";
import { outline } from "./sprites.ts";

export interface Surface {
  context: CanvasRenderingContext2D;
  lattice: Lattice;
  theme: Theme;
}

const clamp = (value: bigint, low: bigint, high: bigint) => (value < low ? low : value > high ? high : value);

/** A block of cells, cut just outside the screen because a canvas cannot draw far beyond it. */
export function regionPath(lattice: Lattice, first: Cell, last: Cell): Path2D {
  const { left, top, width, height, scale } = lattice.viewport;
  const [right, bottom] = [left + (BigInt(width) << BigInt(scale)), top + (BigInt(height) << BigInt(scale))];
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

export function markCell(surface: Surface, cell: Cell, width: number): void {
  const path = new Path2D();
  const [e, f] = surface.lattice.centre(cell);
  path.addPath(outline(surface.lattice, 0), { e, f });
  strokeAccent(surface, path, width);
}

/** A solid line for a wall and a dashed one for edges that wrap, with the outside dimmed. */
export function drawEdges(surface: Surface, edges: NonNullable<RuleInfo["edges"]>): void {
  const { context, lattice } = surface;
  const inside = regionPath(lattice, ...extentOf(edges));
  const outside = new Path2D(inside);
  outside.rect(0, 0, lattice.screen.width, lattice.screen.height);
  context.fillStyle = css([128, 128, 128, 48]);
  context.fill(outside, "evenodd");
  strokeAccent(surface, inside, 2, edges.kind === "torus");
}
