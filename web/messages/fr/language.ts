import type * as en from "../en/index.ts";

export const language: typeof en.language = {
  name: "Français",
  /** French sets a space inside quotation marks and before some punctuation, where no line may break. */
  typeset: (text) => text.replace(/« | [»:;?!]/g, (mark) => mark.replace(" ", "\u00a0")),
};
