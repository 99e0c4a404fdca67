/** Turns the engine's explanations into sentences. Only a bundle that imports this file carries their text. */
import { explanationsText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import type { Explanation, Phrase } from "./types.ts";
import { engineCatalogue, wordFrom } from "./wording.ts";

const catalogue = { ...engineCatalogue, ...explanationsText };

/** Words a sentence of a rule's description, or a warning about a saved file. */
export const inWords = (phrase: Phrase): Message => wordFrom(catalogue, phrase);

export const explanationInWords = <T extends Explanation<Phrase>>(explanation: T) => ({
  ...explanation,
  title: inWords(explanation.title),
  detail: inWords(explanation.detail),
});
