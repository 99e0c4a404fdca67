/** Ways to move the camera. The worker shares them, so that it can follow a pattern without lag. */
import type { Box } from "../../wasm/types.ts";
import { type Camera, type Cell, FRACTION, type Lattice, onPlane, ROW_HEIGHT } from "./lattice.ts";

export const MIN_ZOOM = -998;
export const MAX_ZOOM = 7;
const CLOSEST_FIT = 4.6;

export const HOME: Camera = { u: 0n, v: 0n, zoom: 4, axis: "z", depth: 0n };

/** The CSS pixels at each edge of the screen that controls cover. */
export interface Margins {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export const NO_MARGINS: Margins = { top: 0, right: 0, bottom: 0, left: 0 };

/** A box to show. On hexagons a box is a slanted shape, unless it is `upright`: as wide as its middle row. */
export type Subject = (Box & { upright?: boolean }) | null;

/** From the middle of the screen to the middle of its uncovered part, in device pixels. */
export function offCentre({ top, right, bottom, left }: Margins, ratio: number): [number, number] {
  return [((left - right) * ratio) / 2, ((top - bottom) * ratio) / 2];
}

export function centredOn(camera: Camera, first: Cell, last = first): Camera {
  const middle = (a: bigint, b: bigint) => (a + b + 1n) << (FRACTION - 1n);
  return { ...camera, u: middle(first.u, last.u), v: middle(first.v, last.v) };
}

/** Zooms by a number of doublings, keeping still the point (dx, dy) from the middle of the screen. */
export function zoomed(lattice: Lattice, doublings: number, dx = 0, dy = 0): Camera {
  const zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, lattice.camera.zoom + doublings));
  return lattice.with({ ...lattice.moved(dx, dy), zoom }).moved(-dx, -dy);
}

export function fitted(lattice: Lattice, bounds: Subject, margins: Margins): Camera {
  const { camera, screen, shear } = lattice;
  if (!bounds) return { ...HOME, axis: camera.axis };
  const [first, last] = [onPlane(bounds.min, camera.axis), onPlane(bounds.max, camera.axis)];
  const rows = Number(last.v - first.v) + 3;
  const columns = Number(last.u - first.u) + 3 + (bounds.upright ? 0 : rows * shear);
  const room = (size: number, covered: number) => Math.max(size / 3, size - covered * screen.ratio, 1);
  const height = room(screen.height, margins.top + margins.bottom);
  const pitch = Math.min(
    room(screen.width, margins.left + margins.right) / columns,
    height / (rows * (shear && height > 2 * rows ? ROW_HEIGHT : 1)),
  );
  const exact = Math.log2(pitch / screen.ratio);
  const zoom = exact < 0 ? Math.floor(exact) : Math.log2(Math.max(1, Math.floor(pitch) / screen.ratio));
  const [dx, dy] = offCentre(margins, screen.ratio);
  return lattice
    .with({ ...centredOn(camera, first, last), zoom: Math.max(MIN_ZOOM, Math.min(CLOSEST_FIT, zoom)) })
    .moved(-dx, -dy);
}

/** Glides after a pattern, so that an oscillator does not shake the view, and jumps if it gets away. */
export function following(lattice: Lattice, bounds: Subject, margins: Margins): Camera {
  const { camera, screen } = lattice;
  if (!bounds) return camera;
  const goal = fitted(lattice, bounds, margins);
  const zoom = goal.zoom < camera.zoom || goal.zoom > camera.zoom + 1.5 ? goal.zoom : camera.zoom;
  const lag = Math.hypot(Number((goal.u - camera.u) >> FRACTION), Number((goal.v - camera.v) >> FRACTION));
  if (lag * 2 ** zoom * screen.ratio > Math.min(screen.width, screen.height) / 4) return goal;
  return { ...camera, zoom, u: camera.u + (goal.u - camera.u) / 6n, v: camera.v + (goal.v - camera.v) / 6n };
}
