import { expect, test } from "../../../support/app.ts";
import { GLIDER } from "../../../support/cells.ts";

test("the page remarks on a run that dies or repeats", async ({ app, page }) => {
  await app.open("2o!");
  await app.keys("Space");
  await expect(page.getByText("Everything has died out.")).toBeVisible();
  await app.open("3o!");
  await app.keys("Enter");
  await expect(page.getByText("It now repeats: oscillator of period 2.")).toBeVisible();
});

test("cells out of view can be found, by the pointer to them or by their place", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.goTo("1×10³⁰");
  await app.button(/out of view/).click();
  await expect.poll(app.picture).toBe(".*/..*/***");
  await app.keys("l");
  await app.dialog.getByLabel("x").fill("-5");
  await app.button("Go").click();
  await expect(app.board.getByRole("status")).toHaveText(/^-5, 25\d+: dead cell/);
  await app.menu("Go to a place");
  await app.button("Top").click();
  await expect(app.board.getByRole("status")).toHaveText(/live cell/);
  await expect(page.getByText(/out of view/)).toBeHidden();
});
