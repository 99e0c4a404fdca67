import { expect, test } from "../../../support/app.ts";

test("on a 320 px phone, the tools unfold from the selection's size", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.reload();
  await app.open("3o!");
  await app.keys("Control+a");
  await expect(app.button("Nudge down")).toBeHidden();
  await app.button(/^3 × 1 x = 0, y = 0/).click();
  for (const name of ["Nudge down", "Advance only the selection", "Paste mode: Or"]) {
    await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await app.button(name).click();
  }
  await expect(app.button("Paste mode: Copy")).toBeVisible();
  expect(await app.cells()).toEqual(["1,0", "1,1", "1,2"]);
  await app.button("Done").click();
  await expect(app.button("Cut")).toBeVisible();
});
