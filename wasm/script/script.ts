/** What a LifeViewer script asks for, as plain data. Generations count from the script's own start. */
import type { PasteMode, Transform } from "../bindings/types.ts";

/**
 * A place that the view passes through. `x` and `y` count from the middle of the pattern, and `zoom` is in
 * doublings from one pixel a cell.
 */
export interface Waypoint {
  generation: number;
  /** How long playback waits at that generation, while the view glides here. */
  seconds: number;
  x?: number;
  y?: number;
  zoom?: number;
  caption?: string;
}

/** Text drawn on the grid. `x` and `y` are the grid's own coordinates, wherever the pattern is. */
export interface Label {
  x: number;
  y: number;
  /** The zoom, in pixels for each cell, at which the text has its `size`. */
  pitch: number;
  text: string;
  size: number;
  alpha: number;
  colour?: string;
  /** The first and last generations, and how many it takes to fade in and out. */
  shown?: [from: number, to: number, fade: number];
  /** How fast the label moves, in cells for each generation. */
  drift?: [number, number];
  /** Whether the label stays on its cell while the view follows a `track`. */
  fixed?: boolean;
}

/** An RLE body, which is turned about its first cell and then placed with that cell at (x, y). */
export interface Piece {
  body: string;
  transforms: Transform[];
  x: number;
  y: number;
}

/**
 * When a paste is made: `every` so many generations from `first` up to `last`, or, if `every` is 0, at `first`
 * plus each offset.
 */
export interface Timing {
  first: number;
  every: number;
  last: number;
  /** The offsets are in rising order. */
  offsets: number[];
}

export interface Paste extends Piece, Timing {
  mode: PasteMode;
  /** How far the paste moves each time that `every` repeats it. */
  drift: [number, number];
}

export interface Script {
  autostart?: boolean;
  stop?: number;
  loop?: number;
  startFrom?: number;
  /** The speed, in generations a second. */
  speed?: number;
  /** How many generations one step advances. */
  step: number;
  autofit?: boolean;
  /** How fast the view moves, in cells for each generation. */
  track?: [number, number];
  /** The first waypoint is the opening view. */
  waypoints: [Waypoint, ...Waypoint[]];
  labels: Label[];
  grid?: boolean;
  gridMajor: number;
  /** CSS colours, by `background`, `alive`, `grid`, `gridmajor` or state number. */
  colours: Record<string, string>;
  pastes: Paste[];
  /** The commands that are not obeyed: those of the view, and those that would have changed cells. */
  skipped: string[];
  skippedCells: string[];
}

export const placesCamera = ({ track, waypoints }: Script) =>
  Boolean(track) || waypoints.some(({ x, y, zoom }) => (x ?? y ?? zoom) !== undefined);

/** Whether a script names any cell or generation, and so depends on where the pattern first stood. */
export const needsOrigin = (script: Script) =>
  placesCamera(script) ||
  script.waypoints.length > 1 ||
  Boolean(script.stop || script.loop || script.startFrom || script.labels.length || script.pastes.length);

/** Where some flips and clockwise quarter turns about (0, 0) take a point. */
export const turned = (point: [number, number], transforms: Transform[]) =>
  transforms.reduce<[number, number]>(
    ([x, y], name) => (name === "rotate" ? [-y, x] : name === "flipX" ? [-x, y] : [x, -y]),
    point,
  );
