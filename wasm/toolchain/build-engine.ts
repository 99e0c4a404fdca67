/** Compiles the engine to wasm/generated/engine.js. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { emscriptenEnvironment, findCmake } from "./emscripten.ts";
import { announce, ROOT, run } from "./shell.ts";

const BUILD = join(ROOT, "build/wasm");
const GENERATED = join(ROOT, "wasm/generated");

const cmake = findCmake();
const environment = emscriptenEnvironment();

announce("Compiling the engine to WebAssembly (the first link also builds Emscripten's libraries)");
if (!existsSync(join(BUILD, "compile_commands.json"))) run("emcmake", [cmake, "-S", ROOT, "-B", BUILD], environment);
run(cmake, ["--build", BUILD, "--parallel", String(availableParallelism())], environment);

mkdirSync(GENERATED, { recursive: true });
writeFileSync(join(GENERATED, "engine.js"), readFileSync(join(BUILD, "wasm/engine.js")));
writeFileSync(join(GENERATED, "engine.d.ts"), "export default function instantiate(): Promise<unknown>;\n");
