/** Builds lib/: the API, the command and their types. Both scripts import one shared copy of the engine. */
import { chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { announce, ROOT, run } from "./shell.ts";

const LIB = join(ROOT, "lib");

announce("Bundling the API and the command");
rmSync(LIB, { recursive: true, force: true });
await build({
  configFile: false,
  root: ROOT,
  logLevel: "warn",
  build: {
    outDir: LIB,
    target: "es2022",
    minify: false,
    reportCompressedSize: false,
    lib: { entry: { index: "wasm/index.ts", cli: "wasm/cli/main.ts" }, formats: ["es"] },
    rolldownOptions: { external: /^node:/, output: { chunkFileNames: "engine.js" } },
  },
});
chmodSync(join(LIB, "cli.js"), 0o755);

run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", "wasm/tsconfig.package.json"]);
keepPublicDeclarations(join(LIB, "types"));

/** Drops the declarations that index.d.ts does not reach, and gives imports the names that Node resolves. */
function keepPublicDeclarations(folder: string): void {
  const kept = new Set(["index.d.ts"]);
  for (const name of kept) {
    const text = readFileSync(join(folder, name), "utf8").replace(/"\.\/([\w-]+)\.ts"/g, (_, imported) => {
      kept.add(`${imported}.d.ts`);
      return `"./${imported}.js"`;
    });
    writeFileSync(join(folder, name), text);
  }
  for (const name of readdirSync(folder)) {
    if (!kept.has(name)) rmSync(join(folder, name), { recursive: true });
  }
}
