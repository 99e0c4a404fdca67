import type * as en from "../en/index.ts";

export const objects: typeof en.objects = {};
