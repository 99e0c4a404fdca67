// Installs the built package in an empty folder outside the checkout, and uses it as its users do.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { ROOT, whileServing } from "../support/command.ts";
import { builtPage, folder, install, run, tsc } from "./consumer.ts";

before(() => install("app"));

test("it brings no dependency and no source to compile", () => {
  const visible = (path) => readdirSync(join(folder, path)).filter((name) => !name.startsWith("."));
  assert.deepEqual(visible("node_modules"), ["vivarium"]);
  assert.deepEqual(visible("node_modules/vivarium"), ["LICENSE", "README.md", "dist", "lib", "package.json"]);
});

test("npx vivarium run", () => {
  assert.equal(run("npx", ["--no", "vivarium", "run"], "3o!"), "Generation 1\n*\n*\n*\n");
});

test("npx vivarium serves the page", () =>
  whileServing(
    "npx",
    ["--no", "--", "vivarium"],
    async (url) => {
      const page = readFileSync(join(folder, "node_modules/vivarium/dist/index.html"), "utf8");
      assert.equal(await (await fetch(url)).text(), page);
    },
    folder,
  ));

test("the types hold under Node's resolution and a bundler's, and the import runs in Node", () => {
  tsc("--module", "preserve", "--noEmit", "main.ts");
  tsc("--module", "nodenext", "--outDir", "out", "main.ts", "glider.ts");
  const script = 'import "vivarium/element"; import { fly } from "./out/glider.js"; console.log(await fly())';
  assert.equal(run(process.execPath, ["--input-type=module", "-e", script]), "spaceship at 250\n");
});

test("vivarium/kata is typed, and runs", () => {
  tsc("--module", "nodenext", "--outDir", "out", "kata.ts");
  assert.equal(run(process.execPath, ["out/kata.js"]), "right wrong 2\n");
});

test("the census is typed, and its workers start in Node", () => {
  tsc("--module", "nodenext", "--outDir", "out", "soups.ts");
  const script = 'import { soupOfPulsar } from "./out/soups.js"; console.log(String(await soupOfPulsar()))';
  assert.equal(run(process.execPath, ["--input-type=module", "-e", script]), "30\n");
});

test("`using` disposes of a universe", () => {
  const options = ["--lib", "es2022,dom,esnext.disposable", "--module", "nodenext", "--outDir", "out"];
  tsc(...options, "using.ts");
  assert.equal(run(process.execPath, ["out/using.js"]), "3n\nDISPOSED\n");
});

for (const pool of ["forks", "vmThreads"]) {
  test(`the API works under Vitest with jsdom, in its ${pool} pool`, () => {
    const vitest = join(ROOT, "node_modules/vitest/vitest.mjs");
    const options = ["--globals", "--environment", "jsdom", "--pool", pool, "--reporter", "json"];
    assert.equal(JSON.parse(run(process.execPath, [vitest, "run", ...options])).numPassedTests, 1);
  });
}

test("a Vite app runs the API, in a worker too, and the element", async (context) => {
  const page = await builtPage(context);
  assert.equal(
    await page.locator("output:not(:empty)").textContent(),
    "spaceship at 250, spaceship at 250, 8, 30",
  );
});
