/** Builds lib/: the API, the command and their types. The entry points share one copy of the engine. */
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { build } from "vite";
import { COMMON_PLUGINS, importBundled } from "./bundle.ts";
import { gatheredLicences } from "./licences.ts";
import { announce, ROOT, run } from "./shell.ts";

const LIB = join(ROOT, "lib");

announce("Bundling the API and the command");
rmSync(LIB, { recursive: true, force: true });
await build({
  configFile: false,
  root: ROOT,
  logLevel: "warn",
  plugins: [...COMMON_PLUGINS, importBundled("source", JSON.stringify)],
  build: {
    outDir: LIB,
    target: "es2022",
    minify: false,
    reportCompressedSize: false,
    lib: {
      entry: {
        index: "wasm/api/index.ts",
        kata: "wasm/kata/index.ts",
        census: "wasm/census/index.ts",
        cli: "wasm/cli/main.ts",
        "host/host": "wasm/cli/host/host.ts",
      },
      formats: ["es"],
    },
    rolldownOptions: { external: /^node:/, output: { chunkFileNames: "shared/[name].js" } },
  },
});
for (const file of ["wasm/cli/host/host.py", "wasm/kata/call/harness.py"])
  cpSync(join(ROOT, file), join(LIB, "host", posix.basename(file)));
chmodSync(join(LIB, "cli.js"), 0o755);
writeFileSync(join(LIB, "licences.txt"), gatheredLicences());

run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", "wasm/tsconfig.package.json"]);
keepPublicDeclarations(join(LIB, "types"));

/** Drops the declarations that no entry point reaches, and gives imports the names that Node resolves. */
function keepPublicDeclarations(folder: string): void {
  const kept = new Set(["api/index.d.ts", "kata/index.d.ts", "census/index.d.ts"]);
  for (const name of kept) {
    const text = readFileSync(join(folder, name), "utf8").replace(/"(\.[\w./-]+)\.ts"/g, (_, imported) => {
      kept.add(posix.join(posix.dirname(name), `${imported}.d.ts`));
      return `"${imported}.js"`;
    });
    writeFileSync(join(folder, name), text);
  }
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (name.endsWith(".d.ts") && !kept.has(name.replaceAll(sep, "/"))) rmSync(join(folder, name));
  }
}
