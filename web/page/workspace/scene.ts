/** A scene records the camera and the playback, in a form that shows the same cells on another screen. */
import type { Axis } from "../../../wasm/bindings/types.ts";
import { MAX_ZOOM, MIN_ZOOM } from "../../geometry/camera.ts";

export type Size = [width: number, height: number];

/** Links and My work store this type. Bigints are decimal text, and a speed of 0 means as fast as possible. */
export interface Scene {
  /** The point in the middle of the area that no control covered, or of the whole screen if `room` is absent. */
  u: string;
  v: string;
  zoom: number;
  axis: Axis;
  depth: string;
  speed: number;
  playing: boolean;
  /** Since link version 2: the uncovered area in CSS pixels, and how to aim the camera on another screen. */
  room?: Size;
  aim?: "hand" | "fit" | "follow";
  /** Since link version 3: the script's loop is switched off. */
  loopOff?: true;
  /** Since link version 3: the generation to run to on opening, when the link holds the start of a loop. */
  start?: string;
}

/** Throws unless a scene that was read from a link or a backup is valid. */
export function checkScene({ u, v, zoom, axis, depth, speed, room, start = "0" }: Scene): void {
  const known = axis === "x" || axis === "y" || axis === "z";
  const whole = [u, v, depth, start].every((text) => /^-?\d{1,310}$/.test(text));
  const sized = !room || (room.length === 2 && room.every((side) => side >= 1 && side < 1e6));
  if (!known || !whole || !sized || !(zoom >= MIN_ZOOM && zoom <= MAX_ZOOM) || !(speed >= 0))
    throw new RangeError("Bad scene");
}
