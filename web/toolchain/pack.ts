/** `npm run pack`: from a finished build, writes to build/release/ what a person with no compiler needs. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { announce, ROOT, run } from "../../wasm/toolchain/shell.ts";
import { PYTHON_FILES } from "../kata/sandbox/python-files.ts";
import { singleFile } from "./single-file.ts";

const RELEASE = join(ROOT, "build/release");
/** These are for programmers' bundlers, and no page loads them. */
const NOT_FOR_PAGES = ["element.js", "vivarium.d.ts"];
/** Python would make the single file several times as large. The others, and the PNGs, serve only a website. */
const NOT_IN_SINGLE_FILE = [
  ...PYTHON_FILES,
  "threaded-worker.js",
  "offline.js",
  "service-worker.js",
  "manifest.json",
];

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const site = readdirSync(join(ROOT, "dist"))
  .filter((name) => !NOT_FOR_PAGES.includes(name))
  .map((name) => [name, readFileSync(join(ROOT, "dist", name))] as const);

announce("Packing build/release/");
rmSync(RELEASE, { recursive: true, force: true });
mkdirSync(RELEASE, { recursive: true });
run("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", RELEASE]);
writeFileSync(join(RELEASE, `vivarium-site-${version}.zip`), zipSync({ vivarium: Object.fromEntries(site) }));
const texts = site.filter(([name]) => !NOT_IN_SINGLE_FILE.includes(name) && !name.endsWith(".png"));
writeFileSync(
  join(RELEASE, "vivarium.html"),
  singleFile(Object.fromEntries(texts.map(([name, bytes]) => [name, bytes.toString()]))),
);
console.error(readdirSync(RELEASE).join("\n"));
