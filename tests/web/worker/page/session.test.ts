import assert from "node:assert/strict";
import { test } from "node:test";
import { at, cellsOf, rle } from "../../../support/cells.ts";
import { Browser } from "../../../support/tab.ts";

test("a timeline that is full goes on as a new entry, and the old one keeps its start", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open("2o$2o!");
  const { key } = tab.autosave;
  const { workspace } = tab;
  const edit = () => [workspace.call("step", 1n), workspace.call("set", at(9, 9), 1)];
  await Promise.all(Array.from({ length: 1001 }, edit).flat());
  await tab.settle();
  assert.match(tab.notices, /timeline was full/);
  await tab.reopen(key);
  assert.deepEqual([tab.status.first, tab.status.last], [0n, 1001n]);
});

test("a change that drops something says so, offers Undo, and leaves the original in My work", async (context) => {
  const tab = await new Browser(context).newTab();
  const source = rle("B3/S23+Zombies+Colours", "BCI!");
  for (const [command, words] of [
    ["colours", /lost their colours/],
    ["zombies", /corpses were removed/],
  ]) {
    await tab.open(source);
    await tab.run(command);
    assert.match(tab.notices, words);
    await tab.accept("Undo");
    assert.deepEqual([await tab.cells(), tab.notices], [await cellsOf(source), ""]);
  }
  await tab.open("3o!");
  await tab.goTo(4);
  await tab.drag("draw", [9, 9]);
  await tab.run("stepBack", "step");
  assert.match(tab.notices, /later in the timeline were dropped/);
  assert.ok((await tab.saved()).includes("0,0 1,0 2,0 9,9"));
  await tab.accept("Undo");
  assert.equal(tab.status.population, 4n);
});
