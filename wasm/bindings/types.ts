/** The plain data that the engine takes and gives. All of it survives `postMessage`. */
import type { Message } from "../messages/message.ts";

/** A message of the engine before it is worded. Explanations cross in this form: see explanations.ts. */
export interface Phrase {
  id: string;
  args: PhraseArgument[];
}
export type PhraseArgument = string | bigint | Phrase | Phrase[];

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

/** A box as callers may give it. */
export interface Corners {
  min: Coordinates;
  max: Coordinates;
}

export interface FillOptions {
  /** The share of cells that live, from 0 to 1; a half by default. */
  density?: number;
  /** The same seed and box give the same soup. By default each soup is new. */
  seed?: number | bigint | string;
}

export type Algorithm = "auto" | "tiles" | "hashlife";
export type Format = "rle" | "macrocell" | "text" | "cells" | "life106";

export interface FormatInfo {
  name: Format;
  /** The file extension, without its dot. */
  extension: string;
  /** The format's name as people know it. */
  title: Message;
}
export type Grid = "square" | "hexagonal" | "triangular" | "3d";
export type Axis = "x" | "y" | "z";
export type Offset = [dx: number, dy: number, dz: number];

export type Transform = "rotate" | "flipX" | "flipY" | "flipZ";
/**
 * Where a paste overlaps other cells, "or" keeps both, "copy" empties its box first, and "xor" empties shared cells.
 */
export type PasteMode = "or" | "copy" | "xor";
/** What happens to cells put outside a bounded grid. "wrap" carries them over joined edges, and drops the others. */
export type BeyondEdges = "refuse" | "wrap";

/** Gives the rule file of a name, or undefined if there is none. */
export type RuleFinder = (
  name: string,
) => string | Uint8Array | undefined | Promise<string | Uint8Array | undefined>;

export interface OpenOptions {
  /** This rule overrides the file's, and decides what the file's symbols mean. */
  rule?: string;
  /** This is asked for the file of any rule that goes by a name, even a built-in one. The name is never a path. */
  rules?: RuleFinder;
  algorithm?: Algorithm;
  /** The most memory to use, in bytes; 1 GiB by default. */
  memoryLimit?: number;
  /** The most threads that a run may use; one for each core by default. No result depends on it. */
  threads?: number;
}

/** What a file says about its pattern. It is untrusted text, and must never be treated as markup. */
export interface About {
  name: string;
  author: string;
  comments: string[];
}

export interface StateInfo {
  /**
   * `dying` is a state of Generations, and the five from `trail` to `wall` are those of History and Super. `fixed`
   * belongs to Investigator, and `numbered` to rule tables.
   */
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
    | "wall"
    | "fixed"
    | "numbered";
  name: Message;
  /** Whether the cell counts as a live neighbour. */
  alive: boolean;
  /** 0 is neutral, 1 to 7 the palette. */
  colour: number;
  /** The rule's own colour for the state as 0xRRGGBB, and its own icon as a square of RGBA pixels, if it has them. */
  rgb: number | null;
  icon: Uint8Array | null;
}

export interface Edges {
  kind: "plane" | "torus" | "klein bottle" | "cross-surface" | "sphere";
  /** A side of 0 is infinite. */
  width: number;
  height: number;
  /** The axis along which a torus is shifted, or a Klein bottle mirrored, on crossing the other's edges. */
  axis?: "x" | "y";
  shift?: number;
}

/** Parts of a rule, to replace those of another. */
export interface RuleChanges {
  base?: string;
  edges?: Edges | null;
  zombies?: boolean;
  colours?: boolean;
}

export interface RuleInfo {
  /** The canonical rule string: `base`, then the edges, then `+Zombies`, then `+Colours`. */
  text: string;
  /** The text from which this rule can be compiled again: `text`, and then the rule file if it is not built in. */
  source: string;
  base: string;
  /** The rule as people read it, in a form that can be typed back. `baseLabel` is the same for `base` alone. */
  label: Message;
  baseLabel: string;
  /** The rule in whole sentences. */
  description: Phrase[];
  grid: Grid;
  /** How far a change can spread in one generation. */
  range: number;
  neighbours: Offset[];
  /** The names of the symmetries that a soup can have on this grid, starting with "C1", which is none. */
  symmetries: string[];
  /** False when the arrangement of the neighbours matters, and not only their count. */
  totalistic: boolean;
  /** The counts at which a cell is born and survives; empty unless `totalistic`. */
  birth: number[];
  survival: number[];
  zombies: boolean;
  colours: boolean;
  /** Whether Zombies and Colours can be turned on. */
  takesSwitches: boolean;
  /** Indexed by state number. */
  states: StateInfo[];
  /** The edges of a bounded grid. Their `text` is as in the rule string, such as `:T30,20`. */
  edges: (Required<Edges> & { text: string }) | null;
  /** The cells of a bounded grid. An infinite side reaches the limit on coordinates. */
  extent: Box | null;
}

/** What can be told of a rule file without compiling it. */
export interface RuleFileInfo {
  /** What follows @RULE. It is empty for a bare table or tree. */
  name: string;
  /** Whether its table or tree holds more than settings, variables and comments. */
  hasTransitions: boolean;
}

export interface NamedRule {
  name: string;
  /** The name that the page shows, which is also accepted as input. */
  label: Message;
  rule: string;
}

/** Cells in bulk: four numbers each, (dx, dy, dz, state), counted from `origin`. */
export interface CellList {
  origin: Point;
  cells: Int32Array;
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

/** The rendered samples of a viewport, one byte each, row by row. */
export interface Raster {
  /** The cell's state. Above scale 0, it is the state of one of the sample's cells, and a live one is preferred. */
  states: Uint8Array;
  /** How full each sample is, from 0 only if it is empty to 255. At scale 0 this array has no entries. */
  densities: Uint8Array;
}

/**
 * An age is a byte: `alive` for a live cell, plus a freshness. That is `freshest` in the generation in which the cell
 * is born or dies, and falls by one in each generation after, down to 0. See engine/view/ages.hpp.
 */
export const AGES = { alive: 64, freshest: 63 } as const;

export interface Identity {
  kind: "empty" | "still life" | "oscillator" | "spaceship" | "unknown";
  /** The period and the displacement are null if the pattern is empty or unknown. */
  period: number | null;
  /** How many cells the pattern moves in one period. */
  displacement: { x: number; y: number; z: number } | null;
  /** A spaceship's speed, such as `c/4` or `(2,1)c/6`. */
  speed: string | null;
  /** The apgcode is null if the pattern is empty or unknown, or has only corpses. */
  apgcode: string | null;
}

/** The rule strings with the fewest and the most transitions under which an object runs the same. */
export interface RuleRange {
  min: string;
  max: string;
}

export type Reason =
  | "underpopulation"
  | "survival"
  | "overpopulation"
  | "reproduction"
  | "stays dead"
  /** The cell dies on a count that lies between two surviving counts, or because of its neighbours' arrangement. */
  | "no survival"
  /** A zombie never dies. */
  | "zombie"
  /** A birth on a corpse. */
  | "rises"
  /** A dying cell of a Generations rule. */
  | "ageing"
  /** An Investigator state that stays in place, and a birth or a death that one causes. */
  | "fixed"
  | "forced"
  /** The cell is a History wall, dies beside one, or lies outside a bounded grid. */
  | "wall"
  /** A line of a table, or a tree, decides. */
  | "table";

export interface Explanation<Words = Message> {
  state: number;
  next: number;
  reason: Reason;
  /** The reason as a heading, and in whole sentences. */
  title: Words;
  detail: Words;
  liveNeighbours: number;
  neighbours: { offset: Offset; state: number }[];
  /** For a birth under Colours: whether more than half of the parents share a colour. */
  majority: boolean | null;
}
