import type * as en from "../en/index.ts";

export const command: typeof en.command = {};
