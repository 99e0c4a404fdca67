import { packedBinary } from "../generated/engine.js";
import { fromBase64 } from "./base64.ts";
import { webStreams } from "./streams.ts";

/** Blob and Response would be shorter, but test environments such as jsdom replace them with lesser ones. */
export async function engineBinary(): Promise<ArrayBuffer> {
  const packed = fromBase64(packedBinary);
  // A gzip file ends with the size of its content.
  const binary = new Uint8Array(new DataView(packed.buffer).getUint32(packed.length - 4, true));
  const { DecompressionStream } = webStreams();
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // Whatever goes wrong in writing also fails the reading.
  Promise.allSettled([writer.write(packed), writer.close()]);
  const reader = readable.getReader();
  let filled = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    binary.set(read.value, filled);
    filled += read.value.length;
  }
  return binary.buffer;
}
