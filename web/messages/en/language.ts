/** The language itself: its own name for itself, and its typography. */
export const language = {
  name: "English",
  /** Adjusts the typography of every text before it is shown. */
  typeset: (text: string) => text,
};
