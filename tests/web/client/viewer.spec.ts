import { expect, test } from "../../support/app.ts";

test("loading or clearing while running shows only the new board", async ({ app }) => {
  await app.keys("+", "+", "+", "+", "Enter");
  await app.open("2o$2o!");
  expect(await app.picture()).toBe("**/**");
  await app.button("Clear").click();
  await expect(app.counter("population")).toHaveText("0");
  // The old picture is kept until the view has been refitted, a frame after the counter changes.
  await app.settle();
  expect(await app.picture()).toBe("");
  await app.button("Random fill").click();
  await expect.poll(async () => (await app.patches()).length).toBeGreaterThan(50);
});
