import { expect, test } from "../../../support/app.ts";
import { GLIDER, rle } from "../../../support/cells.ts";
import { ACCENT, INK } from "../../../support/pixels.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("cut puts RLE on the clipboard, and paste previews before placing", async ({ app, page }) => {
  await app.open(rle("B3/S23+Zombies", "ABC!"));
  await app.keys("Control+a", "Control+x");
  await expect(page.getByText("Copied as RLE.")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/rule = B3\/S23\+Zombies\s+ABC!/);
  expect(await app.cells()).toEqual([]);
  await app.keys("Control+v");
  await expect(app.button("Place")).toBeVisible();
  await page.mouse.move(300, 200);
  const ghost = ACCENT.map((channel, i) => channel + ([251, 250, 247][i] - channel) / 4);
  await expect
    .poll(async () => (await app.patches(ghost)).filter(({ x, area }) => area > 100 && x < 360).length)
    .toBe(3);
  expect(await app.cells()).toEqual([]);
  await page.mouse.click(300, 200);
  await app.button("Copy").waitFor();
  await app.button("Deselect").click();
  await expect.poll(async () => (await app.patches(INK)).length).toBe(1);
  expect(await app.saved()).toContain("ABC!");
});

test("pasting on the opening pattern opens it; on work, another rule is never used in silence", async ({
  app,
  page,
}) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), GLIDER);
  await app.keys("Control+v");
  await expect.poll(app.picture).toBe(".*/..*/***");
  await page.evaluate((text) => navigator.clipboard.writeText(text), rle("B36/S23", "3o!"));
  await app.keys("Control+v");
  await expect(page.getByText("made for B36/S23")).toBeVisible();
  await app.button("Open it instead").click();
  await expect(app.button(/^Rule/)).toContainText("B36/S23");
});
