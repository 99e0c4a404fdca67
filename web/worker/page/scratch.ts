/** Opens a temporary board for the worker's own use, with a memory limit of its own. */
import { Board } from "../../../wasm/api/board.ts";
import type { OpenOptions } from "../../../wasm/bindings/types.ts";
import { asPattern } from "../../../wasm/kata/open.ts";

export const openScratch = async (source: string, options?: OpenOptions, defaultRule?: string) =>
  Board.open(
    await asPattern(source, options?.rule, defaultRule),
    { ...options, memoryLimit: 256 << 20 },
    defaultRule,
  );
