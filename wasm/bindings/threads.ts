/**
 * The engine's second build, which shares its memory with helper threads. The pool itself is engine/base/threads.hpp.
 * All that it needs from here is a worker for each `std::thread`. The element does not carry this file.
 */
import instantiate, { helperSource, packedBinary } from "../generated/threaded-engine.js";
import { preferEngine } from "./native.ts";
import { startModule } from "./start.ts";
import { type AnyWorker, coreCount, workersOf } from "./workers.ts";

/** Emscripten's code expects a browser's worker of this name. */
const NAME = "em-pthread";
const AS_IN_A_BROWSER = `if (!globalThis.WorkerGlobalScope) {
  const port = require("node:worker_threads").parentPort;
  const postMessage = (data) => port.postMessage(data);
  Object.assign(globalThis, { self: globalThis, name: "${NAME}", WorkerGlobalScope: Object, postMessage });
  port.on("message", (data) => onmessage({ data }));
}
`;

const startWorker = workersOf<unknown, { cmd: string }>(AS_IN_A_BROWSER + helperSource, NAME);

/**
 * A policy may forbid workers. The engine never waits for a helper that has not started, so that failure is ignored.
 * A helper that crashes later may hold part of a run, so its error is the whole engine's.
 */
function startHelper(): Pick<AnyWorker<unknown>, "postMessage"> {
  let hasStarted = false;
  try {
    const worker = startWorker((reply) => {
      if ("cmd" in reply) hasStarted = true;
      else if (hasStarted) throw new Error(reply.crash);
    });
    worker.unref?.();
    return { postMessage: (message) => worker.postMessage(message) };
  } catch {
    return { postMessage() {} };
  }
}

/** Has the engine use threads if memory can be shared here. It must be called before the engine is loaded. */
export function enableThreads(): void {
  if (typeof SharedArrayBuffer !== "function" || globalThis.crossOriginIsolated === false || coreCount() < 2)
    return;
  preferEngine(() => startModule((options) => instantiate({ ...options, startHelper }), packedBinary));
}
