import type * as en from "../en/index.ts";

export const api: typeof en.api = {};
