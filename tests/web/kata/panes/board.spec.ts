import { App } from "../../../support/app.ts";
import { cellsOf } from "../../../support/cells.ts";
import { expect, test } from "../../../support/kata-page.ts";
import { PROGRAMS } from "../../../wasm/kata/mutants/programs.ts";
import { javascript, RIGHT } from "../programs.ts";

test.beforeEach(({ kata }) => kata.page.getByRole("tab", { name: "Board" }).click());

const generation = (page) => page.locator("#board .generation");
const rowsOf = (board, count) =>
  board
    .split("\n")
    .slice(0, count)
    .map((row) => row.slice(0, 7));

test("a right function moves the glider, and the main page opens that board", async ({ kata, page }) => {
  await kata.write(RIGHT);
  for (const count of [1, 2, 3, 4, 5]) {
    await kata.button("Step").click();
    await expect(generation(page)).toHaveText(`Generation ${count}`);
    if (count !== 4) continue;
    const [mine, truth] = await kata.boards();
    expect(rowsOf(mine, 6)).toEqual([".......", ".......", ".......", "....*..", ".....*.", "...***."]);
    expect(truth).toBe(mine);
  }
  const expected = await cellsOf("#CXRLE Pos=2,2\nx = 3, y = 3\nbo$2bo$3o!", 5);
  await expect(async () => {
    const main = new App(await page.context().newPage());
    const address = await page
      .getByRole("link", { name: "Open this board in Vivarium" })
      .evaluate(({ href }) => href);
    await main.visit(address);
    expect(await main.cells()).toEqual(expected);
  }).toPass();
});

test("Play stops at the generation where the two part, on a drawing that outlasts a reload", async ({
  kata,
  page,
}) => {
  await kata.write(javascript("return n === 3 || (cell === 1 && (n === 2 || n === 5));"));
  await kata.button("My drawing").click();
  const box = await page.locator(".drawing svg").boundingBox();
  // The picture is 16 by 14 cells, in the middle of its box.
  const [side, y] = [box.height / 14.25, box.y + box.height * 0.47];
  const xOf = (column) => box.x + box.width / 2 + (column - 7.5) * side;
  await page.mouse.move(xOf(4), y);
  await page.mouse.down();
  await page.mouse.move(xOf(8), y, { steps: 8 });
  await page.mouse.up();
  await page.reload();
  await page.getByRole("tab", { name: "Board" }).click();
  await kata.button("My drawing").click();
  await kata.button("Play").click();

  // A line of five becomes a block of nine, in which the middles of the sides have five neighbours.
  await expect(page.locator("#board .test")).toContainText(
    /Generation 2 is wrong at \[5\]\[6\].*5 live neighbours/,
  );
  await expect(generation(page)).toHaveText("Generation 2");
  await expect(kata.button("Play")).toBeVisible();
  const [mine, truth] = await kata.boards();
  expect([mine.split("\n")[5], truth.split("\n")[5]]).toEqual([".....***........", ".....*.*........"]);
});

test("the keys draw too, and an empty board ends the run", async ({ kata, page }) => {
  await kata.write(RIGHT);
  await kata.button("My drawing").click();
  await page.getByRole("application", { name: "My drawing" }).press("Space");
  await kata.button("Play").click();
  await expect(page.getByText("The board is empty")).toBeVisible();
  await kata.button("Back to the start").click();
  await kata.button("Clear").click();
  await expect(kata.button("Clear")).toBeDisabled();
});

test("on an infinite grid the gun fires, and a change of the code ends the run", async ({ kata, page }) => {
  await kata.goTo("Infinite grid");
  await kata.write(PROGRAMS.find(({ kata, file }) => kata.edges === "infinite" && file === "life.js").source);
  await kata.button("Gun").click();
  await kata.button("Play").click();
  await expect(generation(page)).toHaveText(/Generation 1\d/);
  await kata.editor.press("Enter");
  await expect(generation(page)).toHaveText("Generation 0");
  await expect(kata.button("Play")).toBeVisible();
});
