import { fail } from "../bindings/errors.ts";
import { webStreams } from "../bindings/streams.ts";
import { inputText } from "../messages/index.ts";

/** The engine applies the same limit to the text that it is given. */
export const MAX_SOURCE_BYTES = 256 * 2 ** 20;

export function failTooLarge(): never {
  fail("TOO_LARGE", inputText.sourceTooLarge);
}

export const isSource = (value: unknown): value is string | Uint8Array =>
  typeof value === "string" || isBytes(value);

export function checkSource(source: unknown): void {
  if (!isSource(source)) fail("BAD_ARGUMENT", inputText.notASource);
}

export const isZip = (source: string | Uint8Array): source is Uint8Array =>
  typeof source !== "string" && /^80,75,(3,4|5,6)$/.test(source.subarray(0, 4).join());

/** A pattern file as a string or as UTF-8, whatever its compression and encoding. A zip archive stays one. */
export async function decodeSource(source: string | Uint8Array): Promise<Uint8Array | string> {
  checkSource(source);
  if (source.length > MAX_SOURCE_BYTES) failTooLarge();
  if (typeof source === "string") return source;

  // A server may compress a file that is compressed already.
  let bytes = source;
  for (let layer = 0; layer < 2 && bytes[0] === 0x1f && bytes[1] === 0x8b; layer++) {
    bytes = await inflate([bytes], { most: MAX_SOURCE_BYTES, tooLarge: failTooLarge, damaged: failGzip });
  }
  return isZip(bytes) || encodingOf(bytes) === "utf-8" ? bytes : textOf(bytes);
}

export const textOf = (source: string | Uint8Array) =>
  typeof source === "string" ? source : new TextDecoder(encodingOf(source)).decode(source);

const encodingOf = (bytes: Uint8Array) => utf16Order(bytes) ?? (isUtf8(bytes) ? "utf-8" : "latin1");

function failGzip(): never {
  fail("BAD_PATTERN", inputText.damagedGzip);
}

/** Unlike `instanceof`, this holds for an array from another frame or realm. */
function isBytes(value: unknown): value is Uint8Array {
  return Object.prototype.toString.call(value) === "[object Uint8Array]";
}

/** Every format starts in ASCII, so without a byte-order mark the zeros give UTF-16 away. */
function utf16Order([a, b, c, d]: Uint8Array): string | null {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return "utf-16le";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return "utf-16be";
  return null;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

interface Inflating {
  /** In bytes. */
  most: number;
  tooLarge(): never;
  damaged(): never;
}

/** Inflates gzip data that comes in several parts. */
export async function inflate(
  parts: Uint8Array[],
  { most, tooLarge, damaged }: Inflating,
): Promise<Uint8Array> {
  const { DecompressionStream, ReadableStream } = webStreams();
  // A browser inflates a whole chunk before it yields any of it, so small chunks bound what a bomb costs.
  const chunkBytes = 2 ** 14;
  const pieces = parts
    .flatMap((part) =>
      Array.from({ length: Math.ceil(part.length / chunkBytes) }, (_, i) =>
        part.subarray(i * chunkBytes, (i + 1) * chunkBytes),
      ),
    )
    .values();
  const compressed = new ReadableStream<BufferSource>({
    pull(controller) {
      const { value } = pieces.next();
      if (value) controller.enqueue(new Uint8Array(value));
      else controller.close();
    },
  });
  const reader = compressed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const next = () => reader.read().catch(damaged);

  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    size += chunk.value.length;
    if (size > most) {
      await reader.cancel().catch(() => {});
      tooLarge();
    }
    chunks.push(chunk.value);
  }
  const whole = new Uint8Array(size);
  chunks.reduce((start, chunk) => {
    whole.set(chunk, start);
    return start + chunk.length;
  }, 0);
  return whole;
}
