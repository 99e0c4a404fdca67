import { clamp, type Lattice, onPlane } from "../../geometry/lattice.ts";
import type { Frame } from "../../worker/protocol.ts";
import type { Workspace } from "./workspace.ts";

/** A frame reaches a little past the screen, and on hexagons well past two of its corners. */
function showsCells(lattice: Lattice, { viewport, cells }: Frame): boolean {
  const { pitch, rowPitch, shear, screen } = lattice;
  const [left, top] = lattice.corner({ u: viewport.left, v: viewport.top });
  const { states } = cells;
  for (let i = 0; i < states.length; i++) {
    if (!states[i]) continue;
    const row = Math.floor(i / viewport.width);
    const [x, y] = [left + ((i % viewport.width) - row * shear) * pitch, top + row * rowPitch];
    if (x > -pitch && x < screen.width && y > -rowPitch && y < screen.height) return true;
  }
  return false;
}

/**
 * Where the cells are if none is on screen: clockwise from the right in radians, or "around" the view.
 * Null while the last frame is not of this view.
 */
export function bearingOfCells({
  viewer,
  status,
}: Workspace): "in view" | "other slices" | "around" | number | null {
  const { frame, lattice, camera, screen } = viewer;
  const { bounds } = status;
  if (!bounds) return "in view";
  if (!frame || !viewer.ready || frame.serial !== viewer.view.serial) return null;
  if (showsCells(lattice, frame)) return "in view";
  const [first, last] = [onPlane(bounds.min, camera.axis), onPlane(bounds.max, camera.axis)];
  const here = viewer.middle;
  const [x, y] = lattice.centre({ u: clamp(here.u, first.u, last.u), v: clamp(here.v, first.v, last.v) });
  const [dx, dy] = [x - screen.width / 2, y - screen.height / 2];
  if (Math.abs(dx) > screen.width / 2 || Math.abs(dy) > screen.height / 2) return Math.atan2(dy, dx);
  return status.rule.grid === "3d" ? "other slices" : "around";
}
