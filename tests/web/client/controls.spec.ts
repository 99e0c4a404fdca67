import { expect, test } from "../../support/app.ts";
import { CHAOS, GLIDER, GUN } from "../../support/cells.ts";

test("speeds keep doubling, and the camera can follow", async ({ app, page }) => {
  await app.open(GLIDER);
  await app.button("Follow the pattern").click();
  await app.keys(...Array(70).fill("+"), "Enter");
  await expect.poll(app.generation).toBeGreaterThan(2n ** 70n);
  expect(await app.patches()).toHaveLength(5);
  await page.getByRole("slider", { name: "Speed" }).fill("17");
  await expect(page.locator(".speed")).toHaveText("Max");
});

test("the gun has its known population at generation 10^30", async ({ app, page }) => {
  await app.open(GUN);
  await app.goTo("1e30");
  await expect(page.locator(".population")).toHaveAttribute(
    "title",
    "166,666,666,666,666,666,666,666,666,713",
  );
  await app.keys("f");
  expect((await app.patches([30, 42, 56], 180)).length).toBeGreaterThan(0);
});

test("a speed that is out of reach is shown as the speed reached", async ({ app, page }) => {
  await app.open(CHAOS);
  await app.keys(..."+".repeat(20));
  const speed = page.locator(".speed > span");
  await expect(speed).toHaveText("8.38×10⁶/s");
  await page.keyboard.press("Enter");
  await expect(speed).toHaveText(/^[\d,.]+\/sof 8.38×10⁶\/s$/);
  await page.keyboard.press("Enter");
  await expect(speed).toHaveText("8.38×10⁶/s");
});
