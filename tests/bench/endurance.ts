/**
 * Runs the built page for a long time while editing and rewinding, then loads many embeds.
 * Usage: tsx tests/bench/endurance.ts [minutes for each pattern, 10 by default]
 */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import { LIBRARY, sourceOf } from "../../web/page/workspace/library.ts";
import { App } from "../support/app.ts";
import { pageWith } from "../support/site.ts";
import { openPaused, watchFrames, withBrowser } from "./page.ts";

const BUDGET_MIB = 512 * 1.25;
const ROUND_MILLISECONDS = 5000;
const minutes = Number(process.argv[2] ?? 10);

/** Flat out, the gun would reach the last generation there is before the time is up. */
const RUNS = [
  { rule: "B3/S23", speedPower: 16 },
  { rule: "3D4/4", speedPower: 17 },
  { rule: "B3/S23+Zombies", speedPower: 17 },
];

const mebibytes = (bytes: number) => Math.round(bytes / 2 ** 20);
const generation = (page: Page): Promise<bigint> =>
  page.locator("game-of-life").evaluate((life) => life.generation);

/** Waits for the step, rewind or edit that a key started. */
async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await page.locator("game-of-life").evaluate((life) =>
    life.step(0).catch((error) => {
      if (error.code !== "MEMORY_LIMIT") throw error;
    }),
  );
}

async function rewindAndEdit(page: Page): Promise<void> {
  const before = await generation(page);
  for (const key of ["b", "Shift+ArrowUp", "x"]) await press(page, key);
  // The page refuses to draw on cells that are too small to see, and Undo would then take back the opening.
  const zoomIn = page.getByRole("button", { name: "Zoom in here" });
  if (await zoomIn.isVisible()) {
    await zoomIn.click();
    await page.locator("game-of-life canvas").focus();
    await press(page, "x");
  }
  for (const key of ["x", "Control+z"]) await press(page, key);
  assert.equal(await generation(page), before - 1n);
}

async function engineMemory(page: Page): Promise<number> {
  await new App(page).menu("About this pattern");
  const text = await page.locator("dd", { hasText: "MiB" }).textContent();
  await page.keyboard.press("Escape");
  await page.locator("game-of-life canvas").focus();
  return Number(text.replace(/\D/g, ""));
}

async function scriptMemory(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return mebibytes(usedSize);
}

async function checkUsable(page: Page): Promise<void> {
  await press(page, "f");
  await page.waitForFunction(() => {
    const canvas = document.querySelector("game-of-life").shadowRoot.querySelector("canvas");
    return canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some((byte) => byte < 200);
  });
  const length = await page
    .locator("game-of-life")
    .evaluate(async (life) => (await life.save("macrocell")).length);
  assert(length <= 256 * 2 ** 20, "too long to open again");
  const before = await generation(page);
  await press(page, "b");
  const after = await generation(page);
  assert.equal(after, before - 1n);
  await press(page, "r");
  assert.equal(await generation(page), 0n);
  console.log(
    `  viewed, saved (${mebibytes(length)} MiB of Macrocell), stepped back from ${before} to ${after}, and reset`,
  );
}

async function endure(page: Page, url: string, { rule, speedPower }): Promise<void> {
  const entry = LIBRARY.find((candidate) => candidate.rule === rule);
  console.log(entry.name.en);
  page.setDefaultTimeout(300_000);
  await openPaused(page, url, sourceOf(entry, "en"), speedPower);
  const limit = page.getByRole("alert").filter({ hasText: /memory/i });
  const start = Date.now();
  let stopped = false;
  while (!stopped && Date.now() - start < minutes * 60_000) {
    await page.keyboard.press("Enter");
    await page.waitForTimeout(ROUND_MILLISECONDS);
    await page.locator("game-of-life").evaluate((life) => life.pause());
    stopped = (await limit.count()) > 0;
    if (!stopped) await rewindAndEdit(page);
    const used = await engineMemory(page);
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(
      `  ${seconds} s: generation ${await generation(page)}, engine ${used} MiB, script ${await scriptMemory(page)} MiB, ${page.workers().length} workers`,
    );
    assert(used <= BUDGET_MIB);
  }
  if (stopped) console.log(`  stopped: ${(await limit.first().textContent()).trim()}`);
  await checkUsable(page);
}

async function embed(page: Page, site, count: number): Promise<void> {
  const tag =
    '<game-of-life autoplay controls="none" style="display: inline-block; width: 180px">b2o$2o$bo!</game-of-life>';
  const start = Date.now();
  await page.goto(site.add("many.html", pageWith(tag.repeat(count))));
  await page.waitForFunction(() =>
    [...document.querySelectorAll("game-of-life")].every((life) => life.population),
  );
  const ready = Date.now() - start;
  const { framesPerSecond } = await watchFrames(page, 3);
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")], { encoding: "utf8" })
    .trim()
    .split(/\s+/);
  const resident = mebibytes(1024 * Math.max(...sizes.map(Number)));
  console.log(
    `${count} embeds: ready in ${ready} ms, ${framesPerSecond.toFixed(0)} frames a second, ${resident} MiB resident`,
  );
}

await withBrowser(async (newTab, site) => {
  const inTab = async (use: (page: Page) => Promise<void>) => {
    const page = await newTab();
    await use(page);
    await page.close();
  };
  for (const run of RUNS) await inTab((page) => endure(page, site.url, run));
  for (const count of [50, 500]) await inTab((page) => embed(page, site, count));
});
