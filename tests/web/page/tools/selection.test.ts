import assert from "node:assert/strict";
import { test } from "node:test";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { at, cellsOf, GLIDER, rle } from "../../../support/cells.ts";
import { tabOn } from "../../../support/tab.ts";

test("no grid caps a selection's cells", async (context) => {
  const tab = await tabOn(context, "");
  const sheet = "1100o$".repeat(1000);
  for (const [rule, body, population] of [
    ["B2/S34H", sheet, 1_100_000n],
    ["B3/S23:T1200,1200", sheet, 1_100_000n],
    ["3D4/4", `${"110o$".repeat(100)}/`.repeat(100), 1_100_000n],
  ] as const) {
    await tab.open(rle(rule, `${body}!`));
    await tab.run("selectAll", "flipDown");
    await tab.nudge("right");
    await tab.run("cut");
    assert.equal(tab.status.population, 0n, rule);
    await tab.workspace.part(Clipboard).readAndPaste();
    await tab.run("place");
    assert.equal(tab.status.population, population, rule);
  }
});

test("a floating selection gives back what lay under it, through turns, drags and undo", async (context) => {
  const source = "2b2o$2b2o2$7o!";
  const tab = await tabOn(context, source);
  await tab.drag("select", [0, 3], [6, 3]);
  await tab.run("rotate", "rotate", "rotate", "rotate");
  assert.deepEqual(await tab.cells(), await cellsOf(source));
  await tab.drag("select", [1, 3], [1, 1], [1, 0]);
  await tab.drag("select", [1, 0], [1, 9]);
  await tab.run("undo");
  assert.deepEqual(tab.status.selection.box, { min: at(0, 0), max: at(6, 0) });
  await tab.drag("select", [1, 0], [1, 3]);
  assert.deepEqual(await tab.cells(), await cellsOf(source));
});

test("on hexagons, Delete after Rotate takes only what was selected", async (context) => {
  const tab = await tabOn(context, rle("B2/S34H", "4bo2$5o2$o!"));
  await tab.drag("select", [0, 2], [4, 2]);
  await tab.run("rotate", "delete");
  assert.deepEqual(await tab.cells(), ["0,4", "4,0"]);
});

test("a selection crosses a torus's edge, and is copied whole", async (context) => {
  const tab = await tabOn(context, `#CXRLE Pos=-4,0\n${rle("B3/S23:T8,8", "o5b2o!")}`);
  await tab.drag("select", [2, 0], [4, 0]);
  await tab.run("copy");
  assert.match(tab.browser.clipboard.text, /^3o!/m);
  await tab.drag("select", [-4, 0], [-3, 4]);
  assert.deepEqual(await tab.cells(), ["-3,-4", "-4,-4", "3,-4"]);
});

test("in 3D it goes through every slice, and turns clockwise as seen along any axis", async (context) => {
  const tab = await tabOn(context, "");
  const shapes = { z: "3o$o!", y: "3o/o!", x: "o$o/o/o!" };
  const turned = { z: "2o$bo$bo!", y: "2o/bo/bo!", x: "o/o$o$o!" };
  for (const axis of ["z", "y", "x"]) {
    await tab.open(rle("3D4/4", shapes[axis]));
    tab.workspace.viewer.setAxis(axis);
    await tab.run("selectAll", "rotate", "copy");
    assert.deepEqual(
      await cellsOf(tab.browser.clipboard.text),
      await cellsOf(rle("3D4/4", turned[axis])),
      axis,
    );
  }
});

test("no selection outlives its pattern", async (context) => {
  const tab = await tabOn(context, GLIDER);
  await tab.run("selectAll");
  await tab.open("3o!");
  assert.equal(tab.status.selection, null);
});

test("a selection has no cap on its cells", async (context) => {
  const tab = await tabOn(context, `${"1500o$".repeat(1000)}!`);
  await tab.run("selectAll", "rotate");
  const { min, max } = tab.status.bounds;
  assert.deepEqual([max.x - min.x, max.y - min.y, tab.status.population], [999n, 1499n, 1_500_000n]);
});
