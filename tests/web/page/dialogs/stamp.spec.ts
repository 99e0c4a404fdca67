import { expect, test } from "../../../support/app.ts";

test("the keys stamp a glider, set its phase and nudge it", async ({ app, page }) => {
  await expect(page.locator(".build, .coordinates")).toHaveCount(0);
  await app.open("2o$2o!");
  await app.keys("k");
  await app.dialog.getByRole("button", { name: /^Glider Spaceship.*Guy/ }).press("Enter");
  await expect(page.locator(".measures")).toContainText("3 × 3");
  await app.keys("j", ...Array(6).fill("ArrowRight"), "x");
  await expect(app.counter("population")).toHaveText("9");
  const placed = await app.cells();
  expect(placed).toEqual(["0,0", "0,1", "1,0", "1,1", "6,0", "7,1", "7,2", "8,0", "8,1"]);
  await app.keys("ArrowDown", "j");
  expect(await app.cells()).not.toEqual(placed);
  await app.keys("Control+z", "Control+z");
  expect(await app.cells()).toEqual(placed);
  // The arrows must wait for the stamp, however slow the worker is to answer.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => post.call(this, message), 100);
    };
  });
  await app.keys("y", ...Array(6).fill("ArrowUp"), "x");
  await expect(app.counter("population")).toHaveText("14");
  const [{ x, y }] = (await app.patches()).toSorted((a, b) => a.x - b.x);
  await page.mouse.click(x, y);
  await expect(page.locator(".coordinates")).toHaveText(/^x = -?\d, y = -?\d$/);
});
