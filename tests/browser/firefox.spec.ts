import puppeteer from "puppeteer-core";
import { findFirefox } from "../../wasm/toolchain/browsers.ts";
import { expect, test } from "./app.ts";
import { DIST } from "./site.ts";

test("the page and the element run and draw in Firefox, served and from a file", async ({ site }) => {
  const executablePath = findFirefox();
  test.skip(!executablePath, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1000, height: 800 });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    for (const url of [site.url, `${DIST}index.html`, `${site.url}lesson.html`]) {
      await page.goto(url);
      await page.waitForFunction(() => document.querySelector("game-of-life")?.generation > 3n);
      const { population, inked } = await page.$eval("game-of-life", async (life) => {
        await life.pause();
        await life.step(3000n - life.generation);
        const canvas = life.shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return {
          population: Number(life.population),
          inked: data.filter((byte, i) => i % 4 === 0 && byte === 30).length,
        };
      });
      expect(population).toBe(36 + 5 * 100);
      expect(inked).toBeGreaterThan(1000);
    }
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
