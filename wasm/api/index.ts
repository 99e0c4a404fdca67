/** The public surface of the `vivarium` package. What is exported here is kept in every later release. */
import { enableThreads } from "../bindings/threads.ts";

export type { ErrorCode, VivariumError } from "../bindings/errors.ts";
export type {
  About,
  Algorithm,
  Box,
  Coordinates,
  Corners,
  FillOptions,
  Format,
  Identity,
  OpenOptions,
  PasteMode,
  Point,
  RuleFinder,
  RuleRange,
  Transform,
} from "../bindings/types.ts";
export type { Fate, FateOptions } from "./fate-types.ts";
export type { RunOptions } from "./run.ts";
export { type Cell, type PasteOptions, type State, Universe } from "./universe.ts";

enableThreads();
