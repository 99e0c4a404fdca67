import { expect, test } from "../../../support/app.ts";

test("a dialog closes on its backdrop, and not on its scroll bar", async ({ app, page }) => {
  await app.button("Patterns").click();
  // Headless browsers hide scroll bars; a press on the border has the same target.
  const { x, y, width } = await app.dialog.boundingBox();
  await page.mouse.click(x + width - 0.5, y + 200);
  await expect(app.dialog).toBeVisible();
  await page.mouse.click(x + width + 20, y + 200);
  await expect(app.dialog).toBeHidden();
});
