/** Chooses the reader's language, and gives messages and errors in it. */
import { VivariumError } from "../../wasm/bindings/errors.ts";
import { inLanguage, type Language, type Message } from "../../wasm/messages/message.ts";
import { LANGUAGES, type StoredMessage } from "../messages/compose.ts";
import { boardText, languageText } from "../messages/index.ts";

/** Gives a message's text in the reader's language. */
export type Say = (message: StoredMessage) => string;

export const sayIn = (language: Language, message: StoredMessage) =>
  languageText.typeset(inLanguage(language, message))[language];

/** The first of some BCP 47 tags that Vivarium speaks. A tag such as en-GB matches itself, or else en. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const find = (tag = "") => LANGUAGES.find((language) => language.toLowerCase() === tag.toLowerCase());
  return tags.map((tag) => tag && (find(tag) ?? find(tag.split("-")[0]))).find(Boolean) || "en";
}

export function messagesOf(error: unknown): Message {
  if (error instanceof VivariumError) return error.messages;
  const cause = error instanceof Error ? error.message : String(error);
  return boardText.unexpectedError(cause);
}
