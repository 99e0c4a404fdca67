import type * as en from "../en/index.ts";

export const worker: typeof en.worker = {};
