/** Finds Vivarium's own files, whether it runs from an installed package or from a clone. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const manifest = createRequire(import.meta.url).resolve("vivarium/package.json");

export const packageFile = (path: string) => join(dirname(manifest), path);

export const packageVersion = (): string => JSON.parse(readFileSync(manifest, "utf8")).version;
