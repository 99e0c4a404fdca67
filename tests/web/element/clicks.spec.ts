import { expect, test } from "../../support/app.ts";
import { BOX, embedOne } from "../../support/embed.ts";

test("a glider stays in view through a resize and a click, until the reader drags", async ({
  page,
  site,
}) => {
  const app = await embedOne(page, site, `${BOX} autoplay speed="40"`);
  await expect.poll(app.generation).toBeGreaterThan(60n);
  await page.mouse.move(100, 100);
  await page.mouse.down();
  await page.mouse.move(102, 101);
  await page.mouse.up();
  await app.board.evaluate((life) => Object.assign(life.style, { width: "260px", height: "150px" }));
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(app.counting()).toBe(5);
  await app.drag({ x: 50, y: 50 }, { x: 70, y: 50 });
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(app.counting()).toBe(0);
  await app.button("Fit").click();
  await app.board.evaluate((life) => life.step(400));
  await expect.poll(app.counting()).toBe(5);
});
