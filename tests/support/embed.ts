/** Pages that hold `<game-of-life>` elements, as an author would write them. */
import type { Page } from "@playwright/test";
import { App } from "./app.ts";
import { GLIDER } from "./cells.ts";
import { pageWith } from "./site.ts";

export const BOX = 'style="width: 600px; height: 400px"';

export const tag = (attributes = "", text = GLIDER) => `<game-of-life ${attributes}>${text}</game-of-life>`;

export async function embed(page: Page, site, body: string, headers = {}) {
  await page.goto(site.add("host.html", pageWith(body), headers));
  return new App(page);
}

/** Opens a page with one element, and waits until that has drawn its pattern. */
export async function embedOne(page: Page, site, attributes = "", text = GLIDER, headers = {}) {
  const app = await embed(page, site, tag(attributes, text), headers);
  await app.settle();
  return app;
}

/** The cell in the middle of the canvas, and how many pixels wide cells are, found by clicking. */
export async function view(app) {
  await app.settle();
  const { x, y, width, height } = await app.canvas.boundingBox();
  const cellAt = async (dx) => {
    await app.board.evaluate((life) => {
      life.clicked = new Promise((resolve) => life.addEventListener("cell", ({ detail }) => resolve(detail)));
    });
    await app.page.mouse.click(x + width / 2 + dx, y + height / 2);
    return app.board.evaluate((life) => life.clicked);
  };
  const [middle, beside] = [await cellAt(0), await cellAt(200)];
  return [middle.x, middle.y, middle.z, Math.round(200 / Number(beside.x - middle.x))];
}

/** The generations that a board shows until it has gone back twice, or has reached `until`. */
export const generationsShown = (app, until) =>
  app.board.evaluate(
    (life, until) =>
      new Promise((resolve) => {
        const seen = [];
        life.addEventListener("generation", ({ detail }) => {
          seen.push(Number(detail.generation));
          if (seen.at(-1) >= until || seen.filter((now, i) => now < seen[i - 1]).length > 1) resolve(seen);
        });
        life.play();
      }),
    until,
  );

export const generations = (page): Promise<bigint[]> =>
  page.locator("game-of-life").evaluateAll((all) => all.map((one) => one.generation));

export const savedAll = (lives, format = "rle"): Promise<string[]> =>
  lives.evaluateAll((all, format) => Promise.all(all.map((life) => life.save(format))), format);
