/**
 * Sorts the errors of the worker into those that a board survives, and those after which the worker must be replaced.
 */
import { type Failure, VivariumError } from "../../wasm/bindings/errors.ts";
import { workerText } from "../messages/index.ts";

/**
 * Turns an expected error into data for the main thread. Any other error is reported as a crash, and thrown again.
 */
export function toFailure(error: unknown): Failure {
  if (error instanceof VivariumError) return { ...error };
  // The browser refused to make a string or an array that large; the board itself is unharmed.
  if (error instanceof RangeError) {
    return { code: "TOO_LARGE", messages: workerText.resultTooLarge(error.message) };
  }
  // The engine may be in any state: the main thread starts a new worker from its checkpoints.
  globalThis.reportError?.(error);
  throw error;
}

/** Does work that is not essential, and gives null if the engine refuses it. */
export function unlessRefused<T>(work: () => T): T | null {
  try {
    return work();
  } catch (error) {
    if (error instanceof VivariumError) return null;
    throw error;
  }
}
