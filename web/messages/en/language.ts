/** The language itself: its own name for itself, and its typography. */
export const language = {
  name: "English",
  /** Applied to every text before it is shown. */
  typeset: (text: string) => text,
};
