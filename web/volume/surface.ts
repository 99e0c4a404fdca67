/** Reads the faces that the engine finds. Places count cells from the lowest corner of the faces' box. */
import { Box3, type Ray, Sphere, Vector3 } from "three";
import type { Faces } from "../../wasm/api/faces.ts";
import { AXES, sideOf } from "../geometry/lattice.ts";

/** Faces are grouped by direction and then by layer. These counts must match engine/view/faces.hpp. */
export const DIRECTIONS = 6;
export const LAYERS = 4;

/** The side of the cube that stands for a corpse, in cells. */
export const DEBRIS_SIDE = 0.3;

/** The first `layers` groups of the faces that point in one direction. */
export const groupsOf = ({ groups }: Faces, direction: number, layers = LAYERS) =>
  groups.slice(direction * LAYERS, direction * LAYERS + layers);

export const countOf = (groups: Uint32Array[]) => groups.reduce((sum, words) => sum + words.length / 2, 0);

export function sizeOf({ box }: Faces): Vector3 {
  return new Vector3(...AXES.map((axis) => (box ? Number(sideOf(box, axis)) : 0)));
}

/** Calls `visit` for each face, with its cell's state and lowest corner. The vector is used again for the next. */
function forEachFace(groups: Uint32Array[], visit: (corner: Vector3, state: number) => void): void {
  const corner = new Vector3();
  for (const words of groups) {
    for (let i = 0; i < words.length; i += 2) {
      const place = words[i] as number;
      visit(corner.set(place & 1023, (place >> 10) & 1023, place >> 20), (words[i + 1] as number) & 255);
    }
  }
}

/** The sphere about the middle of the box that just holds the cubes. */
export function sphereAround(faces: Faces): Sphere {
  const middle = sizeOf(faces).divideScalar(2);
  const from = middle.clone().subScalar(0.5);
  const outermost = faces.groups.filter((_, i) => i % LAYERS === 0);
  let farthest = 0;
  forEachFace(outermost, (corner) => {
    farthest = Math.max(farthest, corner.distanceToSquared(from));
  });
  return new Sphere(middle, Math.sqrt(farthest) + Math.sqrt(3) / 2);
}

/** The place of the first cube that a ray meets. */
export function cubeOn(ray: Ray, faces: Faces, isDebris: (state: number) => boolean): Vector3 | null {
  const [cube, hit] = [new Box3(), new Vector3()];
  let found: Vector3 | null = null;
  let nearest = Number.POSITIVE_INFINITY;
  forEachFace(faces.groups, (corner, state) => {
    cube.min.copy(corner);
    cube.max.copy(corner).addScalar(1);
    if (!ray.intersectsBox(cube)) return;
    if (isDebris(state)) cube.expandByScalar((DEBRIS_SIDE - 1) / 2);
    if (!ray.intersectBox(cube, hit) || hit.distanceTo(ray.origin) >= nearest) return;
    nearest = hit.distanceTo(ray.origin);
    found = corner.clone();
  });
  return found;
}
