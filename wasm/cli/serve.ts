import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { fail } from "../bindings/errors.ts";
import type { Language } from "../messages/message.ts";
import type { ServeOptions } from "./options.ts";
import { print } from "./output.ts";

const HOST = "127.0.0.1";
/** A browser keeps the autosave by port, so the port stays the same from one run to the next if it can. */
const USUAL_PORT = 3023;

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export async function serve(folder: string, { port, opensBrowser }: ServeOptions, language: Language) {
  if (!(await filesIn(folder)).includes("index.html")) {
    fail(
      "BAD_ARGUMENT",
      "The page has not been built. Run npm run build.",
      "La page n’a pas été construite. Lancez npm run build.",
    );
  }
  const server = createServer((request, response) => {
    respond(folder, request, response).catch(() => response.writeHead(500).end());
  });
  const error = await listen(server, port ?? USUAL_PORT);
  if (error && (port !== undefined || (await listen(server, 0)))) {
    const isTaken = error.code === "EADDRINUSE";
    fail(
      "BAD_ARGUMENT",
      `Cannot listen on port ${port ?? USUAL_PORT}: ${isTaken ? "it is in use" : error.code}.`,
      `Impossible d’écouter sur le port ${port ?? USUAL_PORT} : ${isTaken ? "il est déjà pris" : error.code}.`,
    );
  }

  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await print(
    language === "fr"
      ? `Vivarium est sur ${url} (Ctrl+C pour arrêter)\n`
      : `Vivarium is at ${url} (Ctrl+C to stop)\n`,
  ).catch((failure) => {
    server.close();
    throw failure;
  });
  if (opensBrowser) openInBrowser(url);
}

function listen(server: Server, port: number): Promise<NodeJS.ErrnoException | null> {
  return once(server.listen(port, HOST), "listening").then(
    () => null,
    (error) => error,
  );
}

async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isFile()).map(({ name }) => name);
}

/** A request only chooses among the folder's own files: no path is ever made from it. */
async function respond(folder: string, { method, url = "/" }: IncomingMessage, response: ServerResponse) {
  if (method !== "GET" && method !== "HEAD") return response.writeHead(405, { Allow: "GET, HEAD" }).end();
  const wanted = url.replace(/\?.*/, "").slice(1) || "index.html";
  const name = (await filesIn(folder)).find((file) => file === wanted);
  if (!name) return response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
  const content = await readFile(join(folder, name));
  response.writeHead(200, {
    "Content-Type": TYPES[extname(name)] ?? "text/plain; charset=utf-8",
    "Content-Length": content.length,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
  });
  return response.end(content);
}

/** The address has been printed, so a machine without a browser loses nothing. */
function openInBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
