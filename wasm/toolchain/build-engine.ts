/** Compiles the engine (with and without threads), its searches and the kata's judge to modules in wasm/generated/. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { buildWithCmake } from "./cmake.ts";
import { emscriptenEnvironment } from "./compilers.ts";
import { ENGINE_LICENCES, licencesOfEngine } from "./licences.ts";
import { announce, outputOf, ROOT } from "./shell.ts";
import { withOwnHelpers } from "./threaded-glue.ts";

const GENERATED = join(ROOT, "wasm/generated");

const environment = emscriptenEnvironment();
function compile(tree: string, options: string[] = []): string {
  return join(buildWithCmake(tree, { through: "emcmake", environment, options }), "wasm");
}

/** Emscripten's JavaScript for a module. With import.meta gone, bundlers do not go looking for a .wasm file. */
const glueOf = (module: string) =>
  readFileSync(`${module}.js`, "utf8").replaceAll("import.meta.url", '"file:///"');

async function writeModule(
  name: string,
  module: string,
  glue = glueOf(module),
  moreTypes = "",
): Promise<void> {
  // The module holds the binary as base64. That would hide repetition from a server's gzip, so the binary is
  // compressed first, by Zopfli, whose gzip is 5% smaller than zlib's.
  const packed = Buffer.from(await gzipAsync(readFileSync(`${module}.wasm`), { numiterations: 5 }));
  writeFileSync(
    join(GENERATED, `${name}.js`),
    `${glue}\nexport const packedBinary = "${packed.toString("base64")}";\n`,
  );
  writeFileSync(
    join(GENERATED, `${name}.d.ts`),
    `export default function instantiate(options: { wasmBinary: ArrayBuffer; startHelper?: () => object }): Promise<unknown>;
export const packedBinary: string;
${moreTypes}`,
  );
}

announce("Compiling the engine to WebAssembly. The last step, linking, is the longest");
const plain = compile("wasm");
announce("Compiling it again, with threads");
const threaded = join(compile("wasm-threads", ["-DVIVARIUM_WASM_THREADS=ON"]), "vivarium");

mkdirSync(GENERATED, { recursive: true });
await writeModule("engine", join(plain, "vivarium"));
await writeModule(
  "threaded-engine",
  threaded,
  withOwnHelpers(glueOf(threaded)),
  "export const helperSource: string;\n",
);
await writeModule("search", join(plain, "search"));
await writeModule("judge", join(plain, "judge"));
const emscripten = outputOf("em-config", ["EMSCRIPTEN_ROOT"], environment).trim();
writeFileSync(ENGINE_LICENCES, licencesOfEngine(emscripten));
