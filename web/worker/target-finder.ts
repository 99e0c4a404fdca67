/**
 * Finds the part of a pattern that an automatic camera should show: everything but the spaceships that are leaving.
 * So a gun is framed without its stream. If there is nothing but spaceships, such as a lone glider, they are
 * followed.
 */
import type { Board } from "../../wasm/api/board.ts";
import { disposing } from "../../wasm/api/disposing.ts";
import type { Box, CellList, Identity, Point } from "../../wasm/bindings/types.ts";
import { AXES, clamp, eachAxis, isInside, joined, sideOf } from "../geometry/lattice.ts";
import { unlessRefused } from "./failures.ts";

/** If the region searched has more cells than this, the whole pattern is framed. */
const MOST_CELLS = 8000;
/** The widest region that can be searched, since each cell's coordinates are packed into one number. */
const WIDEST = 2 ** 17;
/** The largest population and period of an object that is recognised as a spaceship. */
const SHIP = { cells: 80, period: 24 };
/** Cells this close to each other are parts of one object. */
const REACH = 2;
/** The search reaches this many cells beyond the last core, plus that core's own size. */
const SURROUNDINGS = 64n;
const MOST_CACHED_SHAPES = 2000;

export const longestSide = (box: Box) =>
  AXES.map((axis) => sideOf(box, axis)).sort((a, b) => Number(b - a))[0] as bigint;

function boxOf(points: Point[]): Box {
  const [min, max] = [{ ...(points[0] as Point) }, { ...(points[0] as Point) }];
  for (const point of points) {
    for (const axis of AXES) {
      if (point[axis] < min[axis]) min[axis] = point[axis];
      if (point[axis] > max[axis]) max[axis] = point[axis];
    }
  }
  return { min, max };
}

type Cell = Point & { state: number };

/** Splits cells into separate objects, the largest first. */
function objectsIn({ origin, cells }: CellList, is3d: boolean): Cell[][] {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH);
  const stride = 2 * WIDEST;
  const near = (is3d ? steps : [0]).flatMap((z) =>
    steps.flatMap((y) => steps.map((x) => x + stride * (y + stride * z))),
  );
  const unseen = new Map<number, Cell>();
  for (let i = 0; i < cells.length; i += 4) {
    const [x = 0, y = 0, z = 0, state = 0] = cells.subarray(i, i + 4);
    const cell = { x: origin.x + BigInt(x), y: origin.y + BigInt(y), z: origin.z + BigInt(z), state };
    unseen.set(x + stride * (y + stride * z), cell);
  }
  const objects: Cell[][] = [];
  for (const first of unseen.keys()) {
    const [keys, object] = [[first], [] as Cell[]];
    for (const key of keys) {
      for (const offset of near) {
        const cell = unseen.get(key + offset);
        if (!cell) continue;
        unseen.delete(key + offset);
        keys.push(key + offset);
        object.push(cell);
      }
    }
    objects.push(object);
  }
  return objects.sort((a, b) => b.length - a.length);
}

export class TargetFinder {
  /** How each shape moves, if it is a spaceship. */
  readonly #motions = new Map<string, Identity["displacement"]>();
  /** Where the cells that stay were last found. */
  #core: Box | null;

  /** What a finder learns holds under one rule only, so a change of rule needs a new finder. */
  constructor(private readonly board: Board) {
    this.#core = board.bounds;
  }

  /** The cells to frame; "ships" if all of them are spaceships, and "all" if they are too many to sort out. */
  find(bounds: Box): Point[] | "ships" | "all" {
    let isWhole = this.board.population <= MOST_CELLS && longestSide(bounds) < WIDEST;
    // A pattern too large to search whole is searched around the last core, in a region that grows until the core
    // does not.
    for (let last = this.#core ?? bounds; ; last = joined(last, this.#core)) {
      const reach = SURROUNDINGS + longestSide(last);
      const within = (corner: Point, by: bigint) =>
        eachAxis((axis) => clamp(corner[axis] + by, bounds.min[axis], bounds.max[axis]));
      const region = isWhole ? bounds : { min: within(last.min, -reach), max: within(last.max, reach) };
      isWhole = isInside(bounds, region);
      const list = longestSide(region) < WIDEST ? this.board.cellsIn(region, MOST_CELLS) : null;
      if (!list?.complete) return "all";
      /** The cells of the objects that stay in place, and of the spaceships that are heading towards them. */
      const cells = this.#staying(list, region, bounds);
      if (!cells.length) return isWhole ? "ships" : "all";
      this.#core = boxOf(cells);
      if (isWhole || isInside(this.#core, last)) return cells;
    }
  }

  #staying(list: CellList, region: Box, bounds: Box): Point[] {
    const edge = BigInt(REACH);
    const inner = (side: "min" | "max", by: bigint) =>
      eachAxis((axis) => region[side][axis] + (region[side][axis] === bounds[side][axis] ? 0n : by));
    const uncut = { min: inner("min", edge), max: inner("max", -edge) };
    const [kept, ships] = [[] as Point[][], [] as [Point[], Box, Record<string, number>][]];
    let core: Box | undefined;
    for (const object of objectsIn(list, this.board.rule.grid === "3d")) {
      const box = boxOf(object);
      const isSmall = object.length <= SHIP.cells;
      // A small object at the region's edge is skipped, as it may be a piece of a spaceship that the edge has cut.
      if (isSmall && !isInside(box, uncut)) continue;
      const motion = isSmall && !(core && isInside(box, core)) && this.#motionOf(object, box.min);
      if (motion) ships.push([object, box, motion]);
      else {
        kept.push(object);
        core = joined(core ?? box, box);
      }
    }
    for (const [object, { min, max }, motion] of ships) {
      const towards = (axis: keyof Point) =>
        core ? Number(core.min[axis] + core.max[axis] - min[axis] - max[axis]) * (motion[axis] as number) : 0;
      if (towards("x") + towards("y") + towards("z") > 0) kept.push(object);
    }
    return kept.flat();
  }

  #motionOf(object: Cell[], corner: Point): Identity["displacement"] {
    const numbers = object.flatMap((cell) => [
      ...AXES.map((axis) => Number(cell[axis] - corner[axis])),
      cell.state,
    ]);
    // The same offsets from a triangle that points the other way make another shape.
    const shape = `${numbers} ${this.board.rule.grid === "triangular" && (corner.x + corner.y) & 1n}`;
    if (!this.#motions.has(shape)) {
      if (this.#motions.size > MOST_CACHED_SHAPES) this.#motions.clear();
      const identity = disposing(this.board.read("!"), (alone) =>
        unlessRefused(() => {
          alone.setCells({ origin: corner, cells: Int32Array.from(numbers) });
          return alone.identify(SHIP.period);
        }),
      );
      this.#motions.set(shape, identity?.kind === "spaceship" ? identity.displacement : null);
    }
    return this.#motions.get(shape) ?? null;
  }
}

/** The bounding box of some cells as it looks on the screen. On hexagons, its x counts upright columns. */
export const uprightBox = (points: Point[], hexagonal: boolean) =>
  boxOf(hexagonal ? points.map((point) => ({ ...point, x: point.x - (point.y >> 1n) })) : points);
