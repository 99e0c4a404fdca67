/** The coach has its words inline, in English and French. To a reader of any other language it speaks English. */
import { type ErrorCode, VivariumError } from "../bindings/errors.ts";
import type * as catalogues from "../messages/message.ts";

export type Language = "en" | "fr";
export type Message = Record<Language, string>;

export const coachLanguage = (language: string): Language => (language === "fr" ? "fr" : "en");

export function fail(code: ErrorCode, en: string, fr: string): never {
  // Errors are read through `inLanguage`, which gives English for a language that is missing.
  throw new VivariumError({ code, messages: { en, fr } as catalogues.Message });
}
