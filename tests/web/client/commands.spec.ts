import { expect, test } from "../../support/app.ts";
import { cellsOf, GLIDER } from "../../support/cells.ts";

test("keys run, step, rewind, reset and change speed", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.keys("Space", "Space", "Space", "b");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER, 2));
  await app.keys("+", "+", "+", "-");
  await expect(page.locator(".speed")).toHaveText("32/s");
  await app.keys("Enter");
  await expect.poll(app.generation).toBeGreaterThan(10n);
  await app.keys("Enter");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER, Number(await app.generation())));
  await app.keys("r");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
  await expect(app.counter("generation")).toHaveText("0");
});
