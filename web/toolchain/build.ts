/** Builds dist/, the site. */
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gatheredLicences } from "../../wasm/toolchain/licences.ts";
import { announce, ROOT } from "../../wasm/toolchain/shell.ts";
import { siteFiles } from "./site.ts";

const DIST = join(ROOT, "dist");

announce("Bundling the page and the element");
rmSync(DIST, { recursive: true, force: true });
mkdirSync(DIST);
for (const [name, make] of siteFiles()) writeFileSync(join(DIST, name), await make());
writeFileSync(join(DIST, "licences.txt"), gatheredLicences());
