import type * as en from "../en/index.ts";

export const engine: typeof en.engine = {};
