import type * as en from "../en/index.ts";

export const dialogs: typeof en.dialogs = {};
