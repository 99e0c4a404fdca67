import assert from "node:assert/strict";
import { test } from "node:test";
import { LAYOUTS, toBoard } from "../../../../wasm/kata/layouts.ts";
import { why } from "../../../../web/page/tools/why.ts";
import { Coach } from "../../../../web/page/workspace/coach.ts";
import { nameInProgram, ShownMistake } from "../../../../web/page/workspace/shown-mistake.ts";
import { Browser, DRAWING, tabWithDrawing } from "../../../support/tab.ts";

const START = "....\n.**.\n.*..\n....\n\n";
const [RIGHT, WRONG] = [`${START}....\n.**.\n.**.\n....`, START + START];
const MISTAKE = ["1,1", "1,2", "2,1"];

/** A tab with a drawing, and a function that checks a text in it. */
async function dojo(context) {
  const tab = await tabWithDrawing(new Browser(context));
  tab.workspace.addCommands(why(tab.workspace, {}).commands);
  const coach = tab.workspace.part(Coach);
  async function check(text, choices = {}) {
    coach.choose({ text, ...choices });
    await coach.check();
    await tab.settle();
  }
  return { tab, coach, check };
}

test("a mistake that goes leaves Undo, Redo and My work as they were", async (context) => {
  const { tab, coach, check } = await dojo(context);
  await tab.drag("draw", [9, 9]);
  await tab.run("undo");
  const [{ undoStep }, saved] = [tab.status, await tab.saved()];
  await check(WRONG);
  await Promise.all([coach.check(), coach.check()]);
  assert.deepEqual(await tab.cells(), MISTAKE);
  await check(RIGHT);
  assert.deepEqual([await tab.cells(), tab.status.undoStep, await tab.saved()], [DRAWING, undoStep, saved]);
  await tab.run("redo");
  assert.deepEqual(await tab.cells(), [...DRAWING, "9,9"]);
});

test("a text that changes while its mistake is on the way leaves the user's board", async (context) => {
  const { tab, coach } = await dojo(context);
  coach.choose({ text: WRONG });
  const checked = coach.check();
  while (!coach.report) await new Promise(setImmediate);
  coach.choose({ text: "" });
  await checked;
  await tab.workspace.whenUnblocked(() => tab.settle());
  assert.deepEqual(await tab.cells(), DRAWING);
});

test("a mistake that was run stays, until the next one takes its undo step", async (context) => {
  const { tab, check } = await dojo(context);
  await check(WRONG);
  await tab.run("step");
  await check(RIGHT);
  assert.deepEqual(await tab.cells(), [...MISTAKE, "2,2"]);
  await check(WRONG);
  await tab.run("undo");
  assert.deepEqual(await tab.cells(), DRAWING);
});

test("a mistake that was edited is kept as work", async (context) => {
  const { tab, check } = await dojo(context);
  await check(WRONG);
  await tab.drag("draw", [9, 9]);
  await check(WRONG);
  await check(RIGHT);
  assert.deepEqual(await tab.cells(), [...MISTAKE, "9,9"]);
  assert.deepEqual(new Set(await tab.saved()), new Set([DRAWING.join(" "), `${MISTAKE.join(" ")} 9,9`]));
});

test("while a mistake is shown, a new tab and a reload open the user's own board", async (context) => {
  const { tab, check } = await dojo(context);
  await check(WRONG);
  assert.deepEqual(await (await tab.browser.newTab()).cells(), DRAWING);
  assert.deepEqual(await (await tab.reload()).cells(), DRAWING);
});

test("every cell is named by its printed row and column, in every layout", () => {
  for (const layout of Object.keys(LAYOUTS))
    for (let row = 1; row <= 4; row++)
      for (let column = 1; column <= 4; column++) {
        const [x, y, z] = toBoard(layout, [column - 3, row - 4, 0]).map(BigInt);
        const { en } = nameInProgram({ layout, corner: [-2, -3, 0] }, { x, y, z }, false);
        assert.equal(en, `row ${row}, column ${column}`);
      }
});

test("the wrong cell has the name that the verdict gives it, on hexagons and bounded grids too", async (context) => {
  const { tab, coach, check } = await dojo(context);
  const mistake = tab.workspace.part(ShownMistake);
  const lone = ".....\n.....\n.....\n...*.\n.....\n\n";
  for (const otherRule of ["B3/S23", "B3/S23:T5,5", "B2/S34H", "B2/S34H:P5,5"])
    for (const layout of otherRule.includes("H") ? Object.keys(LAYOUTS) : [undefined]) {
      if (otherRule.includes(":") && layout && layout !== "leaning-left") continue;
      coach.choose({ text: lone + lone, grid: "other", otherRule });
      coach.layout = layout;
      await coach.check();
      assert.match(coach.report.finding.en, /row 4, column 4/);
      assert.equal(mistake.nameOf(mistake.wrongCell).en, "row 4, column 4", `${otherRule} ${layout}`);
    }
  await check(RIGHT, { grid: "life" });
  assert.equal(mistake.nameOf({ x: 0n, y: 0n, z: 0n }), null);
});
