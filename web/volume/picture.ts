/**
 * A picture of some faces. The framed sphere is scaled to a radius of 1 about the origin, so the camera's position
 * means the same whatever the pattern's size and place.
 */
import {
  DoubleSide,
  EdgesGeometry,
  Group,
  LineBasicMaterial,
  LineSegments,
  MathUtils,
  Matrix3,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  type Ray,
  Raycaster,
  Scene,
  type Sphere,
  type Vector2,
  Vector3,
} from "three";
import type { Faces } from "../../wasm/api/faces.ts";
import type { Axis } from "../../wasm/bindings/types.ts";
import { type Margins, uncoveredPixels } from "../geometry/camera.ts";
import { PLANES } from "../geometry/lattice.ts";
import { type Colours, toColor } from "./colours.ts";
import { Cubes } from "./cubes.ts";
import type { Renderer } from "./renderer.ts";
import { sizeOf } from "./surface.ts";

/** From this distance, the framed sphere just fills the picture. */
export const HOME_DISTANCE = 4;

export interface Shot {
  faces: Faces;
  colours: Colours;
  framed: Sphere;
  /** The camera's position. It looks at the origin. */
  eye: Vector3;
  isYUp: boolean;
  /** The slice to mark. The plane lies `depth` cells from the lowest corner of the faces' box. */
  slice: { axis: Axis; depth: number; isFilled: boolean } | null;
  /** The covered part of each side, in the canvas's own pixels. */
  margins: Margins;
  /** The resolution at which the scene is rendered, as a multiple of the canvas's own. */
  scale: number;
  layers: number;
}

export class Picture {
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(30, 1, 0.05, 50);
  /** The children of this group are placed in cells. */
  readonly #cells = new Group();
  readonly #cubes = new Cubes();
  readonly #plane = new Mesh(
    new PlaneGeometry(),
    new MeshBasicMaterial({ transparent: true, opacity: 0.07, side: DoubleSide, forceSinglePass: true }),
  );
  readonly #rim = new LineSegments(new EdgesGeometry(new PlaneGeometry()), new LineBasicMaterial());
  readonly #slice = new Group().add(this.#plane, this.#rim);

  constructor(private readonly renderer: Renderer) {
    this.#scene.add(this.#cells.add(this.#cubes, this.#slice));
  }

  draw(context: CanvasRenderingContext2D, shot: Shot): void {
    const { faces, colours, framed, isYUp } = shot;
    const [camera, cells] = [this.#camera, this.#cells];
    const focalPixels = this.#aim(context.canvas, shot);
    const radius = Math.max(1, framed.radius);
    cells.rotation.x = isYUp ? 0 : Math.PI;
    cells.scale.setScalar(1 / radius);
    cells.position.copy(framed.center).divideScalar(-radius).applyEuler(cells.rotation);
    cells.updateMatrixWorld();
    this.#cubes.prepare(faces, shot.layers, {
      colours,
      eye: cells.worldToLocal(shot.eye.clone()),
      toCamera: new Matrix3().setFromMatrix4(camera.matrixWorldInverse.clone().multiply(cells.matrixWorld)),
      distanceToMiddle: shot.eye.length(),
      cellPixels: (focalPixels * shot.scale) / radius,
    });
    this.#placeSlice(shot);
    this.renderer.draw(this.#scene, camera, context, shot.scale, colours.background);
  }

  /** The ray, among the cells, through a point of the last picture. Each coordinate runs from -1 to 1. */
  rayThrough(point: Vector2): Ray {
    const caster = new Raycaster();
    caster.setFromCamera(point, this.#camera);
    return caster.ray.applyMatrix4(this.#cells.matrixWorld.clone().invert());
  }

  /** Frees the memory that WebGL holds for this picture, until it is next drawn. */
  release(): void {
    this.#cubes.release();
    for (const { geometry, material } of [this.#plane, this.#rim]) {
      geometry.dispose();
      material.dispose();
    }
  }

  /** Puts the framed sphere in the middle of the uncovered area, and gives the focal length in pixels. */
  #aim({ width, height }: HTMLCanvasElement, { eye, margins }: Shot): number {
    const { top, right, bottom, left } = margins;
    const uncovered = Math.min(...uncoveredPixels({ width, height, ratio: 1 }, margins));
    const focalPixels = (uncovered / 2) * Math.sqrt(HOME_DISTANCE ** 2 - 1);
    const camera = this.#camera;
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / focalPixels));
    camera.setViewOffset(width, height, (right - left) / 2, (bottom - top) / 2, width, height);
    camera.position.copy(eye);
    camera.lookAt(0, 0, 0);
    camera.updateMatrixWorld();
    return focalPixels;
  }

  #placeSlice({ faces, slice, colours }: Shot): void {
    this.#slice.visible = Boolean(slice && faces.box);
    if (!slice) return;
    const size = sizeOf(faces);
    const [across, down] = PLANES[slice.axis];
    const along = (axis: Axis) => Object.assign(new Vector3(), { [axis]: 1 });
    const normal = along(across).cross(along(down));
    this.#slice.setRotationFromMatrix(new Matrix4().makeBasis(along(across), along(down), normal));
    this.#slice.scale.set(size[across] + 1, size[down] + 1, 1);
    this.#slice.position.copy(size).divideScalar(2)[slice.axis] = slice.depth;
    this.#plane.visible = slice.isFilled;
    this.#plane.material.color = this.#rim.material.color = toColor(colours.accent);
  }
}
