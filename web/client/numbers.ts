/** Formats counts of any size for people to read. */
import type { Language } from "../../wasm/messages/message.ts";

export const fullCount = (count: bigint | number, language: Language) => count.toLocaleString(language);

/** Writes a count in full if it has at most `digits` digits, and otherwise cut short, as in 1.23×10³⁰. */
export function shortCount(count: bigint, language: Language, digits = 10): string {
  const text = String(count < 0n ? -count : count);
  if (text.length <= digits) return fullCount(count, language);
  const power = String(text.length - 1).replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)));
  return `${count < 0n ? "-" : ""}${fullCount(Number(text.slice(0, 3)) / 100, language)}×10${power}`;
}

/** Writes a count without losing a digit: in full, or as in 2.5×10²⁹ + 3 where that is much shorter. */
export function exactCount(count: bigint, language: Language): string {
  const size = count < 0n ? -count : count;
  const digits = String(size).length;
  const unit = 10n ** BigInt(Math.max(0, digits - 3));
  const round = ((size + unit / 2n) / unit) * unit * (count < 0n ? -1n : 1n);
  const rest = count < round ? round - count : count - round;
  if (digits <= 12 || String(rest).length > digits - 10) return fullCount(count, language);
  return (
    shortCount(round, language) + (rest ? ` ${count < round ? "-" : "+"} ${fullCount(rest, language)}` : "")
  );
}
