/**
 * Draws the lines that a script's `GRID` command asks for, between square cells, with a stronger one at intervals.
 */
import type { Scripted } from "../worker/protocol.ts";
import type { Surface } from "./overlays.ts";
import { css, mix } from "./palette.ts";

/** Cells narrower than this many CSS pixels get no lines, which would hide them. */
const SMALLEST_PITCH = 4;

/** The strong lines pass along the top and left of the script's cell (0, 0). A `gridMajor` of 0 makes none strong. */
export function drawGridLines(
  { context, lattice, theme }: Surface,
  scripted: Scripted | null,
  colours: { grid?: string; gridmajor?: string },
): void {
  if (!scripted?.script.grid) return;
  const [from, major] = [scripted.origin, scripted.script.gridMajor];
  const { pitch, screen, viewport } = lattice;
  const hasSquares = lattice.grid === "square" || lattice.grid === "3d";
  if (!hasSquares || lattice.scale || pitch < SMALLEST_PITCH * screen.ratio) return;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  const width = Math.max(1, Math.floor(screen.ratio));
  for (const isStrong of [false, true]) {
    const isDrawn = (cells: bigint, i: number) =>
      !isStrong || (major && (cells + BigInt(i)) % BigInt(major) === 0n);
    context.fillStyle = css(mix(theme.background, theme.cell, isStrong ? 0.36 : 0.16));
    context.fillStyle = (isStrong && colours.gridmajor) || colours.grid || context.fillStyle;
    for (let i = 0; i < viewport.width; i++)
      if (isDrawn(viewport.left - from.x, i))
        context.fillRect(left + i * pitch - width, 0, width, screen.height);
    for (let i = 0; i < viewport.height; i++)
      if (isDrawn(viewport.top - from.y, i))
        context.fillRect(0, top + i * pitch - width, screen.width, width);
  }
}
