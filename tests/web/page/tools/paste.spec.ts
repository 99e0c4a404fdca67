import { expect, test } from "../../../support/app.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("Place can be reached with a mouse, and leaves the cells where the pointer rested", async ({
  app,
  page,
}) => {
  await app.open("o!");
  await page.evaluate(() => navigator.clipboard.writeText("o!"));
  await app.keys("Control+v");
  await page.mouse.move(300, 200);
  await page.waitForTimeout(500);
  await app.button("Place").click();
  await app.button("Deselect").click();
  await expect.poll(async () => (await app.patches()).length).toBe(2);
  const [placed] = await app.patches();
  expect(Math.hypot(placed.x - 300, placed.y - 200)).toBeLessThan(placed.width);
});
