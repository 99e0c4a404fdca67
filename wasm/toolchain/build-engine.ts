/** Compiles the engine to wasm/generated/engine.js. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { buildWithCmake } from "./cmake.ts";
import { emscriptenEnvironment } from "./compilers.ts";
import { ENGINE_LICENCES, licencesOfEngine } from "./licences.ts";
import { announce, outputOf, ROOT } from "./shell.ts";

const GENERATED = join(ROOT, "wasm/generated");

const environment = emscriptenEnvironment();
announce("Compiling the engine to WebAssembly. The last step, linking, is the longest");
const built = join(buildWithCmake("wasm", { through: "emcmake", environment }), "wasm/vivarium");

// The module holds the binary as base64. That would hide repetition from a server's gzip, so the binary is
// compressed first, by Zopfli, whose gzip is 5% smaller than zlib's.
const packed = Buffer.from(await gzipAsync(readFileSync(`${built}.wasm`), { numiterations: 1 }));
// With import.meta gone, bundlers do not go looking for a .wasm file.
const glue = readFileSync(`${built}.js`, "utf8").replaceAll("import.meta.url", '"file:///"');
mkdirSync(GENERATED, { recursive: true });
writeFileSync(
  join(GENERATED, "engine.js"),
  `${glue}\nexport const packedBinary = "${packed.toString("base64")}";\n`,
);
writeFileSync(
  join(GENERATED, "engine.d.ts"),
  `export default function instantiate(options: { wasmBinary: ArrayBuffer }): Promise<unknown>;
export const packedBinary: string;
`,
);
const emscripten = outputOf("em-config", ["EMSCRIPTEN_ROOT"], environment).trim();
writeFileSync(ENGINE_LICENCES, licencesOfEngine(emscripten));
