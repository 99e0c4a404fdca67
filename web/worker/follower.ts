/** A camera that keeps a pattern in view, and moves as little and as gently as it can. */
import type { Board } from "../../wasm/api/board.ts";
import type { Box, Point } from "../../wasm/bindings/types.ts";
import { centredOn, fitted, offCentre, type Target } from "../geometry/camera.ts";
import {
  type Camera,
  clamp,
  eachAxis,
  joined,
  type Lattice,
  ONE,
  onPlane,
  sideOf,
} from "../geometry/lattice.ts";
import { wholeTarget } from "./frames.ts";
import { NEVER, Throttle } from "./job.ts";
import type { AutoCamera, View } from "./protocol.ts";
import { longestSide, TargetFinder, uprightBox } from "./target-finder.ts";

/** The camera makes up about two thirds of its lag in this time. */
const GLIDE_MILLISECONDS = 350;
/**
 * A canvas of this many CSS pixels glides at the screen's frame rate. Smaller ones rest between frames, because a
 * page may show fifty of them.
 */
const FULL_RATE_AREA = 100_000;
const [SHORTEST_FRAME_MILLISECONDS, LONGEST_FRAME_MILLISECONDS] = [16, 125];
/** The camera zooms out this many doublings further than a growing pattern needs, so that it seldom has to. */
const HEADROOM = 0.25;
/** The camera zooms back in once the pattern has shrunk by this many doublings. */
const SHRINKAGE = 1.5;
/**
 * A pattern's edge may draw back by this many cells before the view follows, so that an oscillator leaves it still.
 */
const SLACK = 8n;

export class Follower {
  /** Whether the camera is still on its way, so that another frame is needed even if the cells stay the same. */
  moving = false;
  readonly #finder: TargetFinder;
  readonly #throttle = new Throttle(0.1, 0);
  #found: { moment: string; cells: ReturnType<TargetFinder["find"]> } | null = null;
  /** What was framed last, as an upright box. */
  #framed: Box | null = null;
  #zoom = 0;
  #aimedAt = 0;
  #wasMoving = false;
  #restMilliseconds = 0;

  constructor(private readonly board: Board) {
    this.#finder = new TargetFinder(board);
  }

  get redrawAt(): number {
    return this.moving ? this.#aimedAt + this.#restMilliseconds : NEVER;
  }

  /**
   * The box that `follow="auto"` keeps in view. `moment` is a key that changes whenever the cells do. `whole` asks
   * for the whole pattern, as at its start, and `fresh` ignores what was framed before. `marks` are the places of
   * labels, to be framed with the cells that stay. While the board is `running`, the search for those cells is
   * throttled.
   */
  target(moment: string, whole: boolean, marks: Point[], fresh: boolean, running: boolean): Target {
    const { bounds, rule } = this.board;
    const all = wholeTarget(this.board, rule);
    this.moving = false;
    if (!bounds || !all || all === rule.extent) return all;
    if (!whole && this.#found?.moment !== moment) {
      if (this.#found && running && !fresh && this.#throttle.dueAt > performance.now()) this.moving = true;
      else this.#found = { moment, cells: this.#throttle.run(() => this.#finder.find(bounds)) };
    }
    if (whole) this.#found = null;
    const cells = this.#found?.cells ?? "all";
    const hexagonal = rule.grid === "hexagonal";
    // On hexagons, this converts between a box's own x and columns of the screen, at the box's middle row.
    const lean = ({ min, max }: Box, way: bigint, wider = 0n): Box => {
      const by = hexagonal ? way * ((min.y + max.y) >> 2n) : 0n;
      return { min: { ...min, x: min.x + by - wider }, max: { ...max, x: max.x + by + wider } };
    };
    let box =
      typeof cells === "string"
        ? lean(all, -1n, hexagonal && !all.upright ? sideOf(all, "y") / 4n : 0n)
        : uprightBox(cells, hexagonal);
    if (marks.length && cells !== "ships") box = joined(box, uprightBox(marks, hexagonal));
    const last = fresh || cells === "ships" ? box : (this.#framed ?? box);
    const slack = SLACK + longestSide(box) / 8n;
    this.#framed = {
      min: eachAxis((axis) => clamp(last.min[axis], box.min[axis] - slack, box.min[axis])),
      max: eachAxis((axis) => clamp(last.max[axis], box.max[axis], box.max[axis] + slack)),
    };
    return { ...lean(this.#framed, 1n), upright: true };
  }

  /** The next camera on the way to the target, which it never lets out of view. */
  glide(
    lattice: Lattice,
    target: Target,
    { margins, aim, closestFit }: View,
    { pins, still }: AutoCamera,
  ): Camera {
    const { camera, screen, shear } = lattice;
    const fit = fitted(lattice, target, margins, closestFit);
    const [now, fresh] = [performance.now(), aim === "fit"];
    const elapsed = this.#wasMoving
      ? Math.min(now - this.#aimedAt, 2 * LONGEST_FRAME_MILLISECONDS)
      : SHORTEST_FRAME_MILLISECONDS;
    const area = (screen.width * screen.height) / screen.ratio ** 2;
    this.#restMilliseconds = Math.min(
      LONGEST_FRAME_MILLISECONDS,
      SHORTEST_FRAME_MILLISECONDS * (FULL_RATE_AREA / area - 1),
    );
    const lagKept = fresh || still ? 0 : Math.exp(-elapsed / GLIDE_MILLISECONDS);
    this.#aimedAt = now;
    if (fresh || (target && fit.zoom > this.#zoom + SHRINKAGE)) this.#zoom = fit.zoom;
    if (!target) return fresh ? fit : camera;
    if (fit.zoom < this.#zoom) this.#zoom = fit.zoom - HEADROOM;
    // A fit leaves a margin around the pattern, so a gliding camera may stay a little closer than the fit.
    const closest = fit.zoom + Math.log2(1 + 1 / (Number(longestSide(target)) + 2));
    const excess = Math.min(closest - this.#zoom, (camera.zoom - this.#zoom) * lagKept);
    const isZooming = pins.zoom === undefined && Math.abs(excess) > 0.01;
    const zoom = pins.zoom ?? this.#zoom + (isZooming ? excess : 0);

    const [first, last] = [onPlane(target.min, camera.axis), onPlane(target.max, camera.axis)];
    const centred = lattice.with({ ...centredOn(camera, first, last), zoom });
    const [dx, dy] = offCentre(margins, screen.ratio);
    const goal = centred.moved(-dx, -dy);
    const [across, down] = centred.perCell;
    const lag = (cells: number, pitch: number, available: number, side: bigint) => {
      const most = Math.max(0, available - Number(side + 1n) * pitch) / 3;
      const pixels = Math.max(-most, Math.min(most, cells * pitch * lagKept));
      return Math.abs(pixels) < 0.5 ? 0 : pixels;
    };
    const [du, dv] = [Number(camera.u - goal.u) / ONE, Number(camera.v - goal.v) / ONE];
    const { top, right, bottom, left } = margins;
    const x = lag(du - dv * shear, across, screen.width - (left + right) * screen.ratio, last.u - first.u);
    const y = lag(dv, down, screen.height - (top + bottom) * screen.ratio, last.v - first.v);
    this.moving ||= isZooming || Boolean(x || y);
    this.#wasMoving = this.moving;
    return centred.moved(x - dx, y - dy);
  }
}
