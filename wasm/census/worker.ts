/** The entry point of a census worker, in Node or in a browser. */
import { serveCensus } from "./serve.ts";

serveCensus((globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort ?? self) as never);
