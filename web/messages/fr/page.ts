import type * as en from "../en/index.ts";

export const page: typeof en.page = {};
