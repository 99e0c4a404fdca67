/** What the worker reports, in the element and the page alike. */
export const worker = {
  tooManyCells: "That is over a million cells. Ask for a smaller box.",
  resultTooLarge: (cause: string) => `The result is too large for this browser (${cause}).`,
};
