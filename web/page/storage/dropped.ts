/** Reads dropped or chosen files and folders as `ZipEntry` objects, so that they open in the same way as a zip. */
import { failTooLarge, MAX_SOURCE_BYTES } from "../../../wasm/api/source.ts";
import type { ZipEntry } from "../../../wasm/api/zip.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { dialogsText } from "../../messages/index.ts";

const MOST_FILES = 20_000;

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_SOURCE_BYTES) failTooLarge();
  return new Uint8Array(await file.arrayBuffer());
}

export const entryOf = (file: File): ZipEntry => ({ path: file.name, read: () => bytesOf(file) });

/** Lists every file of a drop, or gives null if it has no folder. It must be called during the drop event. */
export function foldersIn(drop: DataTransfer | null): Promise<ZipEntry[]> | null {
  const roots = [...(drop?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return roots.some((root) => root.isDirectory) ? filesUnder(roots) : null;
}

async function filesUnder(queue: FileSystemEntry[]): Promise<ZipEntry[]> {
  const files: ZipEntry[] = [];
  for (const entry of queue) {
    if (entry.isFile) {
      const file = () =>
        new Promise<File>((found, failed) => (entry as FileSystemFileEntry).file(found, failed));
      files.push({ path: entry.fullPath.slice(1), read: async () => bytesOf(await file()) });
    } else if (!entry.name.startsWith(".")) {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      const batch = () =>
        new Promise<FileSystemEntry[]>((found, failed) => reader.readEntries(found, failed));
      for (let some = await batch(); some.length; some = await batch()) queue.push(...some);
    }
    if (queue.length > MOST_FILES) fail("TOO_LARGE", dialogsText.open.tooManyFiles(MOST_FILES));
  }
  return files.sort((a, b) => a.path.localeCompare(b.path));
}

export function chooseFiles(use: (files: File[]) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => use([...(input.files ?? [])]);
  input.click();
}
