import { expect, test } from "../../support/app.ts";
import { cellsOf, GLIDER, rle } from "../../support/cells.ts";
import { embed, embedOne, tag } from "../../support/embed.ts";

test("after the rule changes, reset and goTo go back, under the new rule", async ({ page, site }) => {
  const body = "2b3o$bo2bo$o3bo$o2bo$3o!";
  const app = await embedOne(page, site, "", body);
  const call = (name, ...values) =>
    app.board.evaluate((life, [name, values]) => life[name](...values), [name, values]);
  await call("step", 10);
  await app.setAttribute("rule", "B36/S23");
  expect(await app.cells()).toEqual(await cellsOf(body, 10));
  for (const generation of [4, 24]) {
    await call("goTo", generation);
    expect(await app.cells()).toEqual(await cellsOf(rle("B36/S23", body), generation));
  }
  await app.setAttribute("rule", "B2/S");
  await call("reset");
  expect([await app.generation(), await app.cells()]).toEqual([0n, await cellsOf(body)]);
  await call("step", 3);
  expect(await app.cells()).toEqual(await cellsOf(rle("B2/S", body), 3));
});

test("removing the rule keeps the cells, under the pattern's own rule", async ({ page, site }) => {
  const { board: life } = await embed(page, site, tag('rule="B3/S23"', "o!"));
  const saved = await life.evaluate(
    (life, source) => {
      life.load(source);
      life.step(4);
      life.removeAttribute("rule");
      return life.save();
    },
    rle("B36/S23", GLIDER),
  );
  expect(saved).toContain("B36/S23");
  expect(await cellsOf(saved)).toEqual(await cellsOf(GLIDER, 4));
});
