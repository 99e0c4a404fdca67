/** `vivarium` with no command: serves the page on this machine only. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { lookup } from "mrmime";
import { fail } from "../bindings/errors.ts";
import { commandText } from "../messages/index.ts";
import { causeOf } from "./causes.ts";
import { ISOLATION_HEADERS } from "./isolation.ts";
import { say } from "./language.ts";
import { print } from "./output.ts";

const HOST = "127.0.0.1";
/** A browser keeps saved work separately for each port, so every run tries this one first. */
const USUAL_PORT = 3023;

export interface ServeCommand {
  port: number | undefined;
  opensBrowser: boolean;
}

export async function serve(folder: string, { port, opensBrowser }: ServeCommand) {
  if (!(await filesIn(folder)).includes("index.html")) {
    fail("BAD_ARGUMENT", commandText.serve.notBuilt);
  }
  const server = createServer((request, response) => {
    respond(folder, request, response).catch(() => response.writeHead(500).end());
  });
  const error = await listen(server, port ?? USUAL_PORT);
  if (error && (port !== undefined || (await listen(server, 0)))) {
    fail("BAD_ARGUMENT", commandText.serve.cannotListen(port ?? USUAL_PORT, causeOf(error)));
  }

  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  await print(`${say(commandText.serve.address(url))}\n`).catch((failure) => {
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
    "Content-Type": `${lookup(name) ?? "text/plain"}; charset=utf-8`,
    "Content-Length": content.length,
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    ...ISOLATION_HEADERS,
  });
  return response.end(content);
}

/** A failure to start a browser is ignored, since the address has been printed. */
function openInBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
