/** Messages that are made by code, out of other messages or of text that is not in a catalogue. */
import { inLanguage, type Language, type Message } from "../../wasm/messages/message.ts";
import { languageText } from "./index.ts";

/** A message that may lack some languages, because it was stored before they were added. */
export type StoredMessage = Parameters<typeof inLanguage>[1];

/** The languages' tags. They come from a message, as importing languages.ts would keep every topic in a bundle. */
export const LANGUAGES = Object.keys(languageText.name) as Language[];

export const inEveryLanguage = (word: (language: Language) => string) =>
  Object.fromEntries(LANGUAGES.map((language) => [language, word(language)])) as Message;

/** Puts whole sentences one after another. */
export const joinMessages = (sentences: (Message | string)[], separator: string) =>
  inEveryLanguage((language) =>
    sentences.map((one) => (typeof one === "string" ? one : inLanguage(language, one))).join(separator),
  );
