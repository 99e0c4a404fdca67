import { expect, test } from "../../support/app.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("the second click of a double click does not reach what takes the button's place", async ({
  app,
  page,
}) => {
  await app.open("2o$2o!");
  await app.keys("Control+a", "Control+c");
  await app.menu("Paste");
  await expect(app.button("Place")).toBeVisible();
  await app.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  await app.button("Place").dblclick({ delay: 100 });
  await app.settle();
  await expect(app.counter("population")).toHaveText("8");
  await app.keys("Control+z");
  await expect(app.counter("population")).toHaveText("4");

  await app.keys("d", "p");
  await app.dialog.getByRole("searchbox").fill("pulsar");
  await app.button(/^Pulsar/).dblclick({ delay: 60 });
  await expect(page.locator(".caption")).toContainText("Pulsar");
  await app.settle();
  await expect(app.counter("population")).toHaveText("48");
});
