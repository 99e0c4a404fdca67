import type * as en from "../en/index.ts";

export const library: typeof en.library = {};
