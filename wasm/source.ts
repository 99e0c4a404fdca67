import { fail } from "./errors.ts";

/** The engine applies the same limit to the text that it is given. */
export const MAX_SOURCE_BYTES = 256 * 2 ** 20;

export function failTooLarge(): never {
  fail(
    "TOO_LARGE",
    "The text is larger than the limit of 256 MiB.",
    "Le texte dépasse la limite de 256 Mio.",
  );
}

export function checkSource(source: unknown): void {
  if (typeof source !== "string" && !isBytes(source)) {
    fail(
      "BAD_ARGUMENT",
      "A pattern must be a string or a Uint8Array.",
      "Un motif doit être une chaîne ou un Uint8Array.",
    );
  }
}

/** A pattern file as a string or as UTF-8, whatever its compression and encoding. */
export async function decodeSource(source: string | Uint8Array): Promise<Uint8Array | string> {
  checkSource(source);
  if (source.length > MAX_SOURCE_BYTES) failTooLarge();
  if (typeof source === "string") return source;

  // A server may compress a file that is compressed already.
  let bytes = source;
  for (let layer = 0; layer < 2 && bytes[0] === 0x1f && bytes[1] === 0x8b; layer++) {
    bytes = await inflate(bytes);
  }
  const encoding = utf16Order(bytes) ?? (isUtf8(bytes) ? null : "latin1");
  return encoding ? new TextDecoder(encoding).decode(bytes) : bytes;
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

async function inflate(bytes: Uint8Array): Promise<Uint8Array> {
  // A browser inflates a whole chunk before it yields any of it, so small chunks bound what a bomb costs.
  const chunkBytes = 2 ** 14;
  let offset = 0;
  const compressed = new ReadableStream<BufferSource>({
    pull(controller) {
      if (offset >= bytes.length) return controller.close();
      controller.enqueue(Uint8Array.from(bytes.subarray(offset, offset + chunkBytes)));
      offset += chunkBytes;
    },
  });
  const reader = compressed.pipeThrough(new DecompressionStream("gzip")).getReader();
  const next = () =>
    reader
      .read()
      .catch(() =>
        fail(
          "BAD_PATTERN",
          "The gzip file is damaged or cut short.",
          "Le fichier gzip est abîmé ou tronqué.",
        ),
      );

  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    size += chunk.value.length;
    if (size > MAX_SOURCE_BYTES) {
      await reader.cancel();
      failTooLarge();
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
