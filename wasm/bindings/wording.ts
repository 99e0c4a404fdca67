/** Turns the engine's messages, each an id and arguments (engine/base/message.hpp), into sentences. */
import { engineText, notationText, readingText, statesText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import type { Phrase, PhraseArgument } from "./types.ts";

type Entry = Message | ((...args: never[]) => Message);
/** Groups of entries. An id is the name of a group, a dot, and the name of an entry. */
type Catalogue = Record<string, Record<string, Entry>>;

/** All that the engine can say, but for its explanations. */
export const engineCatalogue: Catalogue = { ...engineText, ...notationText, ...readingText, ...statesText };

export function wordFrom(catalogue: Catalogue, { id, args }: Phrase): Message {
  const word = (argument: PhraseArgument): unknown => {
    if (Array.isArray(argument)) return argument.map(word);
    return typeof argument === "object" ? wordFrom(catalogue, argument) : argument;
  };
  const [group = "", name = ""] = id.split(".");
  const entry = catalogue[group]?.[name] as Entry;
  // A fixed message is copied, because the caller may change what it is given.
  return typeof entry === "function" ? entry(...(args.map(word) as never[])) : { ...entry };
}

/** The keywords that the engine reads as well as writes, as pairs of an id and its text in one language. */
export const keywordTranslations = () =>
  Object.entries(engineText.keyword).flatMap(([name, wordings]) =>
    Object.values(wordings).map((text) => [`keyword.${name}`, text] as const),
  );
