/** Bundles a module, with all that it imports, into one classic script. */
import { type BuildOptions, build, type Plugin, type Rolldown } from "vite";
import { noteBundledPackages } from "./licences.ts";
import { ROOT } from "./shell.ts";
import { dropUnusedMessages } from "./unused-messages.ts";

/** Every bundle needs these. */
export const COMMON_PLUGINS: Plugin[] = [dropUnusedMessages, noteBundledPackages];

/** The module's exports become the variable `name`. Style sheets that it imports are gathered in `css`. */
export async function bundle(
  entry: string,
  name: string,
  options: BuildOptions = {},
  plugins: Plugin[] = [],
): Promise<{ js: string; css?: string }> {
  const [{ output }] = (await build({
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    plugins: [...COMMON_PLUGINS, ...plugins],
    worker: { plugins: () => COMMON_PLUGINS },
    build: {
      write: false,
      // Older than the browsers that can run Vivarium, so that these can parse it and say that they are too old.
      target: ["chrome84", "firefox90", "safari15"],
      cssTarget: ["chrome111", "firefox113", "safari16.4"],
      lib: { entry, name, formats: ["iife"] },
      ...options,
    },
  })) as [Rolldown.RolldownOutput];
  const styles = output.find((file) => file.type === "asset" && file.fileName.endsWith(".css"));
  return { js: output[0].code, css: (styles as Rolldown.OutputAsset | undefined)?.source.toString() };
}

/** `import x from "./module.ts?SUFFIX"` bundles that module, and makes `x` of the script with `wrap`. */
export const importBundled = (suffix: string, wrap: (script: string) => string): Plugin => ({
  name: `import-as-${suffix}`,
  enforce: "pre",
  load: {
    filter: { id: new RegExp(`\\?${suffix}$`) },
    async handler(id) {
      const { js } = await bundle(id.slice(0, id.lastIndexOf("?")), "exported");
      return { code: `export default ${wrap(js)};`, moduleType: "js" };
    },
  },
});
