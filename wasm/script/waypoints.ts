/** Moves the view between a script's waypoints. */
import type { Script, Waypoint } from "./script.ts";

export type Place = Required<Pick<Waypoint, "x" | "y" | "zoom">> & Pick<Waypoint, "caption">;

/** The seconds for which playback waits at a generation. */
export const pauseAt = ({ waypoints }: Script, generation: number) =>
  waypoints.reduce((sum, one) => sum + (one.generation === generation ? one.seconds : 0), 0);

/**
 * The view at generation `now`, `waited` seconds into any pause there. What the script does not set comes from
 * `opening`. With `still`, for people who ask for less motion, the view jumps to each waypoint and does not glide.
 */
export function placeAt(script: Script, opening: Place, now: number, waited: number, still = false): Place {
  const [first, ...later] = script.waypoints;
  let place = { ...opening, ...first };
  let left = waited;
  for (const waypoint of later) {
    const [from, to] = [place, { ...place, ...waypoint }];
    const isPausing = to.seconds > 0 && now === to.generation;
    let part = now >= to.generation ? 1 : (now - from.generation) / (to.generation - from.generation);
    if (isPausing) part = left / to.seconds;
    if (isPausing) left -= to.seconds;
    place = to;
    if (part >= 1) continue;
    const share = still || !(part > 0) ? 0 : isPausing ? part * part * (3 - 2 * part) : part;
    for (const key of ["x", "y", "zoom"] as const) place[key] = from[key] + (to[key] - from[key]) * share;
    if (!(part > 0)) place.caption = from.caption ?? to.caption;
    break;
  }
  const [dx, dy] = script.track ?? [0, 0];
  return { ...place, x: place.x + dx * now, y: place.y + dy * now };
}
