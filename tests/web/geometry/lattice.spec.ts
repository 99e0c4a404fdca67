import { expect, test } from "../../support/app.ts";
import { GLIDER } from "../../support/cells.ts";

test("a glider 10^30 generations away is found, sharp, edited and stepped back", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("10^30");
  await expect(app.counter("generation")).toHaveText("1×10³⁰");
  await app.keys("f", "d");
  expect(await app.picture()).toBe(".*/..*/***");
  const [tip] = await app.patches();
  await page.mouse.click(tip.x, tip.y);
  await expect.poll(app.picture).toBe("..*/***");
  const far = 10n ** 30n / 4n;
  expect(await app.cells()).toContain(`${far + 2n},${far + 1n}`);
  await app.keys("b");
  expect([await app.generation(), (await app.cells()).length]).toEqual([10n ** 30n - 1n, 5]);
});

test("zooming out has no limit short of the engine's", async ({ app }) => {
  await app.open(GLIDER);
  await app.canvas.evaluate(() => {
    for (let i = 0; i < 1100; i++)
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "[", bubbles: true }));
  });
  await app.settle();
  expect(await app.patches([30, 42, 56], 180)).toMatchObject([{ width: 2, height: 2 }]);
  await app.keys("f");
  expect(await app.picture()).toBe(".*/..*/***");
});
