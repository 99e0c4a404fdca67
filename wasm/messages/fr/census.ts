import type * as en from "../en/index.ts";

export const census: typeof en.census = {};
