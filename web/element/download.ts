/** Fetches an element's pattern and rule files, and turns a failure into a message for the reader. */
import { fail } from "../../wasm/bindings/errors.ts";
import { elementText } from "../messages/index.ts";

export async function download(src: string, signal: AbortSignal): Promise<Uint8Array> {
  return (await fetchBytes(src, signal, () => false)) as Uint8Array;
}

/** Gives undefined if the server has no such file. Some servers say so with 403, and some send their front page. */
export const downloadIfThere = (src: string, signal: AbortSignal) =>
  fetchBytes(src, signal, ({ ok, status, headers }) =>
    ok ? /^text\/html/.test(headers.get("content-type") ?? "") : [403, 404, 410].includes(status),
  );

async function fetchBytes(
  src: string,
  signal: AbortSignal,
  isAbsent: (response: Response) => boolean,
): Promise<Uint8Array | undefined> {
  let cause: string;
  try {
    const response = await fetch(src, { signal });
    if (isAbsent(response)) return undefined;
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    cause = `HTTP ${response.status}`;
  } catch (error) {
    cause = (error as Error).message;
  }
  if (document.baseURI.startsWith("file:") && !/^(https?|data|blob):/i.test(src)) {
    fail("BAD_ARGUMENT", elementText.cannotFetchFromDisk(src));
  }
  return fail("BAD_ARGUMENT", elementText.cannotFetch(src, cause));
}
