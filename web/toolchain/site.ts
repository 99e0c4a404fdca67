/** The files of the site, and how each is made. Every script is a classic one: Chromium loads no module from file://. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { BuildOptions, Plugin } from "vite";
import { bundle, importBundled } from "../../wasm/toolchain/bundle.ts";
import { ROOT } from "../../wasm/toolchain/shell.ts";
import { galleryPage } from "../gallery/page.ts";
import { PYTHON_FILES } from "../kata/sandbox/python-files.ts";
import { withFigures } from "../lesson/figures.ts";
import { withMessages } from "../messages/html.ts";
import { withHostedTags } from "./head.ts";
import { icon } from "./icons.ts";
import { manifest } from "./offline.ts";
import { preview } from "./preview.ts";

const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const htmlPage = (path: string) => withHostedTags(withMessages(read(path)));

const PLUGINS: Plugin[] = [
  importBundled("source", JSON.stringify),
  importBundled("function", (script) => `function () { ${script}\nreturn exported; }`),
  {
    // Lit lists its versions in a global, and the element promises to add none.
    name: "no-lit-global",
    transform: {
      filter: { id: /lit-html/ },
      handler: (code) => ({ code: code.replace(/\w+\.litHtmlVersions\s*\?\?=/, ""), map: null }),
    },
  },
  {
    // So does three.js, which would also warn if the host page had a copy of its own.
    name: "no-three-global",
    transform: {
      filter: { id: /three\.core/ },
      handler: (code) => ({ code: code.replaceAll("window.__THREE__", "({}).revision"), map: null }),
    },
  },
];

/** People copy the element's script alone. The condition makes it harmless on a server, or included twice. */
const AROUND_THE_ELEMENT = {
  postBanner: `/*! Vivarium, MIT licence. The licences of the libraries in it are in licences.txt. */
if (globalThis.customElements && !customElements.get("game-of-life")) {`,
  postFooter: "}",
};

// A page decodes its scripts and styles in its own encoding, and encodings agree only on ASCII.
const hex = (sign: string, digits: number) => sign.codePointAt(0)?.toString(16).padStart(digits, "0");
const asciiScript = (js: string) => js.replace(/[^\t\n\r -~]/g, (unit) => `\\u${hex(unit, 4)}`);
const asciiStyles = (css: string) => css.replace(/[^\t\n\r -~]/gu, (sign) => `\\${hex(sign, 6)} `);

/** A script, and the style sheet that it imports. They are bundled once, when first asked for. */
function bundled(name: string, entry: string, options: BuildOptions) {
  let result: ReturnType<typeof bundle> | undefined;
  const both = () => (result ??= bundle(entry, name, options, PLUGINS));
  return {
    js: async () => asciiScript((await both()).js),
    css: async () => asciiStyles((await both()).css ?? ""),
  };
}

/** Each file's name, with the function that makes it. `options` are for the bundler. */
export function siteFiles(
  options: BuildOptions = {},
): Map<string, () => string | Buffer | Promise<string | Buffer>> {
  const forElement = { ...options, rolldownOptions: { output: AROUND_THE_ELEMENT } };
  const page = bundled("page", "web/page/main.ts", options);
  const lesson = bundled("lesson", "web/lesson/main.ts", options);
  const kata = bundled("kata", "web/kata/main.ts", options);
  const python = PYTHON_FILES.map((name) => [
    name,
    () => readFileSync(join(ROOT, "node_modules/pyodide", name)),
  ]);
  return new Map(
    Object.entries({
      "index.html": () => htmlPage("web/page/index.html"),
      "icon.svg": () => read("web/page/icon.svg"),
      "page.js": page.js,
      "page.css": page.css,
      "threaded-worker.js": bundled("worker", "web/worker/page/threaded.ts", options).js,
      "volume.js": bundled("volume", "web/volume/main.ts", options).js,
      "film.js": bundled("film", "web/film/main.ts", options).js,
      "search.js": bundled("search", "web/search/main.ts", options).js,
      "scripting.js": bundled("scripting", "web/scripting/main.ts", options).js,

      "offline.js": bundled("offline", "web/offline/register.ts", options).js,
      "manifest.json": manifest,
      "icon-192.png": () => icon(192),
      "icon-512.png": () => icon(512),
      "icon-maskable.png": () => icon(512, true),
      "preview.png": preview,

      "vivarium.js": bundled("vivarium", "web/element/script-tag.ts", forElement).js,
      "element.js": bundled("element", "web/element/main.ts", forElement).js,
      "vivarium.d.ts": () => read("web/element/public.d.ts"),

      "lesson.html": () => withFigures(htmlPage("web/lesson/lesson.html")),
      "lesson.js": lesson.js,
      "lesson.css": lesson.css,

      "kata.html": () => htmlPage("web/kata/kata.html"),
      "kata.js": kata.js,
      "kata.css": kata.css,
      ...Object.fromEntries(python),

      "gallery.html": () => galleryPage(read("docs/embedding.md")),
      "gallery.css": () => read("web/gallery/gallery.css"),
    }),
  );
}
