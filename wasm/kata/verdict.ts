/** What programs give the coach, and what they get. All of it is public. */
import type { Language } from "../messages/message.ts";

export interface KataOptions {
  /** By default, what a `Rule:` line in the text says, or else Life. */
  rule?: string;
  /** `any` by default. `infinite`, which the kata asks for, fails a grid with edges. */
  edges?: "any" | "infinite" | "dead" | "wrapped";
  /** What cannot be inferred, such as `alive=X,zombie=Z,red=R`. */
  symbols?: string;
  /** Of messages and names; English by default. */
  lang?: Language;
}

export type Diagnosis =
  | "other-counts"
  | "counts-itself"
  | "in-place"
  | "missing-neighbours"
  | "frozen-border"
  | "negative-index"
  | "swapped-axes"
  | "mortal-zombies"
  | "forgets-corpses"
  | "recolours-survivors"
  | "never-neutral"
  | "unchanged"
  | "shared-rows"
  | "shared-buffer"
  | "count-not-reset"
  | "counts-twice"
  | "spills-over"
  | "skips-first"
  | "fixed-window";

/** When a frame is itself the mistake, there is only `grid`. */
export interface Mistake {
  /** Which of the printed grids, counted from 1. */
  grid: number;
  /** In the frame as printed, counted from 1; null for a cell that lies `beyond` it on that axis. */
  row?: number | null;
  column?: number | null;
  layer?: number | null;
  beyond?: ("left" | "right" | "above" | "below" | "before" | "after")[];
  /** For a list of coordinates, in place of `row`, `column` and `layer`. */
  x?: number;
  y?: number;
  z?: number;
  /** State numbers. */
  expected?: number;
  got?: number;
  /** How many of its neighbours were alive in the generation before. */
  neighbours?: number;
}

export interface Verdict {
  verdict: "right" | "wrong" | "unreadable";
  rule: string;
  /** Null unless the grids show which kind they have. */
  edges: "infinite" | "dead" | "wrapped" | null;
  diagnosis: Diagnosis | null;
  message: string;
  mistake: Mistake | null;
}

export interface Case {
  name: string;
  /** The rule string that the case follows. */
  rule: string;
  /** Text grids with no title. */
  start: string;
  next: string;
  /** Only where the edges matter and any kind will do. `next` is then that of dead edges. */
  nextByEdges?: Record<"infinite" | "dead" | "wrapped", string>;
}
