/** Every text is written in both languages where it is used, so that neither can be forgotten. */
import { VivariumError } from "../../wasm/bindings/errors.ts";
import type { Language, Message } from "../../wasm/messages/message.ts";

export type Translate = (en: string, fr: string) => string;

/** The first of some language tags that Vivarium speaks. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const spoken = tags
    .map((tag) => tag?.toLowerCase().split("-")[0])
    .find((tag) => tag === "en" || tag === "fr");
  return spoken ?? "en";
}

/** French sets a space inside quotation marks and before some punctuation, where no line may break. */
export const unbroken = (french: string) =>
  french.replace(/« | [»:;?!]/g, (mark) => mark.replace(" ", "\u00a0"));

export function messagesOf(error: unknown): Message {
  if (error instanceof VivariumError) return error.messages;
  const cause = error instanceof Error ? error.message : String(error);
  return { en: `That failed: ${cause}`, fr: `L’opération a échoué : ${cause}` };
}

const formats = { en: new Intl.NumberFormat("en"), fr: new Intl.NumberFormat("fr") };

export const exact = (count: bigint | number, language: Language) => formats[language].format(count);

/** Exact up to `digits` digits, then like 1.23×10³⁰. */
export function brief(count: bigint, language: Language, digits = 10): string {
  const text = String(count < 0n ? -count : count);
  if (text.length <= digits) return exact(count, language);
  const power = String(text.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${count < 0n ? "-" : ""}${exact(Number(text.slice(0, 3)) / 100, language)}×10${power}`;
}

/** Always exact: in full, or like 2.5×10²⁹ + 3 where that is much shorter. */
export function precise(count: bigint, language: Language): string {
  const size = count < 0n ? -count : count;
  const digits = String(size).length;
  const unit = 10n ** BigInt(Math.max(0, digits - 3));
  const round = ((size + unit / 2n) / unit) * unit * (count < 0n ? -1n : 1n);
  const rest = count < round ? round - count : count - round;
  if (digits <= 12 || String(rest).length > digits - 10) return exact(count, language);
  return brief(round, language) + (rest ? ` ${count < round ? "-" : "+"} ${exact(rest, language)}` : "");
}
