/** Parses the counts that people type in the command and the page. */
import { fail } from "../bindings/errors.ts";
import { inputText } from "../messages/index.ts";

const LIMIT = 1n << 1000n;

function tooLarge(): never {
  return fail("TOO_LARGE", inputText.countTooLarge);
}

function power(base: bigint, exponent: string): bigint {
  return Number(exponent) > 1000 || base > LIMIT ? tooLarge() : base ** BigInt(exponent);
}

function read(text: string): bigint | null {
  if (/^\d+$|^\d{1,3}([,.'’_\s])\d{3}(\1\d{3})*$/.test(text)) return BigInt(text.replace(/\D/g, ""));
  const [, base, exponent] = /^(\d+)\s*(?:\^|\*\*)\s*(\d+)$/.exec(text) ?? [];
  if (base && exponent) return power(BigInt(base), exponent);
  const [, whole, decimals = "", tens] =
    /^(\d+)(?:[.,](\d+))?\s*(?:e\+?|[×x*]\s*10\^)(\d+)$/i.exec(text) ?? [];
  if (!whole || !tens) return null;
  const [scaled, divisor] = [BigInt(whole + decimals) * power(10n, tens), 10n ** BigInt(decimals.length)];
  return scaled % divisor ? null : scaled / divisor;
}

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

const withPlainPowers = (text: string) =>
  text.replace(
    /[⁰¹²³⁴-⁹]+$/,
    (power) => `^${Array.from(power, (digit) => SUPERSCRIPTS.indexOf(digit)).join("")}`,
  );

/** Reads a whole number as people type it: 1,000,000 or 1 000 000, 1e30, 2.5e9, 2^100, 1×10³⁰. It never rounds. */
export function parseCount(text: string): bigint {
  const count = read(withPlainPowers(text.trim()));
  if (count === null) fail("BAD_ARGUMENT", inputText.notACount(text));
  return count > LIMIT ? tooLarge() : count;
}
