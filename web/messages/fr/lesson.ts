import type * as en from "../en/index.ts";

export const lesson: typeof en.lesson = {};
