/** Highlights isolated cells when the view is far out, where shading by density would make them all but invisible. */
import type { Surface } from "./overlays.ts";
import type { Picture } from "./painter.ts";
import { css, type Look } from "./palette.ts";

/**
 * The most occupied samples that may be in view for isolated ones to be drawn at full strength, and to get a halo.
 */
const MOST = { strong: 1500, haloed: 80 };
const HALO_PIXELS = 9;

export function markSparse(
  { context, lattice, theme }: Surface,
  { viewport, cells }: Picture,
  looks: Look[],
): void {
  if (!lattice.scale) return;
  const { states } = cells;
  const found: number[] = [];
  for (let i = 0; i < states.length; i++) if (states[i] && found.push(i) > MOST.strong) return;
  const { pitch, rowPitch, shear, screen } = lattice;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  // A sample inside a patch keeps its shading, which still tells dense from sparse there.
  const isLone = (i: number) =>
    [1, -1, viewport.width, -viewport.width].filter((step) => states[i + step]).length < 3;
  const spots = found.filter(isLone).map((i) => {
    const row = Math.floor(i / viewport.width);
    const column = (i % viewport.width) - row * shear;
    return [Math.round(left + column * pitch), Math.round(top + row * rowPitch), i] as const;
  });
  const halos = new Path2D();
  for (const [x, y] of found.length > MOST.haloed ? [] : spots) {
    const radius = HALO_PIXELS * screen.ratio;
    halos.roundRect(x + pitch / 2 - radius, y + pitch / 2 - radius, 2 * radius, 2 * radius, radius);
  }
  const [r, g, b] = theme.accent;
  context.fillStyle = css([r, g, b, 40]);
  context.fill(halos);
  for (const [x, y, i] of spots) {
    context.fillStyle = css((looks[states[i] as number] as Look).colour);
    context.fillRect(x, y, pitch, pitch);
  }
}
