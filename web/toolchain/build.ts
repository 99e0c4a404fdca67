/** Builds dist/, the site. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gatheredLicences } from "../../wasm/toolchain/licences.ts";
import { announce, ROOT } from "../../wasm/toolchain/shell.ts";
import { siteFiles } from "./site.ts";

const DIST = join(ROOT, "dist");

announce("Bundling the page and the element");
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const [name, make] of siteFiles()) writeFileSync(join(DIST, name), await make());
// The `pyodide` package has no licence file of its own.
const ofPython = readFileSync(join(ROOT, "web/kata/sandbox/python-licences.txt"), "utf8");
writeFileSync(join(DIST, "licences.txt"), gatheredLicences() + ofPython);
