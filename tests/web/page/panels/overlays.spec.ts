import { expect, test } from "../../../support/app.ts";
import { ACCENT, patches } from "../../../support/pixels.ts";

const DEATH = [240, 80, 110];

test("the overlay marks births and deaths, and goes again", async ({ app }) => {
  await app.open("3o!");
  await app.keys("a");
  await expect.poll(async () => (await patches(app.canvas, DEATH, 20)).length).toBe(2);
  expect((await patches(app.canvas, ACCENT, 20)).filter(({ width }) => width > 12)).toHaveLength(2);
  await app.button("Hide the marks").click();
  await expect.poll(async () => (await patches(app.canvas, DEATH, 20)).length).toBe(0);
});
