import { expect, test } from "../../../support/app.ts";
import { cellsOf, GLIDER } from "../../../support/cells.ts";
import { patches } from "../../../support/pixels.ts";

test("the library is searchable, with thumbnails and credit", async ({ app, page }) => {
  await app.button("Patterns").click();
  await app.dialog.getByRole("searchbox").fill("guy PLANEUR");
  await expect(app.dialog.locator(".gallery button")).toHaveCount(1);
  await expect.poll(async () => (await patches(app.dialog.locator("canvas"))).length).toBe(5);
  await app.button(/^Glider/).click();
  await expect(page.locator(".caption")).toHaveText("Glider Richard Guy");
  expect(await app.cells()).toEqual(await cellsOf(GLIDER));
});

test("a script's colours stay on its own board, and out of the library's pictures", async ({ app }) => {
  await app.open(`#C [[ COLOR BACKGROUND Yellow COLOR ALIVE Red ]]\n${GLIDER}`);
  await expect.poll(async () => (await app.patches([255, 0, 0])).length).toBe(5);
  await app.button("Patterns").click();
  const picture = app.dialog.getByRole("button", { name: /^Blinker/ }).locator("canvas");
  await expect.poll(async () => (await patches(picture)).length, { timeout: 10_000 }).toBeGreaterThan(0);
  expect(await patches(picture, [255, 0, 0])).toEqual([]);
});
