import assert from "node:assert/strict";
import { test } from "node:test";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { afterLife, cellsOf, GLIDER, rle } from "../../../support/cells.ts";
import { cell, tabOn } from "../../../support/tab.ts";

test("arrows nudge the selection: over a torus's edge, along a slice, and by whole triangles", async (context) => {
  const tab = await tabOn(context, `#CXRLE Pos=2,0\n${rle("B3/S23:T8,8", "2o!")}`);
  assert.equal(tab.workspace.command("nudge").applies(), false);
  await tab.run("selectAll");
  await tab.nudge("right", "up");
  assert.deepEqual(await tab.cells(), ["-4,-1", "3,-1"]);
  await tab.run("undo");
  assert.deepEqual(await tab.cells(), ["-4,0", "3,0"]);

  await tab.open(rle("R2,C2,S10-15,B10-13,NL", "2o!"));
  await tab.run("selectAll");
  await tab.nudge("right");
  assert.deepEqual(await tab.cells(), ["2,0", "3,0"]);

  await tab.open(rle("3D4/4", "o!"));
  tab.workspace.viewer.setAxis("x");
  await tab.run("selectAll");
  await tab.nudge("right", "down");
  assert.deepEqual(await tab.cells(), ["0,1,1"]);
});

test("the selection advances alone, leaves its frame, and survives a reload", async (context) => {
  let tab = await tabOn(context, "bo$2bo$3o8$20b3o!");
  const glider = await cellsOf(GLIDER);
  await tab.drag("select", [0, 0], [2, 2]);
  for (let generations = 1; generations <= 9; generations++) {
    await tab.run("advanceSelection");
    assert.deepEqual(
      await tab.cells(),
      [...afterLife(glider, generations), "20,10", "21,10", "22,10"].sort(),
    );
  }
  await tab.run("undo");
  tab = await tab.reload();
  assert.deepEqual(await tab.cells(), [...afterLife(glider, 8), "20,10", "21,10", "22,10"].sort());
  assert.equal(tab.status.generation, 0n);
});

test("advancing all of a pattern is running it, on every grid", async (context) => {
  const tab = await tabOn(context, "");
  for (const [rule, body, generations] of [
    ["B245/S3H", "obo$4bo$2bo$bo2bobo$3bo$5bo!", 3],
    ["3D4/4", "2o$2o/obo$bo!", 3],
    ["B3/S23:T9,9", GLIDER, 3],
    ["B3/S23+Zombies", "3A$A!", 3],
    ["R2,C2,S10-15,B10-13,NL", "3bobo$b5obo$5o2b2o$b3o3bo$4bobo!", 3],
    ["B013568/S01", "3o$o2bo!", 6],
  ] as const) {
    await tab.open(rle(rule, body));
    await tab.run("selectAll", "advanceSelection", "advanceSelection", "advanceSelection");
    assert.deepEqual(await tab.cells(), await cellsOf(rle(rule, body), generations), rule);
  }
});

test("a paste is given its phase and nudged before it is placed", async (context) => {
  const tab = await tabOn(context, "");
  await tab.workspace.part(Clipboard).float("3o!");
  tab.workspace.toolbox.tool.hover(cell(2, 2));
  await tab.run("advanceSelection");
  await tab.nudge("left");
  await tab.run("place");
  assert.deepEqual(await tab.cells(), ["1,1", "1,2", "1,3"]);
  await tab.workspace.part(Clipboard).float("o!");
  await assert.rejects(tab.run("advanceSelection"), /would die out/);
});

test("each paste mode is an undo step on what floats", async (context) => {
  const tab = await tabOn(context, "4o!");
  await tab.workspace.part(Clipboard).float("obo$o!");
  tab.workspace.toolbox.tool.hover(cell(1, 0));
  await tab.run("place");
  const modes = {
    or: ["0,0", "0,1", "1,0", "2,0", "3,0"],
    copy: ["0,0", "0,1", "2,0", "3,0"],
    xor: ["0,1", "1,0", "3,0"],
  };
  for (const [mode, cells] of Object.entries(modes)) {
    assert.deepEqual([tab.status.pasteMode, await tab.cells()], [mode, cells]);
    await tab.run("pasteMode");
  }
  await tab.run("undo");
  assert.deepEqual([tab.status.pasteMode, await tab.cells()], ["xor", modes.xor]);
});

test("undoing an edit, or a paste, leaves the paste mode as it was chosen", async (context) => {
  const tab = await tabOn(context, "4o!");
  await tab.drag("draw", [9, 9]);
  await tab.workspace.part(Clipboard).float("2o!");
  await tab.run("pasteMode", "place");
  for (const step of ["undo", "undo", "redo", "redo"]) {
    await tab.run(step);
    assert.equal(tab.status.pasteMode, "copy");
  }
});
