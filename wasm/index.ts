/** The public surface of the `vivarium` package. What is exported here is kept in every later release. */
export type { ErrorCode, VivariumError } from "./errors.ts";
export type { Algorithm, Box, Coordinates, Format, Identity, OpenOptions, Point } from "./types.ts";
export { type Cell, Universe } from "./universe.ts";
