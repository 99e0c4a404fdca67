import { expect, test } from "../../../support/app.ts";
import { cellsOf, rle } from "../../../support/cells.ts";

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
