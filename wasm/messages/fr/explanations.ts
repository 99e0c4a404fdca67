import type * as en from "../en/index.ts";

export const explanations: typeof en.explanations = {};
