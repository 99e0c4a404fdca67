/** The plain data that the engine takes and gives. All of it survives `postMessage`. */

export interface Point {
  x: bigint;
  y: bigint;
  z: bigint;
}

/** A point as callers may give it: `z` defaults to 0. */
export interface Coordinates {
  x: number | bigint;
  y: number | bigint;
  z?: number | bigint;
}

/** Both corners are inside the box. */
export interface Box {
  min: Point;
  max: Point;
}

export type Language = "en" | "fr";
export type Message = Record<Language, string>;

export type Algorithm = "auto" | "tiles" | "hashlife";
export type Format = "rle" | "macrocell" | "text" | "cells" | "life106";
export type Grid = "square" | "hexagonal" | "3d";
export type Axis = "x" | "y" | "z";
export type Offset = [dx: number, dy: number, dz: number];

export interface OpenOptions {
  /** Overrides the file's rule, and is the rule that its symbols are read under. */
  rule?: string;
  algorithm?: Algorithm;
  /** In bytes; 1 GiB by default. */
  memoryLimit?: number;
}

/** What a file says about its pattern. It is somebody's text: show it as text. */
export interface About {
  name: string;
  author: string;
  comments: string[];
}

export interface StateInfo {
  /** `dying` belongs to Generations rules; `trail` to `wall` belong to History rules. */
  kind:
    | "empty"
    | "alive"
    | "corpse"
    | "zombie"
    | "dying"
    | "trail"
    | "marked alive"
    | "marked dead"
    | "original"
    | "wall";
  /** Whether the cell counts as a live neighbour. */
  alive: boolean;
  /** 0 is neutral, 1 to 7 the palette. */
  colour: number;
}

export interface RuleInfo {
  /** The canonical rule string: `base`, then `:P…` or `:T…`, then `+Zombies`, then `+Colours`. */
  text: string;
  base: string;
  grid: Grid;
  neighbours: Offset[];
  /** False when the arrangement of the neighbours matters, and not only their count. */
  totalistic: boolean;
  /** The counts at which a cell is born and survives; empty unless `totalistic`. */
  birth: number[];
  survival: number[];
  zombies: boolean;
  colours: boolean;
  /** Indexed by state number. */
  states: StateInfo[];
  /** A bounded grid starts at (-floor(width / 2), -floor(height / 2)). A side of 0 is infinite. */
  edges: { kind: "plane" | "torus"; width: number; height: number } | null;
}

export interface NamedRule {
  name: string;
  rule: string;
}

/** Cells in bulk: four numbers each, (dx, dy, dz, state), counted from `origin`. */
export interface CellList {
  origin: Point;
  cells: Int32Array;
}

/** One of the generations in a text, with its cells counted from the corner of its frame. */
export interface PrintedGeneration {
  rule: string;
  generation: bigint;
  frame: Box | null;
  list: CellList;
}

/**
 * A rectangle of samples on one plane. The plane is `depth` along `axis` ("z" and 0 in 2D), and
 * (left, top) are its other two coordinates: (x, y) across z, (x, z) across y, (z, y) across x.
 */
export interface Viewport {
  axis: Axis;
  depth: bigint;
  left: bigint;
  top: bigint;
  /** Each sample covers a square of 2^scale cells a side; 0 to 1002. */
  scale: number;
  width: number;
  height: number;
}

/** One byte a sample, row by row. */
export interface Raster {
  /** The cell's state; above scale 0, that of one of the sample's cells, live ones first. */
  states: Uint8Array;
  /** Above scale 0, how full the sample is: 0 only if empty, 255 if full. Empty at scale 0. */
  densities: Uint8Array;
}

export interface Identity {
  kind: "empty" | "still life" | "oscillator" | "spaceship" | "unknown";
  /** Null when empty or unknown, like `displacement`. */
  period: number | null;
  /** Cells moved in one period. */
  displacement: { x: number; y: number; z: number } | null;
  /** A spaceship's speed, such as `c/4` or `(2,1)c/6`. */
  speed: string | null;
  /** For two-state patterns on the square grid. */
  apgcode: string | null;
}

export type Reason =
  | "underpopulation"
  | "survival"
  | "overpopulation"
  | "reproduction"
  | "stays dead"
  /** Dies on a count that lies between two surviving counts, or on the arrangement. */
  | "no survival"
  /** A zombie never dies. */
  | "zombie"
  /** A birth on a corpse. */
  | "rises"
  /** A dying cell of a Generations rule. */
  | "ageing"
  /** Is a History wall, dies beside one, or lies outside a bounded grid. */
  | "wall";

export interface Explanation {
  state: number;
  next: number;
  reason: Reason;
  liveNeighbours: number;
  neighbours: { offset: Offset; state: number }[];
  /** For a birth under Colours: whether more than half of the parents share a colour. */
  majority: boolean | null;
}
