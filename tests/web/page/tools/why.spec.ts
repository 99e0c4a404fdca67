import { expect, test } from "../../../support/app.ts";
import { cellsOf, rle } from "../../../support/cells.ts";
import { CORPSE } from "../../../support/pixels.ts";

test("Why? gives the count over a wide neighbourhood, and the step agrees", async ({ app, page }) => {
  const source = rle("5,34,45,34,58", `${"6o$".repeat(5)}6o!`);
  await app.open(source);
  const [cell] = await app.patches();
  await app.button("Why?").click();
  await page.mouse.move(cell.x, cell.y);
  const card = page.getByRole("region", { name: "Why?" });
  await expect(card).toHaveText(/Survival.*35 live neighbours.*makes 36.*34 to 58.*120 neighbours/s);
  await expect(card.locator(".plane")).toHaveCount(0);
  await app.keys("n");
  await expect(page.locator(".forecast")).toContainText("use Why? to count");
  await app.goTo("3");
  await expect.poll(app.cells).toEqual(await cellsOf(source, 3));
});

test("Why? names the rule that applies to the cell pointed at", async ({ app, page }) => {
  await app.open("3o$2o!");
  const [corner, top, , , below] = await app.patches();
  const pitch = top.x - corner.x;
  await app.button("Why?").click();
  const card = page.getByRole("region", { name: "Why?" });
  await expect(card).toContainText(
    "A dead cell with 3 live neighbours is born. A live cell with 2 or 3 survives",
  );
  for (const [x, y, words] of [
    [corner.x, corner.y, /Survival.*3 live neighbours/s],
    [below.x, below.y, /Overpopulation.*4 live neighbours.*becomes\s*dead cell/s],
    [top.x, top.y - pitch, /Reproduction.*becomes\s*live cell/s],
  ] as const) {
    await page.mouse.move(x, y);
    await expect(card).toHaveText(words);
  }
  await app.open(rle("B3/S23+Zombies+Colours", "BCB$.I!"));
  const corpse = (await app.patches(CORPSE)).sort((a, b) => b.area - a.area)[0];
  await page.mouse.move(corpse.x, corpse.y);
  await expect(card).toHaveText(/Colour majority: red.*becomes\s*zombie \(red\)/s);
  await app.open(rle("3D4/4", "o/o/o!"));
  await page.getByRole("slider", { name: "Depth" }).fill("2");
  await app.settle();
  const [middle] = await app.patches();
  await page.mouse.move(middle.x, middle.y);
  await expect(card).toHaveText(/Underpopulation.*2 live neighbours/s);
  await expect(card.locator(".plane:has(canvas)")).toHaveCount(3);
});
