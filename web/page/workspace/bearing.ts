/** Finds the direction in which the pattern lies when none of it is on screen. */
import { clamp, type Lattice, onPlane } from "../../geometry/lattice.ts";
import type { Frame } from "../../worker/protocol.ts";
import type { Workspace } from "./workspace.ts";

export type Bearing = "in view" | "other slices" | "around" | number;

/** Whether any cell of a frame is on screen. A frame extends past the screen, most of all on hexagons. */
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
 * Where the cells are. A number is their direction, in radians clockwise from the right, and "around" means that the
 * view is in an empty part of the pattern. The result is null until a frame of the current view has arrived.
 */
export function bearingOfCells({ viewer, status }: Workspace): Bearing | null {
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
