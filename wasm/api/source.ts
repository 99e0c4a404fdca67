/** A source is a file as a program hands it over: a string, or bytes that may be gzipped and in any usual encoding. */
import { fail } from "../bindings/errors.ts";
import { gunzip } from "../bindings/gzip.ts";
import { inputText } from "../messages/index.ts";

/** The engine applies the same limit to the text that it is given. */
export const MAX_SOURCE_BYTES = 256 * 2 ** 20;

export function failTooLarge(): never {
  fail("TOO_LARGE", inputText.sourceTooLarge);
}

/** Unlike `instanceof`, this also accepts bytes that come from another frame or realm. */
export const isSource = (value: unknown): value is string | Uint8Array =>
  typeof value === "string" || Object.prototype.toString.call(value) === "[object Uint8Array]";

export function checkSource(source: unknown): void {
  if (!isSource(source)) fail("BAD_ARGUMENT", inputText.notASource);
}

export const isZip = (source: string | Uint8Array): source is Uint8Array =>
  typeof source !== "string" && /^80,75,(3,4|5,6)$/.test(source.subarray(0, 4).join());

const isGzip = (bytes: Uint8Array) => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** A source as the engine takes it: a string or UTF-8, with any gzip undone. A zip archive is left as it is. */
export async function decodeSource(source: string | Uint8Array): Promise<Uint8Array | string> {
  checkSource(source);
  if (source.length > MAX_SOURCE_BYTES) failTooLarge();
  if (typeof source === "string") return source;

  // There can be two layers, as a server may compress a file that is compressed already.
  let bytes = source;
  for (let layer = 0; layer < 2 && isGzip(bytes); layer++) {
    const content = await gunzip([bytes], MAX_SOURCE_BYTES).catch(() =>
      fail("BAD_PATTERN", inputText.damagedGzip),
    );
    bytes = content ?? failTooLarge();
  }
  return isZip(bytes) || encodingOf(bytes) === "utf-8" ? bytes : textOf(bytes);
}

/** The text of a user's bytes. */
export function textOf(source: string | Uint8Array): string {
  if (typeof source === "string") return source;
  const encoding = encodingOf(source);
  // Unless it is streaming, Node 20 reads Windows-1252 as ISO 8859-1, and so loses ’, œ and €.
  return new TextDecoder(encoding).decode(source, { stream: encoding === "windows-1252" });
}

/**
 * Every format starts in ASCII, so UTF-16 without a byte-order mark shows in its zeros. Windows-1252 includes
 * Latin-1. A statistical detector such as chardet does not serve here: it misreads the accents of very short
 * files, and takes seconds on large ones.
 */
function encodingOf(bytes: Uint8Array) {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
