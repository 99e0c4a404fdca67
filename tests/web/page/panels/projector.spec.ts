import { expect, test } from "../../../support/app.ts";
import { patches } from "../../../support/pixels.ts";

test("projector mode has larger cells and no chrome, until Escape", async ({ app, page }) => {
  await app.open("o!");
  const side = async () => (await patches(app.canvas))[0]?.width;
  const usual = await side();
  await app.menu("Projector mode");
  await expect(app.button("Menu")).toBeHidden();
  await expect.poll(side).toBeGreaterThan(2 * usual);
  await app.keys("Space");
  await expect(page.locator(".projector .generation b")).toHaveText("1");
  await app.keys("Escape");
  await expect(app.button("Menu")).toBeVisible();
});
