/** Runs a board for `Universe.run`, without blocking the event loop. */
import type { Board } from "./board.ts";
import { nextTurn } from "./event-loop.ts";

export interface RunOptions {
  signal?: AbortSignal;
  /** Called with the generation reached, many times a second. */
  onProgress?: (generation: bigint) => void;
}

const SLICE_MILLISECONDS = 25;

/** Advances in slices, between which the event loop turns. An abort rejects with the signal's reason. */
export async function run(board: Board, generations: bigint, { signal, onProgress }: RunOptions) {
  let left = generations;
  for (signal?.throwIfAborted(); left > 0n; signal?.throwIfAborted()) {
    left -= board.advance(left, SLICE_MILLISECONDS);
    onProgress?.(board.generation);
    if (left === 0n) return;
    await nextTurn();
  }
}
