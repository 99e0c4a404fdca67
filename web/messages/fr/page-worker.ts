import type * as en from "../en/index.ts";

export const pageWorker: typeof en.pageWorker = {};
