/** Builds dist/. Every script is a classic one, because Chromium loads no module from file://. */
import { copyFile, mkdir, rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const dist = here("../dist");

/** Lit lists its versions in a global, and the element promises to add none. */
const noLitGlobal: Plugin = {
  name: "no-lit-global",
  transform: (code, id) =>
    id.includes("lit-html") ? code.replace(/\w+\.litHtmlVersions\s*\?\?=/, "") : null,
};

async function bundle(entry: string, name: string, condition?: string): Promise<void> {
  await build({
    configFile: false,
    root: here("."),
    logLevel: "warn",
    plugins: [noLitGlobal],
    build: {
      outDir: dist,
      emptyOutDir: false,
      target: "es2022",
      cssTarget: ["chrome111", "firefox113", "safari16.4"],
      reportCompressedSize: false,
      lib: { entry: here(entry), name, formats: ["iife"], fileName: () => `${name}.js`, cssFileName: name },
      rolldownOptions: { output: condition ? { postBanner: `if (${condition}) {`, postFooter: "}" } : {} },
    },
  });
}

await rm(dist, { recursive: true, force: true });
await mkdir(dist);
// The condition makes the script harmless on a server, and when a page includes it twice.
await bundle(
  "element/main.ts",
  "vivarium",
  'globalThis.customElements && !customElements.get("game-of-life")',
);
await bundle("page/main.ts", "page");
await bundle("volume/main.ts", "volume");
await bundle("lesson/main.ts", "lesson");
await copyFile(here("element/public.d.ts"), `${dist}/vivarium.d.ts`);
await copyFile(here("page/index.html"), `${dist}/index.html`);
await copyFile(here("lesson/lesson.html"), `${dist}/lesson.html`);
await copyFile(here("page/icon.svg"), `${dist}/icon.svg`);
