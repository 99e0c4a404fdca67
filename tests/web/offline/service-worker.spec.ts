// The built site on a server whose files the tests replace, as a deployment would.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base, expect, type Page } from "@playwright/test";
import { lookup } from "mrmime";
import { serviceWorker } from "../../../web/toolchain/offline.ts";
import { App } from "../../support/app.ts";
import { GLIDER } from "../../support/cells.ts";
import { DIST, pageWith } from "../../support/site.ts";

const PYTHON = "pyodide-lock.json";

/** The site, with a version's name written at the end of a page, a script, a later script and a file of Python's. */
function release(version: string, marked = ["index.html", "page.js", "volume.js", PYTHON]) {
  const files = new Map(readdirSync(DIST).map((name) => [name, readFileSync(new URL(name, DIST))]));
  const code = String(files.get("service-worker.js")).replace(/^.*\n/, "");
  files.delete("service-worker.js");
  for (const name of marked) {
    const mark = `(globalThis.versions ??= {})["${name}"] = "${version}";`;
    const text = name.endsWith(".html") ? `<script>${mark}</script>` : `\n${mark}`;
    files.set(name, Buffer.concat([files.get(name), Buffer.from(text)]));
  }
  return files.set("service-worker.js", Buffer.from(serviceWorker(code, files)));
}

async function startHost() {
  const server = createServer((request, response) => {
    const [, folder, name] = /^(.*\/)([^/?]*)/.exec(request.url.split("?")[0]);
    if (host.isDown) return request.socket.destroy();
    host.asked.push(name);
    const body = host.folders[folder]?.get(name || "index.html");
    const type = lookup(name || "index.html") ?? "text/plain";
    response.writeHead(body ? 200 : 404, { "Content-Type": type, "Cache-Control": host.caching }).end(body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host = {
    server,
    // The worker treats 127.0.0.1 as the address of `npm start`, and this name as that of any website.
    url: `http://localhost:${server.address().port}/life/`,
    folders: { "/life/": release("1") },
    asked: [],
    isDown: false,
    caching: "no-cache",
  };
  return host;
}

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  host: async ({ context: _ }, use) => {
    const host = await startHost();
    await use(host);
    host.server.closeAllConnections();
    host.server.close();
  },
});
test.use({ contextOptions: { reducedMotion: "reduce" } });

async function visit(page: Page, url: string) {
  const app = new App(page);
  await app.visit(url);
  await page.waitForFunction(
    () =>
      navigator.serviceWorker.controller?.state === "activated" &&
      navigator.serviceWorker.controller.scriptURL === new URL("service-worker.js", location.href).href,
  );
  return app;
}

/** Has the browser look for a new version, and gives the state that its worker ends in. */
const update = (page: Page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state))
      await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing?.state;
  });

/** The versions that a tab's page and scripts are of, once it has loaded the script that comes later. */
async function versionsIn(page: Page) {
  await page.addScriptTag({ url: "volume.js" });
  return page.evaluate(() => Object.values(globalThis.versions).join(" "));
}

/** How many files in all the caches have such an address. */
async function storedIn(page: Page, address: RegExp) {
  const urls = await page.evaluate(async () => {
    const lists = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(lists)).flat().map(({ url }) => url);
  });
  return urls.filter((url) => address.test(url)).length;
}

const pythonIn = (page: Page) =>
  page.evaluate(
    (name) =>
      fetch(name)
        .then((response) => response.text())
        .then((text) => text.at(-3))
        .catch(() => "refused"),
    PYTHON,
  );

test("after one visit, every page opens with no network, with the work that was left", async ({
  page,
  host,
}) => {
  const app = await visit(page, host.url);
  await app.open(`#N Kept\n${GLIDER}`);
  await app.stored(/Kept/);
  const cells = await app.cells();
  expect(host.asked.filter((name) => /pyodide|python/.test(name))).toEqual([]);
  host.isDown = true;
  expect(await versionsIn(page)).toBe("1 1 1");
  for (const address of ["index.html?from=a/b#top", "?utm=1", ""]) {
    await app.visit(host.url + address);
    expect(await app.cells()).toEqual(cells);
  }
  await page.goto(`${host.url}lesson`);
  await page.waitForFunction(() => document.querySelector("game-of-life")?.population > 0);
  await page.getByRole("link", { name: "Write the kata yourself" }).click();
  await page.getByRole("button", { name: "Run the tests" }).click();
  await expect(page.getByText(/\d+ of \d+ tests pass/)).toBeVisible();
});

test("from the second visit on, a host that sends no headers still gives the page its threads", async ({
  page,
  host,
}) => {
  const app = await visit(page, host.url);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  host.isDown = true;
  await app.visit(host.url);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  expect(page.workers().map((worker) => worker.url())).toEqual([`${host.url}threaded-worker.js`]);
});

test("Chromium can install it, as an app of its own path, with icons of the stated sizes", async ({
  page,
  context,
  host,
}) => {
  await visit(page, host.url);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const { errors, manifest, data } = await session.send("Page.getAppManifest");
  expect([errors, manifest.id, manifest.scope]).toEqual([[], host.url, host.url]);
  for (const { src, sizes } of JSON.parse(data).icons) {
    const size = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(size).toBe(sizes);
  }
});

test("Python runs with no network once it has been used, even before the worker started", async ({
  page,
  host,
}) => {
  const files = release("1", []);
  host.folders["/life/"] = new Map(files).set("offline.js", Buffer.from(""));
  const runPython = async () => {
    await page.getByRole("button", { name: "Run the tests" }).click();
    await expect(page.getByText(/\d+ of \d+ tests pass/)).toBeVisible({ timeout: 50_000 });
  };
  test.slow();
  await page.goto(`${host.url}kata.html`);
  await page.getByRole("button", { name: "Python", exact: true }).click();
  await runPython();
  host.folders["/life/"] = files;
  await page.addScriptTag({ content: `${files.get("offline.js")}; dispatchEvent(new Event("load"));` });
  await expect.poll(() => storedIn(page, /\/(pyodide|python)/)).toBe(5);
  host.isDown = true;
  await page.reload();
  await runPython();
  expect(
    await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name)),
  ).toContain(`${host.url}pyodide.asm.wasm`);
});

test("an open tab keeps its version through updates, and a new tab or a reload gets the newest", async ({
  page,
  context,
  host,
}) => {
  host.caching = "max-age=86400";
  const app = await visit(page, host.url);
  await app.open(GLIDER);
  const cells = await app.cells();
  const other = await context.newPage();
  for (const version of ["2", "3", "4"]) {
    host.folders["/life/"] = release(version);
    expect(await update(page)).toBe("activated");
    await visit(other, host.url);
    expect(await versionsIn(other)).toBe(`${version} ${version} ${version}`);
  }
  expect([await versionsIn(page), await app.cells()]).toEqual(["1 1 1", cells]);
  expect([await pythonIn(page), await pythonIn(other)]).toEqual(["refused", "4"]);

  host.isDown = true;
  await visit(page, host.url);
  expect([await versionsIn(page), await pythonIn(page), await app.cells()]).toEqual(["4 4 4", "4", cells]);

  host.isDown = false;
  host.folders["/life/"] = release("5");
  await update(page);
  host.isDown = true;
  await visit(page, host.url);
  expect(await pythonIn(page)).toBe("5");
  expect(await storedIn(page, /\/page\.js/)).toBe(2);
});

test("a deployment that is half uploaded is not used until it is whole", async ({ page, host }) => {
  await visit(page, host.url);
  const [old, next] = [host.folders["/life/"], release("2")];
  for (const late of [old.get("volume.js"), undefined]) {
    host.folders["/life/"] = new Map(next).set("volume.js", late);
    expect(await update(page)).toBe("redundant");
    await visit(page, host.url);
    expect(await versionsIn(page)).toBe("1 1 1");
  }
  host.folders["/life/"] = next;
  await expect.poll(() => visit(page, host.url).then(() => versionsIn(page))).toBe("2 2 2");
});

test("at the address of npm start, the first load after a rebuild is of the new build", async ({
  page,
  host,
}) => {
  const url = host.url.replace("localhost", "127.0.0.1");
  for (const version of ["1", "2", "3", "4", "5"]) {
    // A rebuild is followed by a reload, or by a new visit with no tab left open.
    if (version > "2") await page.goto("about:blank");
    host.folders["/life/"] = release(version);
    await visit(page, url);
    expect(await versionsIn(page)).toBe(`${version} ${version} ${version}`);
  }
  host.isDown = true;
  await visit(page, url);
  expect(await versionsIn(page)).toBe("5 5 5");
});

test("copies under other paths, one inside the other, keep their own versions", async ({ page, host }) => {
  host.folders["/life/inner/"] = release("7");
  await visit(page, host.url);
  await visit(page, `${host.url}inner/`);
  host.folders["/life/inner/"] = release("8");
  await update(page);
  host.isDown = true;
  await visit(page, host.url);
  expect(await versionsIn(page)).toBe("1 1 1");
  await visit(page, `${host.url}inner/`);
  expect(await versionsIn(page)).toBe("8 8 8");
});

test("the site still opens if its cache is erased, and lets go once it is off the server", async ({
  page,
  host,
}) => {
  await visit(page, host.url);
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  host.folders["/life/"] = release("2");
  await visit(page, host.url);
  expect(await versionsIn(page)).toBe("2 2 2");

  host.folders["/life/"] = new Map([["index.html", Buffer.from("<title>Another site</title>")]]);
  await expect.poll(() => page.goto(host.url).then(() => page.title())).toBe("Another site");
});

test("a page that only embeds the element registers nothing", async ({ page, host }) => {
  host.folders["/life/"].set("blog.html", Buffer.from(pageWith(`<game-of-life>${GLIDER}</game-of-life>`)));
  await page.goto(`${host.url}blog.html`);
  await page.waitForFunction(() => document.querySelector("game-of-life").population > 0);
  expect(host.asked.filter((name) => name !== "favicon.ico")).toEqual(["blog.html", "vivarium.js"]);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
