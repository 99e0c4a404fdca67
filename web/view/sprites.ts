/** The shapes of cells, as paths and as rows of ready-made pixels. */
import type { Lattice } from "./lattice.ts";
import { css, type Look, type Shape, scratchContext, type Theme } from "./palette.ts";

type Grid = Pick<Lattice, "pitch" | "rowPitch" | "hexagonal">;

export interface Sprite {
  /** The first row's distance from the top of the cell's block: hexagons stick out of theirs. */
  top: number;
  rows: { start: number; pixels: Uint32Array }[];
}

/** A cell's outline around (0, 0), drawn `inset` pixels inside its edge. */
export function outline({ pitch, rowPitch, hexagonal }: Grid, inset: number): Path2D {
  const half = pitch / 2 - inset;
  if (hexagonal) {
    const tip = ((rowPitch * 2) / 3) * (half / (pitch / 2));
    return new Path2D(`M0,${-tip}L${half},${-tip / 2}V${tip / 2}L0,${tip}L${-half},${tip / 2}V${-tip / 2}Z`);
  }
  const path = new Path2D();
  path.roundRect(-half, -half, half * 2, half * 2, pitch >= 12 ? pitch / 7 : 0);
  return path;
}

const gapOf = ({ pitch }: Grid) => Math.max(1, Math.round(pitch / 18));

export function drawShape(context: CanvasRenderingContext2D, grid: Grid, { shape, colour }: Look): void {
  const size = (grid.pitch - gapOf(grid)) / 2;
  const circle = (radius: number) => {
    const path = new Path2D();
    path.arc(0, 0, radius, 0, 2 * Math.PI);
    return path;
  };
  const arm = size * 0.5;
  const draw: Record<Shape, () => void> = {
    tile: () => context.fill(outline(grid, gapOf(grid) / 2)),
    diamond: () => context.fill(new Path2D(`M0,${-size}L${size},0L0,${size}L${-size},0Z`)),
    cross: () => context.stroke(new Path2D(`M${-arm},${-arm}L${arm},${arm}M${arm},${-arm}L${-arm},${arm}`)),
    dot: () => context.fill(circle(size * 0.36)),
    ring: () => context.stroke(circle(size * 0.62)),
  };
  context.fillStyle = context.strokeStyle = css(colour);
  context.lineWidth = Math.max(1, grid.pitch / 11);
  context.lineCap = "round";
  draw[shape]();
}

/** Draws looks over one another on the background, and keeps the pixels that they touch. */
export function makeSprite(grid: Grid, theme: Theme, looks: Look[]): Sprite {
  const overhang = grid.hexagonal ? Math.ceil(grid.rowPitch / 6) : 0;
  const [width, height] = [grid.pitch, grid.rowPitch + 2 * overhang];
  const context = scratchContext(width, height);
  const read = () => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
  // An odd gap cannot be shared between two sides without blurring both.
  const nudge = (gapOf(grid) % 2) / 2;
  context.translate(width / 2 - nudge, height / 2 - (grid.hexagonal ? 0 : nudge));
  for (const look of looks) drawShape(context, grid, look);
  const coverage = read();
  context.resetTransform();
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = css(theme.background);
  context.fillRect(0, 0, width, height);
  const pixels = read();
  const covered = (pixel: number) => pixel >>> 24 > 8;
  const rows = Array.from({ length: height }, (_, y) => {
    const row = coverage.subarray(y * width, (y + 1) * width);
    const start = Math.max(0, row.findIndex(covered));
    return { start, pixels: pixels.slice(y * width + start, y * width + row.findLastIndex(covered) + 1) };
  });
  return { top: -overhang, rows };
}
