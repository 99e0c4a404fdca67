/** Builds dist/. Every script is a classic one, because Chromium loads no module from file://. */
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type Plugin, type Rolldown } from "vite";
import { dropUnusedMessages } from "../wasm/toolchain/unused-messages.ts";
import { galleryPage } from "./gallery/page.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const dist = here("../dist");

/** Older than the browsers that can run Vivarium, so that these can still parse it and say that they cannot. */
const SYNTAX_TARGETS = ["chrome84", "firefox90", "safari15"];

/** Lit lists its versions in a global, and the element promises to add none. */
const noLitGlobal: Plugin = {
  name: "no-lit-global",
  transform: (code, id) =>
    id.includes("lit-html") ? code.replace(/\w+\.litHtmlVersions\s*\?\?=/, "") : null,
};

/** Packing the engine is slow on purpose. */
const QUIET = { checks: { bundlerTimings: false } };

/** `import run from "./module.ts?function"`: the module and all that it imports, as one function. */
const asFunction: Plugin = {
  name: "as-function",
  enforce: "pre",
  async load(id) {
    if (!id.endsWith("?function")) return null;
    const [{ output }] = (await build({
      configFile: false,
      logLevel: "warn",
      plugins: [dropUnusedMessages],
      build: {
        write: false,
        target: SYNTAX_TARGETS,
        lib: { entry: id.slice(0, -"?function".length), name: "result", formats: ["iife"] },
        rolldownOptions: QUIET,
      },
    })) as [Rolldown.RolldownOutput];
    return { code: `export default function () { ${output[0].code}\nreturn result; }`, moduleType: "js" };
  },
};

/** Only the element has a `condition`. */
async function bundle(entry: string, name: string, condition?: string): Promise<void> {
  const engine = () => [dropUnusedMessages];
  await build({
    configFile: false,
    root: here("."),
    logLevel: "warn",
    plugins: [noLitGlobal, asFunction, ...engine()],
    worker: { plugins: engine, rolldownOptions: QUIET },
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: SYNTAX_TARGETS,
      cssTarget: ["chrome111", "firefox113", "safari16.4"],
      reportCompressedSize: false,
      lib: { entry: here(entry), name, formats: ["iife"], fileName: () => `${name}.js`, cssFileName: name },
      rolldownOptions: {
        ...QUIET,
        output: condition ? { postBanner: `if (${condition}) {`, postFooter: "}" } : {},
      },
    },
  });
}

/** A page decodes its scripts and styles in its own encoding, and encodings agree only on ASCII. */
async function escapeToAscii(name: string): Promise<void> {
  const text = await readFile(`${dist}/${name}`, "utf8");
  const hex = (sign: string, digits: number) => sign.codePointAt(0)?.toString(16).padStart(digits, "0");
  const ascii = name.endsWith(".css")
    ? text.replace(/[^\t\n\r -~]/gu, (sign) => `\\${hex(sign, 6)} `)
    : text.replace(/[^\t\n\r -~]/g, (unit) => `\\u${hex(unit, 4)}`);
  await writeFile(`${dist}/${name}`, ascii);
}

await rm(dist, { recursive: true, force: true });
await mkdir(dist);
// The condition makes the script harmless on a server, and when a page includes it twice.
const isWanted = 'globalThis.customElements && !customElements.get("game-of-life")';
await bundle("element/script-tag.ts", "vivarium", isWanted);
await bundle("element/main.ts", "element", isWanted);
await bundle("page/main.ts", "page");
await bundle("volume/main.ts", "volume");
await bundle("lesson/main.ts", "lesson");
for (const name of await readdir(dist)) if (/\.(js|css)$/.test(name)) await escapeToAscii(name);
await copyFile(here("element/public.d.ts"), `${dist}/vivarium.d.ts`);
await copyFile(here("page/index.html"), `${dist}/index.html`);
await copyFile(here("lesson/lesson.html"), `${dist}/lesson.html`);
await copyFile(here("page/icon.svg"), `${dist}/icon.svg`);
await writeFile(`${dist}/gallery.html`, galleryPage(await readFile(here("../docs/embedding.md"), "utf8")));
await copyFile(here("gallery/gallery.css"), `${dist}/gallery.css`);
