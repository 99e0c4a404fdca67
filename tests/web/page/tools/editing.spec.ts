import { cellsOf, expect, GLIDER, rle, test } from "../../../support/app.ts";
import { ACCENT, BLUE, INK } from "../../../support/pixels.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const rule of ["B3/S23", "B2/S34H", "3D4/4"]) {
  test(`${rule}: a fast stroke has no gaps and is one undo step`, async ({ app }) => {
    await app.open(rle(rule, "o!"));
    await app.button("Draw").click();
    await app.drag({ x: 120, y: 520 }, { x: 640, y: 420 });
    const cells = await app.patches();
    const touching = (a) =>
      cells.filter(
        (b) => a !== b && Math.hypot(a.x - b.x, a.y - b.y) < a.width * (rule.endsWith("H") ? 1.3 : 1.6),
      );
    expect(cells.length).toBeGreaterThan(20);
    expect(
      cells
        .map((cell) => touching(cell).length)
        .filter((count) => count !== 2)
        .sort(),
    ).toEqual([0, 1, 1]);
    await app.button("Undo").click();
    await expect.poll(app.cells).toEqual(["0,0"]);
    await app.button("Redo").click();
    await expect.poll(async () => (await app.cells()).length).toBe(cells.length);
  });

  test(`${rule}: the cell under the pointer changes, at any zoom`, async ({ app, page }) => {
    await app.open(rle(rule, ""));
    await app.keys("d", "]");
    for (let zoom = 0; zoom < 6; zoom++) {
      const [x, y] = [301 + 37 * zoom, 203 + 23 * zoom];
      await page.mouse.click(x, y);
      await app.settle();
      const [cell, ...others] = await app.patches();
      expect(others).toEqual([]);
      expect(Math.abs(cell.x - x - 0.5)).toBeLessThanOrEqual(cell.width / 2 + (zoom < 3 ? 2 : 0));
      expect(Math.abs(cell.y - y - 0.5)).toBeLessThanOrEqual(cell.height / 2 + (zoom < 3 ? 2 : 0));
      await app.keys("Control+z", "[");
    }
  });
}

test("the pen draws in the chosen colour on the current slice, and the eraser leaves no corpse", async ({
  app,
  page,
}) => {
  await app.open(rle("3D4/4+Zombies+Colours", ""));
  await app.keys(".", ".", "d");
  await app.button("live cell (blue)").click();
  await page.mouse.click(400, 400);
  await expect.poll(app.cells).toEqual([expect.stringMatching(/,2:3$/)]);
  await expect.poll(async () => (await app.patches(BLUE)).length).toBe(1);
  await app.button("Erase").click();
  await page.mouse.click(400, 400);
  await expect.poll(app.cells).toEqual([]);
});

test("dragging pans, and the wheel zooms about the pointer", async ({ app, page }) => {
  await app.open("o!");
  const [before] = await app.patches();
  await app.drag({ x: 300, y: 300 }, { x: 380, y: 250 });
  const [after] = await app.patches();
  expect([after.x - before.x, after.y - before.y]).toEqual([80, -50]);
  await page.mouse.move(after.x, after.y);
  await page.mouse.wheel(0, -240);
  await expect.poll(async () => (await app.patches())[0].width).toBeGreaterThan(40);
  const [zoomed] = await app.patches();
  expect(Math.hypot(zoomed.x - after.x, zoomed.y - after.y)).toBeLessThan(4);
});

test("a selection moves, flips and rotates", async ({ app }) => {
  await app.open("3o$o7$9bo!");
  const [first, second, , last] = await app.patches();
  const pitch = second.x - first.x;
  await app.button("Select").click();
  await app.drag(first, { x: first.x + 2 * pitch, y: last.y });
  await app.drag(first, { x: first.x + 3 * pitch, y: first.y + pitch });
  await expect.poll(app.cells).toEqual(["3,1", "3,2", "4,1", "5,1", "9,8"]);
  await app.button("Flip left to right").click();
  await expect.poll(app.cells).toEqual(["3,1", "4,1", "5,1", "5,2", "9,8"]);
  await app.button("Flip top to bottom").click();
  const flipped = ["3,2", "4,2", "5,1", "5,2", "9,8"];
  await expect.poll(app.cells).toEqual(flipped);
  await app.button("Rotate by 90°").click();
  await expect.poll(app.cells).toEqual(["4,0", "4,1", "4,2", "5,2", "9,8"]);
  await app.keys("t", "t", "t");
  await expect.poll(app.cells).toEqual(flipped);
  await app.keys("Delete");
  await expect.poll(app.cells).toEqual(["9,8"]);
});

test("a hexagonal glider turned by 60° or flipped is still a glider, heading elsewhere", async ({ app }) => {
  const glider = rle("B245/S3H", "obo$4bo$2bo$bo2bobo$3bo$5bo!");
  for (const [key, heading] of [
    ["t", "(2, 0)"],
    ["h", "(-2, -2)"],
    ["v", "(2, 2)"],
  ]) {
    await app.open(glider);
    await app.keys("Control+a", key);
    await app.keys("i");
    await expect(app.dialog).toContainText(heading);
    await app.keys("Escape");
  }
  await app.keys("v");
  await app.keys(..."tttttt");
  await expect.poll(app.cells).toEqual(await cellsOf(glider));
});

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

test("changing grid or rule keeps what it can, and can be undone", async ({ app, page }) => {
  const solid = rle("3D4/4+Colours", "BC/D!");
  await app.open(solid);
  await app.button("Hexagonal").click();
  await expect(page.getByText("Only the slice z = 0 was kept.")).toBeVisible();
  expect(await app.cells()).toEqual(["0,0:2", "1,0:3"]);
  await app.button(/^Rule/).click();
  await app.button(/kata’s counts/).click();
  await expect.poll(app.saved).toContain("B3/S23H+Colours");
  await app.button(/^Rule/).click();
  await app.dialog.getByRole("textbox").fill("B9/S");
  await app.button("Apply").click();
  await expect(app.dialog.getByRole("alert")).toContainText("9");
  await app.dialog.getByRole("textbox").fill("highlife");
  await app.button("Apply").click();
  await expect.poll(app.cells).toEqual(["0,0", "1,0"]);
  await app.keys("Control+z", "Control+z", "Control+z");
  expect(await app.cells()).toEqual(await cellsOf(solid));
});

test("Place can be reached with a mouse, and leaves the cells where the pointer rested", async ({
  app,
  page,
}) => {
  await app.open("o!");
  await page.evaluate(() => navigator.clipboard.writeText("o!"));
  await app.keys("Control+v");
  await page.mouse.move(300, 200);
  await page.waitForTimeout(500);
  await app.button("Place").click();
  await app.button("Deselect").click();
  await expect.poll(async () => (await app.patches()).length).toBe(2);
  const [placed] = await app.patches();
  expect(Math.hypot(placed.x - 300, placed.y - 200)).toBeLessThan(placed.width);
});

test("the second click of a double click does not reach what takes the button's place", async ({
  app,
  page,
}) => {
  await app.open("2o$2o!");
  await app.keys("Control+a", "Control+c");
  await app.menu("Paste");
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
