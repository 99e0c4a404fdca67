import type * as en from "../en/index.ts";

export const storage: typeof en.storage = {};
