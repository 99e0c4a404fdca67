import type * as en from "../en/index.ts";

export const element: typeof en.element = {};
