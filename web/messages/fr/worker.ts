import type * as en from "../en/index.ts";

export const worker: typeof en.worker = {
  tooManyCells: "Cela fait plus d’un million de cellules. Demandez une boîte plus petite.",
  resultTooLarge: (cause) => `Le résultat est trop grand pour ce navigateur (${cause}).`,
};
