/**
 * `npm run dev`: serves the site, and reloads the browser when a source file is saved. Each file is made when it
 * is asked for, by the code that makes dist/, so what runs here is what will be shipped.
 */
import { once } from "node:events";
import spawn from "cross-spawn";
import { lookup } from "mrmime";
import { createServer, type ViteDevServer } from "vite";
import { ISOLATION_HEADERS } from "../../wasm/cli/isolation.ts";
import { ROOT } from "../../wasm/toolchain/shell.ts";
import { siteFiles } from "./site.ts";

/** Vite's client reloads the page when told to, and shows errors over it. */
const CLIENT = '<script type="module" src="/@vite/client"></script>';

// Vite's server would otherwise have the bundles take the development builds of libraries.
process.env.NODE_ENV = "production";

/** The script that starts the service worker is left empty, so that no file comes from a cache. */
const readableSite = () =>
  siteFiles({ minify: false, cssMinify: false, sourcemap: "inline" }).set("offline.js", () => "");
let site = readableSite();

function serveSite({ middlewares }: ViteDevServer): void {
  middlewares.use(async (request, response, next) => {
    const name = request.url?.replace(/\?.*/, "").slice(1) || "index.html";
    const make = site.get(name);
    if (!make) return next();
    try {
      const content = await make();
      response.writeHead(200, { "Content-Type": `${lookup(name)}; charset=utf-8`, ...ISOLATION_HEADERS });
      response.end(name.endsWith(".html") ? content + CLIENT : content);
    } catch (error) {
      next(error);
    }
  });
}

const server = await createServer({
  configFile: false,
  root: ROOT,
  appType: "custom",
  clearScreen: false,
  optimizeDeps: { noDiscovery: true },
  plugins: [{ name: "site", configureServer: serveSite }],
  server: { host: "127.0.0.1", watch: { ignored: [`${ROOT}{build,dist,lib,tests}/**`] } },
});

/** Builds of the engine take turns. Each one rewrites wasm/generated/, and that change reloads the page. */
let building: Promise<unknown> = Promise.resolve();

async function buildEngine(): Promise<void> {
  const [status] = await once(
    spawn("npm", ["run", "--silent", "build:engine"], { stdio: "inherit" }),
    "exit",
  );
  const err = { message: "The engine does not compile. The terminal says why.", stack: "" };
  if (status !== 0) server.ws.send({ type: "error", err });
}

server.watcher.on("all", (_, path) => {
  if (/\.(cpp|hpp|inc|cmake)$|CMakeLists\.txt$/.test(path)) building = building.then(buildEngine);
  if (/\.(ts|js|css|html|svg|md|py)$/.test(path)) {
    site = readableSite();
    server.ws.send({ type: "full-reload" });
  }
});

await server.listen();
server.printUrls();
