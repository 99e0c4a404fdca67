/**
 * Undoes gzip with the platform's streams. Blob and Response would make this shorter, but test environments
 * such as jsdom replace them with versions that cannot stream.
 */

/** A browser inflates a whole chunk before it yields any of it, so small chunks bound the cost of a zip bomb. */
const CHUNK_BYTES = 2 ** 14;

/** The streams are taken from Node itself when a test runner has replaced the global object with jsdom's window. */
const webStreams = (): typeof globalThis =>
  typeof DecompressionStream === "function"
    ? globalThis
    : (process.getBuiltinModule("node:stream/web") as never);

/**
 * The content of gzip data, which may be given in several parts. It stops and gives null as soon as there is more
 * than `mostBytes`, and rejects if the data is damaged.
 */
export async function gunzip(parts: Uint8Array[], mostBytes = Number.POSITIVE_INFINITY) {
  const { DecompressionStream } = webStreams();
  const { readable, writable } = new DecompressionStream("gzip");
  // Whatever makes the writing fail also makes the reading fail.
  writeInChunks(parts, writable.getWriter()).catch(() => {});

  const reader = readable.getReader();
  const chunks: [offset: number, bytes: Uint8Array][] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push([size, read.value]);
    size += read.value.length;
    if (size > mostBytes) {
      await reader.cancel().catch(() => {});
      return null;
    }
  }
  const whole = new Uint8Array(size);
  for (const [offset, bytes] of chunks) whole.set(bytes, offset);
  return whole;
}

async function writeInChunks(parts: Uint8Array[], writer: WritableStreamDefaultWriter<BufferSource>) {
  for (const part of parts) {
    for (let at = 0; at < part.length; at += CHUNK_BYTES) {
      await writer.write(new Uint8Array(part.subarray(at, at + CHUNK_BYTES)));
    }
  }
  await writer.close();
}
