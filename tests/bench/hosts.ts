/** Times the built package, through its public API, in Node or in a browser. */
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import { ISOLATION_HEADERS } from "../../wasm/cli/isolation.ts";
import { findChromium, findFirefox } from "../../wasm/toolchain/browsers.ts";

const LIB = new URL("../../lib/", import.meta.url);

// As text, so that the very same code runs in each host. Reading the population is part of the time.
const TIME_RUN = `async ({ Universe }, source, { generations, algorithm, memoryLimit, threads, patience = Infinity }) => {
  const opened = performance.now();
  const universe = await Universe.open(source, { algorithm, memoryLimit, threads });
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  try {
    // A run that may be given up goes in parts that double, as one call cannot be interrupted.
    for (let part = patience < Infinity ? 1 : generations, left = generations; left > 0; part = generations - left) {
      universe.advance(Math.min(part, left));
      left -= Math.min(part, left);
      if (elapsed() > patience) return { seconds: Infinity };
    }
    let nonEmpty = universe.population;
    const seconds = elapsed();
    if (universe.rule.includes("Zombies")) for (const cell of universe.cells()) if (!cell.alive) nonEmpty++;
    return { loading: (start - opened) / 1000, seconds, nonEmpty: String(nonEmpty) };
  } catch (error) {
    if (error.code === "MEMORY_LIMIT" && patience < Infinity) return { seconds: Infinity };
    throw error;
  } finally {
    universe.dispose();
  }
}`;

async function inNode(memoryLimit) {
  const vivarium = await import(new URL("index.js", LIB).href);
  const run = new Function(`return ${TIME_RUN}`)();
  return {
    name: `Node ${process.version}`,
    time: (source, how) => run(vivarium, source, { ...how, memoryLimit }),
    close() {},
  };
}

async function inBrowser(name, memoryLimit) {
  let pattern = Buffer.of();
  const server = createServer((request, response) => {
    const isScript = /^\/(shared\/)?[\w-]+\.js$/.test(request.url);
    response.setHeader("content-type", isScript ? "text/javascript" : "text/html");
    response.setHeaders(new Headers(ISOLATION_HEADERS));
    response.end(
      isScript ? readFileSync(new URL(`.${request.url}`, LIB)) : request.url === "/pattern" ? pattern : "",
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const chromium = { executablePath: findChromium(), args: process.getuid?.() === 0 ? ["--no-sandbox"] : [] };
  const browser = await puppeteer.launch(
    name === "firefox" ? { browser: name, executablePath: findFirefox() } : chromium,
  );
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return {
    name: await browser.version(),
    time(source, { generations, algorithm, threads, patience }) {
      pattern = source;
      const bytes = `new Uint8Array(await (await fetch("/pattern", { cache: "no-store" })).arrayBuffer())`;
      const how = JSON.stringify({ generations, algorithm, memoryLimit, threads, patience });
      return page.evaluate(`(async () => (${TIME_RUN})(await import("/index.js"), ${bytes}, ${how}))()`);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export const openHost = (name, memoryLimit) =>
  name === "node" ? inNode(memoryLimit) : inBrowser(name, memoryLimit);
