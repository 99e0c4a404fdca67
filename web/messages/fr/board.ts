import type * as en from "../en/index.ts";

export const board: typeof en.board = {};
