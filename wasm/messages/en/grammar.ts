import { grammarOf } from "../intl.ts";

export const { number, plural, allOf, oneOf } = grammarOf("en");
