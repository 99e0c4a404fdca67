/** The public surface of `vivarium/census`. What is exported here is kept in every later release. */

import { workersOf } from "../bindings/workers.ts";
import type { CensusOptions } from "./options.ts";
import type { StartWorker } from "./protocol.ts";
import { search } from "./search.ts";
import type { Census } from "./tally.ts";
import source from "./worker.ts?source";

export type { CensusOptions } from "./options.ts";
export { soup } from "./soup.ts";
export { type Census, merge } from "./tally.ts";

const startWorker: StartWorker = workersOf(source, "census");

/** Runs random soups until they settle, on every core, and counts the objects that they leave. */
export function census(options?: CensusOptions): Promise<Census> {
  return search(startWorker, options);
}
