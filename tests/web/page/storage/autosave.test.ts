import assert from "node:assert/strict";
import { test } from "node:test";
import { at, FROZEN, GLIDER, soup } from "../../../support/cells.ts";
import { Browser, DRAWING, tabWithDrawing } from "../../../support/tab.ts";

test("over three million cells and a timeline of over 32 MiB survive a reload, sharing their memory", async (context) => {
  let tab = await new Browser(context).newTab();
  const board = await soup(FROZEN, at(2600, 2600));
  const text = board.save("macrocell");
  const edits = Math.ceil(2 ** 25 / text.length);
  assert.ok(board.population > 3_000_000n);
  await tab.open(text);
  for (let edit = 0; edit < edits; edit++) {
    await tab.workspace.call("step", 1n);
    await tab.workspace.call("set", at(-20, 2 * edit), 1);
  }
  await tab.workspace.call("step", 1n);
  tab = await tab.reload();
  assert.ok(tab.status.memoryUsed < edits * board.copy().memoryUsed);
  const populations = [];
  for (const generation of [edits + 1, 1, 0]) {
    await tab.goTo(generation);
    populations.push(Number(tab.status.population - board.population));
  }
  assert.deepEqual([populations, tab.notices], [[edits, 1, 0], ""]);
});

test("a large board that is left at once after an edit is saved with that edit", async (context) => {
  const tab = await new Browser(context).newTab();
  const board = await soup(FROZEN, at(2000, 2000));
  await tab.open(board.save("macrocell"));
  const { key } = tab.autosave;
  await Promise.all([tab.workspace.call("set", at(-20, 0), 1), tab.run("clear")]);
  await tab.reopen(key);
  assert.equal(tab.status.population, board.population + 1n);
});

test("a deleted board that Undo brings back on screen is saved again", async (context) => {
  const tab = await tabWithDrawing(new Browser(context));
  const { key } = tab.autosave;
  await tab.open(GLIDER);
  await tab.autosave.remove(key);
  await tab.run("undo");
  assert.deepEqual(await (await tab.reload()).cells(), DRAWING);
});

test("persistent storage is asked for once, when there is first something to keep", async (context) => {
  const browser = new Browser(context);
  const tab = await browser.newTab();
  await tab.run("step", "hexagonal");
  assert.deepEqual([browser.storage.timesAsked, tab.autosave.isPersistent], [0, false]);
  await tab.drag("draw", [30, 30]);
  await tab.drag("draw", [32, 30]);
  assert.deepEqual([browser.storage.timesAsked, tab.autosave.isPersistent], [1, true]);
});

test("a reload keeps the timeline's edits", async (context) => {
  let tab = await new Browser(context).newTab();
  await tab.open("3o!");
  await tab.goTo(10);
  await tab.drag("draw", [9, 0], [10, 0], [10, 1], [9, 1]);
  await tab.goTo(30);
  tab = await tab.reload();
  await tab.run("stepBack");
  assert.deepEqual([tab.status.generation, tab.status.population], [29n, 7n]);
  await tab.goTo(9);
  assert.equal(tab.status.population, 3n);
});

test("a name given in My work lasts, and a deleted entry comes back only if it is edited", async (context) => {
  let tab = await tabWithDrawing(new Browser(context));
  await tab.autosave.rename(tab.autosave.key, "Mine");
  await tab.run("step");
  tab = await tab.reload();
  assert.equal(tab.autosave.name, "Mine");
  await tab.autosave.remove(tab.autosave.key);
  await tab.run("zoomIn", "step");
  assert.deepEqual(await tab.entries(), []);
  await tab.drag("draw", [9, 9]);
  assert.equal((await tab.entries()).length, 1);
});

test("the warning that nothing is saved lasts for as long as that is so", async (context) => {
  const browser = new Browser(context);
  browser.blocked = true;
  const tab = await browser.newTab();
  await tab.open(GLIDER);
  await tab.run("deselect");
  assert.match(tab.notices, /not being saved/);
  browser.blocked = false;
  await tab.run("step");
  assert.deepEqual([tab.notices, (await tab.entries()).length], ["", 1]);
});
