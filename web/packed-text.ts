/** Packs text for a link: base64url of its zlib stream, whose checksum reveals a link that was damaged. */

/** The most characters in a link that chat and mail programs can be trusted not to cut. */
export const LONGEST_LINK = 16_000;

const pipedThrough = (bytes: BlobPart, stream: GenericTransformStream) =>
  new Response(new Blob([bytes]).stream().pipeThrough(stream));

export async function packText(text: string): Promise<string> {
  const packed = await pipedThrough(text, new CompressionStream("deflate")).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Fails on a text that is damaged, or too long for a link. */
export async function unpackText(packed: string): Promise<string> {
  if (packed.length > LONGEST_LINK) throw new RangeError("Too long");
  const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  return pipedThrough(bytes, new DecompressionStream("deflate")).text();
}
