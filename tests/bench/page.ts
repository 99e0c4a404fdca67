/** How the built page performs at 1920×1080 on a 1024×1024 soup. */
import { chromium, type Page } from "@playwright/test";
import { Board } from "../../wasm/api/board.ts";
import { LAUNCH, serve } from "../support/site.ts";

const WARM_UP_MILLISECONDS = 1000;

/** A half-full 1024×1024 soup as RLE. */
export async function pageSoup(rule: string): Promise<string> {
  const board = await Board.open("", { rule });
  board.fillRandom({ min: { x: 0n, y: 0n, z: 0n }, max: { x: 1023n, y: 1023n, z: 0n } }, 0.5, 1);
  const text = board.save("rle");
  board.dispose();
  return text;
}

/** Runs `use` with a way to open fresh tabs on the built site. */
export async function withBrowser<T>(
  use: (newTab: () => Promise<Page>, site: Awaited<ReturnType<typeof serve>>) => Promise<T>,
): Promise<T> {
  const site = await serve();
  const browser = await chromium.launch(LAUNCH);
  try {
    const options = { viewport: { width: 1920, height: 1080 }, locale: "en-GB" };
    return await use(() => browser.newPage(options), site);
  } finally {
    await browser.close();
    site.close();
  }
}

/** Opens the page, paused on a pattern, at a speed of 2^`speedPower` generations a second; 17 is flat out. */
export async function openPaused(
  page: Page,
  url: string,
  pattern: string,
  speedPower: number,
  paint = "trails",
): Promise<void> {
  await page.addInitScript(
    `Object.assign(localStorage, { "vivarium-welcomed": "yes", "vivarium-paint": "${paint}" })`,
  );
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(url);
  await page.locator(".population b", { hasText: "36" }).waitFor();
  await page.locator("game-of-life").evaluate((life, text) => life.load(text), pattern);
  await page.getByRole("slider", { name: "Speed" }).fill(String(speedPower));
  await page.locator("game-of-life canvas").focus();
  await page.waitForTimeout(WARM_UP_MILLISECONDS);
}

/** Counts animation frames, and those that showed a new generation. */
export function watchFrames(page: Page, seconds: number) {
  return page.evaluate(`new Promise((resolve) => {
    const life = document.querySelector("game-of-life");
    const start = performance.now();
    let frames = 0, fresh = 0, shown = life.generation;
    requestAnimationFrame(function frame() {
      frames++;
      if (life.generation !== shown) fresh++;
      shown = life.generation;
      const elapsed = (performance.now() - start) / 1000;
      if (elapsed < ${seconds}) return requestAnimationFrame(frame);
      resolve({ framesPerSecond: frames / elapsed, newPicturesPerSecond: fresh / elapsed });
    });
  })`) as Promise<{ framesPerSecond: number; newPicturesPerSecond: number }>;
}

/** Watches frames under Chromium's tracing, which times every task of the main thread. */
async function watchSmoothness(page: Page, seconds: number, start: () => Promise<unknown>) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["toplevel"] });
  await start();
  const rates = await watchFrames(page, seconds);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(({ tid }) => tid),
  );
  const tasks = traceEvents.filter(({ tid, dur }) => dur && mainThreads.has(tid));
  if (tasks.length === 0) throw new Error("The trace holds no task of the main thread.");
  return {
    ...rates,
    longestTaskMilliseconds: tasks.reduce((most, { dur }) => Math.max(most, dur), 0) / 1000,
  };
}

/** A soup speeds up as it settles, so compare `flatOut` with the API over the same generations. */
export function measurePage(seconds = 4, flatOutGenerations = 10_000) {
  return withBrowser(async (newTab, site) => {
    const running = async <T>(
      rule: string,
      speedPower: number,
      paint: string,
      measure: (page: Page) => Promise<T>,
    ) => {
      const page = await newTab();
      await openPaused(page, site.url, await pageSoup(rule), speedPower, paint);
      return measure(page).finally(() => page.close());
    };
    const smoothness = (rule: string, paint: string) =>
      running(rule, 6, paint, (page) => watchSmoothness(page, seconds, () => page.keyboard.press("Enter")));
    const flatOut = (page: Page) =>
      page.locator("game-of-life").evaluate(async (life, enough) => {
        const start = performance.now();
        await life.play();
        await new Promise((resolve) =>
          life.addEventListener("generation", () => life.generation >= enough && resolve(0)),
        );
        const elapsed = (performance.now() - start) / 1000;
        const generations = Number(life.generation);
        return { generations, seconds: elapsed, generationsPerSecond: generations / elapsed };
      }, flatOutGenerations);
    return {
      "square, plain": await smoothness("B3/S23", "state"),
      "square, trails": await smoothness("B3/S23", "trails"),
      "hexagonal, plain": await smoothness("B2/S34H", "state"),
      "hexagonal, trails": await smoothness("B2/S34H", "trails"),
      flatOut: {
        "B3/S23": await running("B3/S23", 17, "trails", flatOut),
        "B34/S34": await running("B34/S34", 17, "trails", flatOut),
      },
    };
  });
}
