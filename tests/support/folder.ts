// Temporary folders, which are removed when the file's tests are over.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

const root = mkdtempSync(join(tmpdir(), "vivarium é ("));
after(() => rmSync(root, { recursive: true }));

/** Makes a folder that holds these texts, by their paths. */
export function folderWith(files) {
  const folder = mkdtempSync(join(root, "files-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

export async function until(holds) {
  while (!holds()) await sleep(20);
}
