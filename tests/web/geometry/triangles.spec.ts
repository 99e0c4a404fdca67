import { expect, test } from "../../support/app.ts";
import { rle } from "../../support/cells.ts";

const TRIANGLES = "R1,C2,S3-5,B4,NL";

/** A triangle that points down, and three columns on, one that points up. */
async function openTwoTriangles(app) {
  await app.open(rle(TRIANGLES, "o2bo!"));
  const [down, up] = (await app.patches()).sort((a, b) => a.x - b.x);
  const pitch = (up.x - down.x) / 3;
  const rowPitch = pitch * Math.sqrt(3);
  const middle = (down.y + up.y) / 2;
  /** Gives the point at some columns and rows from the middle of cell (0, 0). */
  const at = (u: number, v: number) => ({ x: down.x + u * pitch, y: middle + v * rowPitch });
  return { down, up, pitch, rowPitch, at };
}

test("triangles are drawn as triangles, and the pen hits the one under it", async ({ app, page }) => {
  const { down, up, pitch, rowPitch, at } = await openTwoTriangles(app);
  for (const { area } of [down, up]) {
    expect(area / (pitch * rowPitch)).toBeGreaterThan(0.7);
    expect(area / (pitch * rowPitch)).toBeLessThan(1);
  }
  await app.button("Draw").click();
  // Both places are in column 0, in the corners that belong to the triangles beside it.
  for (const { x, y } of [at(0.4, 0.35), at(-0.4, 0.65)]) await page.mouse.click(x, y);
  await app.settle();
  expect(await app.cells()).toEqual(["-1,1", "0,0", "1,0", "3,0"]);

  await app.button("Why?").click();
  const { x, y } = at(2.3, 0.4);
  await page.mouse.move(x, y);
  await expect(page.getByRole("region", { name: "Why?" })).toHaveText(
    /\(3, 0\).*1 live neighbour.*12 neighbours/s,
  );
});

test("a selection of triangles keeps its shape however it is moved", async ({ app }) => {
  const { at } = await openTwoTriangles(app);
  await app.keys("Control+a");
  await app.drag(at(0, 0), at(5, 0));
  expect(await app.cells()).toEqual(["4,0", "7,0"]);
  await app.drag(at(4, 0), at(4, 1));
  expect(await app.cells()).toEqual(["5,1", "8,1"]);
  await app.keys("t", "t");
  const cells = (await app.cells()).map((cell) => cell.split(",").map(Number));
  const [[x, y], right] = cells.sort((a, b) => a[0] - b[0]);
  expect([(x + y) & 1, right]).toEqual([0, [x + 3, y]]);
});
