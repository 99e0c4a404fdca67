// The page's threads.
import { readFileSync } from "node:fs";
import { Universe } from "../../../../wasm/api/index.ts";
import { App, expect, test } from "../../../support/app.ts";
import { DIST, serve } from "../../../support/site.ts";

const soup = await Universe.open("", { rule: "B34/S34", threads: 1 });
soup.fill({ min: { x: 0, y: 0 }, max: { x: 1023, y: 1023 } }, { seed: 1 });
const START = soup.save("rle");

const isThreaded = (worker) => worker.url().endsWith("threaded-worker.js");

/** A new worker starts from the last checkpoint, so the generation is read and not assumed. */
async function expectRightRun(app: App, generations: number) {
  const { generation, population } = await app.board.evaluate(
    (life, n) => life.step(n).then(() => ({ generation: life.generation, population: life.population })),
    generations,
  );
  expect(generation).toBeGreaterThanOrEqual(generations);
  const alone = await Universe.open(START, { threads: 1 });
  alone.advance(generation);
  expect(population).toBe(alone.population);
}

test("a large run starts a helper, and goes on after its worker is killed", async ({ page, app }) => {
  test.skip(await page.evaluate(() => navigator.hardwareConcurrency < 2), "This machine has one core.");
  expect(page.workers().map(isThreaded)).toEqual([true]);
  await app.board.evaluate((life, text) => life.load(text), START);
  await expectRightRun(app, 3000);
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);

  const old = page.workers();
  await old[0].evaluate(() => void setTimeout(close));
  await expect.poll(() => page.workers().some((worker) => !old.includes(worker))).toBe(true);
  await expectRightRun(app, 1000);
  await expect.poll(() => page.workers().filter((worker) => old.includes(worker))).toEqual([]);
});

const OBSTACLES = {
  "the host sends no headers": (site) =>
    site.add("index.html", readFileSync(new URL("index.html", DIST), "utf8")),
  "the host sends them for the page alone": (site) => site.add("threaded-worker.js", ""),
  "shared memory is refused": (site) =>
    site.add(
      "threaded-worker.js",
      `WebAssembly.Memory = class { constructor() { throw new RangeError("Out of memory"); } };
      ${readFileSync(new URL("threaded-worker.js", DIST), "utf8")}`,
      { "Cross-Origin-Embedder-Policy": "require-corp" },
    ),
};

for (const [obstacle, add] of Object.entries(OBSTACLES)) {
  test(`when ${obstacle}, the page runs on one thread and says nothing`, async ({ page }) => {
    const site = await serve();
    add(site);
    const app = new App(page);
    await app.visit(site.url);
    await app.board.evaluate((life, text) => life.load(text), START);
    await expectRightRun(app, 3000);
    expect(page.workers()).toHaveLength(1);
    await expect(page.getByRole("alert").filter({ hasText: /./ })).toHaveCount(0);
    site.close();
  });
}
