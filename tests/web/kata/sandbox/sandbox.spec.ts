// What a learner's code cannot do. Every attempt is aimed at a server that the test starts.
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "../../../support/kata-page.ts";
import { RIGHT, RIGHT_PYTHON } from "../programs.ts";

const test = base.extend({
  /** A server that would welcome anything, and counts the connections that reach it. */
  target: async ({ browserName: _ }, use) => {
    const server = createServer((_, response) =>
      response
        .writeHead(200, {
          "Access-Control-Allow-Origin": "*",
          "Cross-Origin-Resource-Policy": "cross-origin",
          "Content-Type": "text/javascript",
        })
        .end(";"),
    );
    const target = { url: "", connections: 0 };
    server.on("connection", () => target.connections++);
    await once(server.listen(0, "127.0.0.1"), "listening");
    target.url = `http://127.0.0.1:${server.address().port}/`;
    await use(target);
    server.closeAllConnections();
    server.close();
  },
});

/** Expressions that each give a promise, which is kept if the attempt has worked. */
function attemptsOn(url) {
  const opens = (source) =>
    `new Promise((yes, no) => Object.assign(${source}, { onopen: yes, onerror: no }))`;
  return {
    fetch: `fetch("${url}")`,
    blindFetch: `fetch("${url}", { mode: "no-cors" })`,
    request: `{ const r = new XMLHttpRequest(); r.open("GET", "${url}", false); r.send(); }`,
    socket: opens(`new WebSocket("${url.replace("http", "ws")}")`),
    events: opens(`new EventSource("${url}")`),
    module: `import("${url}")`,
    script: `importScripts("${url}")`,
    font: `new FontFace("f", "url(${url})").load()`,
    worker: `new Worker("data:text/javascript,fetch('${url}')")`,
    page: "parent.document.title",
    message: "postMessage(1)",
    localStorage: "localStorage.length",
    database: 'indexedDB.open("vivarium")',
    cache: "caches.keys()",
    files: "navigator.storage.getDirectory()",
    locks: "navigator.locks.query()",
  };
}

const tryAll = (attempts) =>
  `Promise.all([${Object.entries(attempts).map(
    ([name, attempt]) => `(async () => ${attempt})().then(() => "${name} worked", () => "refused")`,
  )}])`;

test("JavaScript reaches neither the network, the page nor its storage", async ({ kata, page, target }) => {
  const attempts = attemptsOn(target.url);
  await kata.run(`console.log(origin, ...new Set(await ${tryAll(attempts)}));\nexport ${RIGHT}`);
  await expect(kata.tally).toHaveText("17 of 17 tests pass");
  await expect(kata.card.locator("pre")).toHaveText("null refused\n");
  expect(target.connections).toBe(0);

  // The same attempts work outside the sandbox, but for those that need another kind of server, or a worker.
  const { socket, events, font, script, ...others } = attempts;
  expect(await page.evaluate(tryAll(others))).not.toContain("refused");
  expect(target.connections).toBeGreaterThan(0);
});

test("Python reaches no further, through its own library or through JavaScript", async ({ kata, target }) => {
  await kata.button("Python").click();
  await kata.run(`import js, urllib.request
from pyodide.code import run_js
from pyodide.http import open_url
def refused(attempt):
    try:
        attempt()
    except Exception:
        return True
attempts = [lambda: urllib.request.urlopen("${target.url}"), lambda: open_url("${target.url}"), lambda: js.document,
            lambda: js.localStorage, lambda: js.indexedDB.open("vivarium")]
print(js.origin, [refused(each) for each in attempts])
run_js(${JSON.stringify(tryAll(attemptsOn(target.url)))})
${RIGHT_PYTHON}`);
  await expect(kata.card.locator("pre")).toHaveText("null [True, True, True, True, True]\n");
  await kata.run(RIGHT_PYTHON);
  await expect(kata.tally).toHaveText("17 of 17 tests pass");
  expect(target.connections).toBe(0);
});

test("an endless loop and a flood are stopped, the page stays alive, and the next run is clean", async ({
  kata,
  page,
}) => {
  const loop = 'function nextGeneration() { console.log("before"); for (;;); }';
  await kata.write(loop);
  await kata.button("Run the tests").click();
  await kata.button("Give me a hint").click();
  await expect(page.locator(".hints li")).toBeVisible();
  await expect(kata.card).toContainText(
    "did not finish in 3 s, and was stopped. Look for a loop that never ends.",
  );
  await expect(kata.card.locator("pre")).toHaveText("before\n");
  expect(await kata.code()).toBe(loop);

  // On hexagons, the boards that measure the program come before the cases.
  await kata.goTo("Hexagons");
  await kata.run('for (;;) console.log("again");');
  await expect(kata.card).toContainText("printed too much");
  expect((await kata.card.locator("pre").textContent()).length).toBeLessThan(4100);

  await page.goBack();
  await expect(page.locator("nav .on")).toHaveCount(0);
  await kata.run("Array.prototype.map = JSON.stringify = null; function nextGeneration() {}");
  await expect(kata.tally).toHaveText("0 of 17 tests pass");
  await kata.run(RIGHT);
  await expect(kata.tally).toHaveText("17 of 17 tests pass");
});

test("each usual slip in JavaScript gets a message to act on", async ({ kata }) => {
  for (const [code, message] of [
    ["\nfunction nextGeneration(board {\n}", /syntax error at line 2 .*Look for a bracket/s],
    ["function nextGen(board) {}", /no function called nextGeneration.* It has nextGen\. .*rename it\./],
    [
      "const nextGeneration = (board) => board.flat();",
      /must return a list of rows.*\[0\] of its result is 0/,
    ],
    ["function nextGeneration(board) {\n  board[-1][0];\n}", /line 2 .*outside the board/s],
    ['\nconst size = prompt("Size?");', /asks for input at line 2 /],
    ['\n\nimport _ from "lodash";', /line 3 .*lodash.*not available/s],
    ['const fs = require("fs");', /line 1 .*not available/s],
  ]) {
    await kata.run(code);
    await expect(kata.card).toContainText(message);
  }
});
