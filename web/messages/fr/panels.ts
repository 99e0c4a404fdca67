import type * as en from "../en/index.ts";

export const panels: typeof en.panels = {};
