/** Unpacks a module's WebAssembly. The build embeds it as gzip in Base64, so there is no second file to find. */
import { gunzip } from "./gzip.ts";

export async function unpacked(packedBinary: string): Promise<ArrayBuffer> {
  const text = atob(packedBinary);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  return ((await gunzip([packed])) as Uint8Array<ArrayBuffer>).buffer;
}
