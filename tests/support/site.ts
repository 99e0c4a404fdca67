/** Serves dist/ on loopback under a sub-path, as any static host might, with pages that tests add. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { ISOLATION_HEADERS } from "../../wasm/cli/isolation.ts";
import { findChromium } from "../../wasm/toolchain/browsers.ts";

export const DIST = new URL("../../dist/", import.meta.url);

export const LAUNCH = {
  executablePath: findChromium(),
  args: ["--enable-unsafe-swiftshader"],
};

const FOLDER = "/some/sub/path/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export async function serve() {
  // No service worker starts here, so that every request reaches this server. tests/web/offline/ has its own.
  const added = new Map([["offline.js", { body: "", headers: {} }]]);
  const server = createServer(async (request, response) => {
    const name = request.url.startsWith(FOLDER) ? request.url.slice(FOLDER.length) || "index.html" : "";
    // The site's own files have the headers that its server or its service worker would give them.
    const { body, headers } = added.get(name) ?? {
      headers: ISOLATION_HEADERS,
      body: /^[\w.-]+$/.test(name) ? await readFile(new URL(name, DIST)).catch(() => null) : null,
    };
    response.writeHead(body === null ? 404 : 200, {
      "content-type": TYPES[extname(name)] ?? "text/plain",
      ...headers,
    });
    response.end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return {
    url,
    add(name: string, body: string, headers = {}) {
      added.set(name, { body, headers });
      return url + name;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const pageWith = (body: string, script = "vivarium.js") =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <title>Host</title><script src="${script}"></script><body>${body}`;
