/** Gathers the licences of the code that a build bundles, to be shipped beside it as licences.txt. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { ROOT } from "./shell.ts";

/** What the linker puts in the engine, and where Emscripten keeps its licence. */
const IN_THE_ENGINE = {
  Emscripten: "LICENSE",
  musl: "system/lib/libc/musl/COPYRIGHT",
  "LLVM's libc++, libc++abi, libunwind and compiler-rt": "system/lib/libcxx/LICENSE.TXT",
};

/** Written with the engine, so that the rest can be built without Emscripten. */
export const ENGINE_LICENCES: string = join(ROOT, "wasm/generated/licences.txt");

const section = (title: string, file: string) =>
  `${"=".repeat(80)}\n${title}\n\n${readFileSync(file, "utf8").trim()}\n\n`;

export const licencesOfEngine = (emscriptenFolder: string): string =>
  Object.entries(IN_THE_ENGINE)
    .map(([title, file]) => section(title, join(emscriptenFolder, file)))
    .join("");

function licenceOfPackage(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!file) throw new Error(`${name} is bundled, and has no licence file to ship with it.`);
  return section(`${name} ${version}`, join(folder, file));
}

const bundledPackages = new Set<string>();

/** Notes the packages in each bundle of this process. Vite's own `build.license` misses those in inlined workers. */
export const noteBundledPackages: Plugin = {
  name: "note-bundled-packages",
  renderChunk(_, { moduleIds }) {
    for (const id of moduleIds) {
      const [folder] = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id) ?? [];
      if (folder) bundledPackages.add(folder);
    }
  },
};

/** Vivarium's own licence, and those of all that has been bundled so far. */
export const gatheredLicences = (): string =>
  section("Vivarium", join(ROOT, "LICENSE")) +
  [...bundledPackages].sort().map(licenceOfPackage).join("") +
  readFileSync(ENGINE_LICENCES, "utf8");
