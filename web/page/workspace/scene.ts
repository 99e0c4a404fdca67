/** How a board is being watched, in a form that shows the same cells on another screen. */
import type { Axis } from "../../../wasm/bindings/types.ts";
import { MAX_ZOOM, MIN_ZOOM } from "../../geometry/camera.ts";

export type Size = [width: number, height: number];

/** Part of stored formats. Bigints are decimal text, and a speed of 0 is flat out. */
export interface Scene {
  /** The point in the middle of what controls left uncovered, or of the whole screen if `room` is absent. */
  u: string;
  v: string;
  zoom: number;
  axis: Axis;
  depth: string;
  speed: number;
  playing: boolean;
  /** From version 2: the CSS pixels that controls left uncovered, and how to aim on another screen. */
  room?: Size;
  aim?: "hand" | "fit" | "follow";
  /** From version 3: the script's loop is switched off. */
  loopOff?: true;
  /** From version 3: a link that holds the start of a script's loop opens at this generation. */
  start?: string;
}

/** Throws unless this could be a scene of `Framing`. */
export function checkScene({ u, v, zoom, axis, depth, speed, room, start = "0" }: Scene): void {
  const known = axis === "x" || axis === "y" || axis === "z";
  const whole = [u, v, depth, start].every((text) => /^-?\d{1,310}$/.test(text));
  const sized = !room || (room.length === 2 && room.every((side) => side >= 1 && side < 1e6));
  if (!known || !whole || !sized || !(zoom >= MIN_ZOOM && zoom <= MAX_ZOOM) || !(speed >= 0))
    throw new RangeError("Bad scene");
}
