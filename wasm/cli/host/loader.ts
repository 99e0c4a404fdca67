/**
 * Runs a learner's JavaScript files afresh. Node's own loader does not serve: it never forgets an ES module, and it
 * lets package.json say what kind a file is. Here a file is an ES module if it cannot be a script.
 */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import { declaredIn, type Namespace, VARIABLE_READER } from "../../kata/call/harness.ts";

const COMMON_JS = ["exports", "require", "module", "__filename", "__dirname"];
const importModuleDynamically = vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;

const sourceOf = (file: string) => readFileSync(file, "utf8").replace(/^\ufeff/, "");
const compile = (source: string, filename: string) =>
  vm.compileFunction(source, COMMON_JS, { filename, importModuleDynamically });

function isScript(file: string): boolean {
  try {
    return !file.endsWith(".mjs") && Boolean(compile(sourceOf(file), file));
  } catch {
    return false;
  }
}

/** The learner's own file that a specifier names, or null for a package or anything else that Node can load. */
function siblingOf(specifier: string, from: string): string | null {
  const file = specifier.startsWith(".") ? createRequire(from).resolve(specifier) : "";
  return /\.[cm]?js$/.test(file) ? file : null;
}

function parseModule(file: string): vm.SourceTextModule {
  const input = sourceOf(file);
  try {
    return new vm.SourceTextModule(`${input}\n;export const __read = ${VARIABLE_READER};`, {
      identifier: file,
      initializeImportMeta: (meta) =>
        Object.assign(meta, { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) }),
      importModuleDynamically: ((specifier: string) => importFrom(file, specifier)) as never,
    });
  } catch (error) {
    // Node gives the line of a module's syntax error only when it prints the error itself.
    const { stderr } = spawnSync(process.execPath, ["--check", "--input-type=module"], {
      input,
      encoding: "utf8",
    });
    throw Object.assign(error as Error, { stack: stderr.replace("[stdin]", () => file) });
  }
}

const importFrom = (file: string, specifier: string, attributes = {}): Promise<Namespace> =>
  compile("return (specifier, options) => import(specifier, options)", file)()(specifier, {
    with: attributes,
  });

export class Loader {
  readonly files = new Set<string>();
  readonly #scripts = new Map<string, { exports: Namespace; read?: (name: string) => unknown }>();
  readonly #modules = new Map<string, vm.Module>();

  async namespaceOf(file: string): Promise<Namespace> {
    const module = this.#module(file);
    await module.link(async (specifier, { identifier }, { attributes }) => {
      const sibling = siblingOf(specifier, identifier);
      return sibling ? this.#module(sibling) : moduleOf(await importFrom(identifier, specifier, attributes));
    });
    await module.evaluate();
    const { __read, default: main, ...exported } = module.namespace as Namespace;
    const read = (this.#scripts.get(file)?.read ?? __read) as (name: string) => unknown;
    const { require: _, ...declared } = declaredIn(sourceOf(file), read);
    return {
      ...declared,
      ...(typeof main === "function" ? { [main.name || "default"]: main } : (main ?? {})),
      ...exported,
    };
  }

  #module(file: string): vm.Module {
    this.files.add(file);
    const ofScript = () => moduleOf({ ...this.#exportsOf(file), default: this.#exportsOf(file) });
    const module = this.#modules.get(file) ?? (isScript(file) ? ofScript() : parseModule(file));
    this.#modules.set(file, module);
    return module;
  }

  #exportsOf(file: string): Namespace {
    const known = this.#scripts.get(file);
    if (known) return known.exports;
    const module = { exports: {}, parent: {}, read: undefined };
    this.#scripts.set(file, module);
    const native = createRequire(file);
    const require = (specifier: string) => {
      const sibling = siblingOf(specifier, file);
      if (sibling) this.files.add(sibling);
      return sibling && isScript(sibling) ? this.#exportsOf(sibling) : native(specifier);
    };
    const script = compile(`${sourceOf(file)}\n;return ${VARIABLE_READER};`, file);
    module.read = script.call(
      module.exports,
      module.exports,
      Object.assign(require, native),
      module,
      file,
      dirname(file),
    );
    return module.exports;
  }
}

function moduleOf(exports: Namespace): vm.Module {
  return new vm.SyntheticModule(Object.keys(exports), function () {
    for (const [name, value] of Object.entries(exports)) this.setExport(name, value);
  });
}
