/** The public surface of `vivarium/census`. What is exported here is kept in every later release. */
import type { CensusOptions } from "./options.ts";
import { listening, type StartWorker } from "./protocol.ts";
import { search } from "./search.ts";
import type { Census } from "./tally.ts";
import source from "./worker.ts?source";

export type { CensusOptions } from "./options.ts";
export { soup } from "./soup.ts";
export { type Census, merge } from "./tally.ts";

let scriptUrl: string | undefined;

/** Starts a worker from a string, so that a user's bundler has no second file to find. */
const startWorker: StartWorker = (onReply) => {
  const threads = globalThis.process?.getBuiltinModule?.("node:worker_threads");
  if (threads) {
    // An empty `execArgv` keeps the program's own loaders and flags from applying to the worker.
    return new threads.Worker(source, { eval: true, execArgv: [] })
      .on("message", onReply)
      .on("error", (error) => onReply({ crash: String(error) }));
  }
  scriptUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return listening(new Worker(scriptUrl), onReply);
};

/** Runs random soups until they settle, on every core, and counts the objects that they leave. */
export function census(options?: CensusOptions): Promise<Census> {
  return search(startWorker, options);
}
