import { expect, test } from "../../../support/app.ts";
import { rle } from "../../../support/cells.ts";
import { BLUE, patches, RED } from "../../../support/pixels.ts";

test("the graph draws a line for each colour", async ({ app, page }) => {
  await app.open(rle("B3/S23+Colours", ".2B$2B$.B20$2C$2C!"));
  await app.button(/^Population/).click();
  await app.keys(...Array(12).fill("Space"));
  const graph = page.getByRole("region", { name: "Population graph" });
  const widest = async (colour) =>
    Math.max(0, ...(await patches(graph.locator("canvas"), colour, 70)).map(({ width }) => width));
  await expect.poll(() => widest(BLUE)).toBeGreaterThan(100);
  expect(await widest(RED)).toBeGreaterThan(10);
});

test("the graph shows a beacon's range on a long run, however far out it starts", async ({ app, page }) => {
  await app.open("#CXRLE Gen=100000000000000000\n2o$2o$2b2o$2b2o!");
  await app.button(/^Population/).click();
  await app.goTo("+2000");
  const graph = page.getByRole("region", { name: "Population graph" });
  await expect(graph.getByRole("img")).toHaveAccessibleName(/^Between 6 and 8/);
  await expect(graph).not.toContainText("not measured");
  await app.goTo("1e30");
  await expect(graph).toContainText("not measured");
});
