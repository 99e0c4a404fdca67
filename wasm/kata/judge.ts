/** Loads the judge, which is engine/kata/, and declares what judge.cpp exports. The C++ headers describe each field. */
import type { Board } from "../api/board.ts";
import { unpacked } from "../bindings/binary.ts";
import { loadEngine } from "../bindings/native.ts";
import type { Offset } from "../bindings/types.ts";
import instantiate, { packedBinary } from "../generated/judge.js";
import { engineFor } from "./engine.ts";
import type { Grid } from "./grid.ts";
import type { Rule } from "./rule.ts";
import type { Diagnosis } from "./verdict.ts";

// Each list is in the order of its enum in C++.
export const EDGE_KINDS = ["infinite", "dead", "wrapped"] as const;
const FORMS = ["framed", "open", "listed"] as const;
export const TRUSTS = ["settled", "possible", "far-fetched"] as const;
const KINDS = [
  "right",
  "wrong",
  "nothingTested",
  "ambiguous",
  "unsettled",
  "hiddenEdges",
  "gap",
  "tooLong",
] as const;
const BUGS: Diagnosis[] = [
  "other-counts",
  "counts-itself",
  "unchanged",
  "missing-neighbours",
  "counts-twice",
  "in-place",
  "shared-buffer",
  "shared-rows",
  "count-not-reset",
  "swapped-axes",
  "frozen-border",
  "negative-index",
  "skips-first",
  "spills-over",
  "fixed-window",
  "mortal-zombies",
  "forgets-corpses",
  "recolours-survivors",
  "never-neutral",
];

export type EdgeKind = (typeof EDGE_KINDS)[number];
export type Edges = "any" | EdgeKind;
export type Form = (typeof FORMS)[number];
export type Trust = (typeof TRUSTS)[number];

/** The state of a symbol that the judge is to learn from where it first appears. */
export const UNKNOWN = 255;

export interface Run {
  grids: Grid[];
  steps: number[];
  generation: number;
}

export interface Printout {
  runs: Run[];
  form: Form;
  /** The symbols that the cells stand for, as they were printed. */
  tokens: string[];
  hasGivenStarts?: boolean;
  mayHaveGaps?: boolean;
}

export interface Reading<Of extends Printout = Printout> {
  printout: Of;
  states: number[];
  shownAs: number[];
  trust: Trust;
}

export interface Mismatch extends Record<"before" | "previous" | "expected" | "got", Grid> {
  grid: number;
  isFrame: boolean;
  isPlaced: boolean;
  wrongCount: number;
  isCountSure: boolean;
  cell: Offset | null;
  around: number[];
  dependsOnEdges: boolean;
  mayBeCutShort: boolean;
}

export interface FaultyProgram<Name = Diagnosis> {
  bug: Name;
  axes: number;
  birth: number[];
  survival: number[];
  weights: number[];
}

/** A verdict of the judge. It gives numbers, which `judge` turns into what they stand for. */
interface Raw {
  kind: number;
  reading: number;
  rule: number;
  edges: number;
  follows: boolean;
  states: number[];
  rightWith: number[];
  mistakes: (Mismatch | null)[];
  diagnosis: FaultyProgram<number> | null;
  startToTry: Grid | null;
  gap: number;
}

interface Module {
  judge(question: object, engine: object): Raw;
  step(rule: Rule, edges: number, grid: Grid): Grid;
  soup(rule: Rule, size: Offset, density: number, seed: number): Grid;
  probes(rule: Rule): Grid[];
}

let loading: Promise<unknown> | undefined;
/** This is set once `loadJudge` has finished. */
export let native: Module;

export async function loadJudge(): Promise<void> {
  await loadEngine();
  loading ??= unpacked(packedBinary).then((wasmBinary) => instantiate({ wasmBinary }));
  native = (await loading) as Module;
}

export const step = (rule: Rule, edges: EdgeKind, grid: Grid) =>
  native.step(rule, EDGE_KINDS.indexOf(edges), grid);

function packed({ grids, ...run }: Run) {
  const cells = new Uint8Array(grids.reduce((sum, grid) => sum + grid.cells.length, 0));
  const frames: number[] = [];
  let length = 0;
  for (const grid of grids) {
    cells.set(grid.cells, length);
    frames.push(...grid.corner, ...grid.size);
    length += grid.cells.length;
  }
  return { ...run, cells, frames };
}

export type Judgement<Of extends Printout = Printout> = ReturnType<typeof judge<Of>>;

/** There must be a reading, and each of its runs must have two grids or more. */
export function judge<Of extends Printout>(
  readings: Reading<Of>[],
  rules: Rule[],
  edges: Edges,
  board: Board,
  namesBugs = true,
) {
  const printouts = [...new Set(readings.map(({ printout }) => printout))];
  const question = {
    printouts: printouts.map((each) => ({
      ...each,
      runs: each.runs.map(packed),
      form: FORMS.indexOf(each.form),
    })),
    readings: readings.map((each) => ({
      ...each,
      printout: printouts.indexOf(each.printout),
      trust: TRUSTS.indexOf(each.trust),
    })),
    rules,
    edges: EDGE_KINDS.indexOf(edges as EdgeKind),
    namesBugs,
  };
  const raw = native.judge(question, engineFor(board, rules));
  return {
    ...raw,
    kind: KINDS[raw.kind] as (typeof KINDS)[number],
    reading: readings[raw.reading] as Reading<Of>,
    rule: rules[raw.rule] as Rule,
    edges: EDGE_KINDS[raw.edges] as EdgeKind,
    rightWith: EDGE_KINDS.filter((_, kind) => raw.rightWith.includes(kind)),
    diagnosis: raw.diagnosis && { ...raw.diagnosis, bug: BUGS[raw.diagnosis.bug - 1] as Diagnosis },
  };
}
