import { expect, test } from "../../../support/app.ts";
import { GLIDER, rle } from "../../../support/cells.ts";

test("a text of several patterns offers a choice, to open or to paste", async ({ app, page }) => {
  const post = `#N Ship\n${rle("B3/S23", GLIDER)}\n\n#N Row\n${rle("B3/S23", "3o!")}`;
  await app.submit(post);
  await app.button(/^Row/).click();
  await expect.poll(app.picture).toBe("***");
  await page.evaluate((text) => navigator.clipboard.writeText(text), post);
  await app.keys("Control+v");
  await expect(app.button(/^Ship/)).toBeFocused();
  await app.keys("Enter");
  await expect(app.button("Place")).toBeVisible();
  await app.keys(...Array(4).fill("ArrowDown"), "x");
  await expect(app.counter("population")).toHaveText("8");
});
