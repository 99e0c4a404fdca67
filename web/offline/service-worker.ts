/**
 * Keeps the site's files, so that it opens with no network. Every file is checked against the hash that the build
 * gave it, so a version is installed whole or not at all. A new worker takes over at once, which disturbs nobody:
 * it serves each open tab the version that the tab began with, and the new one to pages that are opened later.
 */
import { PrecacheController } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { ISOLATION_HEADERS } from "../../wasm/cli/isolation.ts";
import { sleep } from "../sleep.ts";
import { type SiteFile, type Version, Versions } from "./versions.ts";

export interface ListedFile extends Omit<SiteFile, "cacheKey"> {
  name: string;
}

/** The build writes this list in front of the script. */
declare const FILES: ListedFile[];
declare const self: ServiceWorkerGlobalScope;

/** The longest that a page on this computer waits for an update, in case its server hangs. */
const UPDATE_MILLISECONDS = 10_000;

const { registration, clients } = self;
const { scope } = registration;
/** Copies of the site under other paths share this origin's storage, so the name holds the path. */
const cacheName = `vivarium ${scope}`;

function precacheOf(files: ListedFile[]): PrecacheController {
  const precache = new PrecacheController({ cacheName });
  precache.addToCacheList(
    files.map(({ name, integrity }) => ({ url: name, revision: integrity, integrity })),
  );
  return precache;
}

const precache = precacheOf(FILES);
const own: Version = Object.fromEntries(
  FILES.map(({ name, ...file }) => [
    scope + name,
    { ...file, cacheKey: precache.getCacheKeyForURL(name) as string },
  ]),
);
const versions = new Versions(cacheName, own);
const versionsInUse = () => versions.inUse((tab) => clients.get(tab));

async function install(event: ExtendableEvent): Promise<void> {
  const cache = await caches.open(cacheName);
  const stored = (await cache.keys()).map(({ url }) => url);
  const wasUsed = (name: string) => stored.some((key) => key.startsWith(`${scope}${name}?`));
  await precacheOf(FILES.filter(({ name, isOnDemand }) => !isOnDemand || wasUsed(name))).install(event);
  // Installations take turns, so no other can be filling the cache while this one clears it.
  const needed = [own, ...(await versionsInUse())].flatMap((version) => Object.values(version));
  for (const key of stored) if (!needed.some(({ cacheKey }) => cacheKey === key)) await cache.delete(key);
  await versions.setNewest(own);
  self.skipWaiting();
}

/** Takes on the tabs of a first visit, which opened before there was a worker. */
async function adoptTabs(): Promise<void> {
  await clients.claim();
  for (const { id } of await clients.matchAll()) await versions.ofTab(id);
}

/** Installs the server's version if it is another. */
async function update(): Promise<void> {
  await registration.update().catch(() => {});
  const { installing } = registration;
  if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
}

/** Passes a large file on as it arrives, so that the page can show progress. It ends in an error if its hash is wrong. */
async function fetchOnDemand(url: string, { cacheKey, integrity }: SiteFile): Promise<Response> {
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) return response;
  const copy = response.clone();
  async function checkAndStore(): Promise<void> {
    const bytes = await copy.arrayBuffer();
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Error(`${url} has changed.`);
    const cache = await caches.open(cacheName);
    // A full disk must not keep the file from the page.
    await cache.put(cacheKey, new Response(bytes, copy)).catch(() => {});
  }
  return new Response(response.body?.pipeThrough(new TransformStream({ flush: checkAndStore })), response);
}

async function respond(request: Request, event: FetchEvent, tab: string): Promise<Response> {
  const version = await versions.ofTab(tab);
  const path = request.url.replace(/[?#].*/, "");
  // Some hosts leave ".html" out of addresses.
  const url = [path, `${path}index.html`, `${path}.html`].find((url) => url in version);
  if (!url) return fetch(request);
  const file = version[url] as SiteFile;
  const stored = file.isOnDemand
    ? ((await caches.match(file.cacheKey, { cacheName })) ?? (await fetchOnDemand(url, file)))
    : await precache.strategy.handle({
        event,
        request: new Request(url, { cache: "no-cache" }),
        params: file,
      });
  const response = new Response(stored.body, stored);
  // Tabs share the browser's own cache, through which one could get the file of another's version.
  response.headers.set("Cache-Control", "no-cache");
  // Few static hosts can be made to send these, and the engine's threads need them.
  for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.headers.set(name, value);
  return response;
}

async function openPage(request: Request, event: FetchEvent): Promise<Response> {
  event.waitUntil(versionsInUse());
  // This is the address of `npm start`. The server is near, and whoever has just rebuilt expects the new code.
  // Anywhere else the page opens at once, and the browser looks for an update by itself.
  if (location.hostname === "127.0.0.1") await Promise.race([update(), sleep(UPDATE_MILLISECONDS)]);
  try {
    return await respond(request, event, event.resultingClientId);
  } catch {
    // The cache has lost the page and the server has another version, so this tab takes every file from the server.
    await versions.setTab(event.resultingClientId, {});
    return fetch(request);
  }
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(adoptTabs()));
registerRoute(
  ({ url }) => new URL(".", url).href === scope,
  ({ request, event }) =>
    request.mode === "navigate"
      ? openPage(request, event as FetchEvent)
      : respond(request, event as FetchEvent, (event as FetchEvent).clientId),
);
