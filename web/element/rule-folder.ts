/** Fetches rule files from the folder that an element's `rules` attribute names. */
import { rulesIn } from "../../wasm/api/rule-files.ts";
import { downloadIfThere } from "./download.ts";

/**
 * A finder of rules at a folder's URL. Any query in that URL, such as a version, is sent with each file's request.
 */
export function rulesAt(folder: string, signal: AbortSignal) {
  const [, path, query] = /^(.*?)\/?(\?[^#]*|)(#.*)?$/s.exec(folder) ?? [];
  const start = path || folder.startsWith("/") ? `${path}/` : "./";
  return rulesIn((fileName) => downloadIfThere(start + encodeURIComponent(fileName) + query, signal));
}
