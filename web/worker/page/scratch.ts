/** Opens a temporary board for the worker's own use, with a memory limit of its own. */
import { Board } from "../../../wasm/api/board.ts";
import type { OpenOptions } from "../../../wasm/bindings/types.ts";

export const openScratch = (source: string, options?: OpenOptions, defaultRule?: string) =>
  Board.open(source, { ...options, memoryLimit: 256 << 20 }, defaultRule);
