import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf } from "../../../support/cells.ts";
import { Browser, DRAWING, tabWithDrawing } from "../../../support/tab.ts";

test("an older tab that only changes its example or its view loses nothing of another's", async (context) => {
  const browser = new Browser(context);
  const older = await browser.newTab();
  const drawer = await tabWithDrawing(browser);
  const viewer = await browser.newTab();
  await drawer.drag("draw", [9, 9]);
  await older.run("hexagonal", "zoomIn");
  await viewer.run("zoomIn", "step");
  await browser.close();
  const tab = await browser.newTab();
  assert.deepEqual(await tab.cells(), [...DRAWING, "9,9"]);
});

for (const hasLocks of [true, false]) {
  test(`a tab that does nothing more gets back what it shows, ${hasLocks ? "with" : "without"} locks`, async (context) => {
    for (const meddle of [(tab) => tab.drag("erase", [0, 0], [3, 0]), (tab) => tab.goTo(7)]) {
      const browser = new Browser(context);
      if (!hasLocks) browser.locks = undefined;
      const first = await tabWithDrawing(browser);
      await first.autosave.rename(first.autosave.key, "Mine");
      const second = await browser.newTab();
      await meddle(second);
      const shown = [await second.cells(), second.status.generation];
      // Read through the second tab, so that the first has no chance to write.
      assert.deepEqual(await cellsOf((await second.timeline(first.autosave.key)).now), DRAWING);
      const [a, b] = [await first.reload(), await second.reload()];
      assert.deepEqual([await a.cells(), a.status.generation, a.autosave.name], [DRAWING, 0n, "Mine"]);
      assert.deepEqual([await b.cells(), b.status.generation], shown);
      await a.run("step");
      assert.equal((await a.entries()).length, 2);
    }
  });
}

test("the tab that made an entry keeps its name, and each tab its own view", async (context) => {
  const browser = new Browser(context);
  const maker = await tabWithDrawing(browser);
  await maker.autosave.rename(maker.autosave.key, "Mine");
  let visitor = await browser.newTab();
  await visitor.run("zoomOut");
  const { zoom } = visitor.workspace.viewer.camera;
  visitor = await visitor.reload();
  assert.deepEqual([visitor.workspace.viewer.camera.zoom, (await maker.entries()).length], [zoom, 1]);
  await maker.drag("draw", [9, 9]);
  visitor = await visitor.reload();
  assert.deepEqual([maker.autosave.name, visitor.autosave.name], ["Mine", "Mine (copy)"]);
  assert.deepEqual(await visitor.cells(), DRAWING);
  await assert.rejects(maker.autosave.remove(visitor.autosave.key), /open in another tab/);
});

test("without locks, a tab whose entry its maker has changed saves what it shows when it is next looked at", async (context) => {
  const browser = new Browser(context);
  browser.locks = undefined;
  const [maker, visitor] = [await tabWithDrawing(browser), await browser.newTab()];
  await maker.drag("erase", [0, 0], [3, 0]);
  await visitor.autosave.flush();
  assert.deepEqual(await (await visitor.reload()).cells(), DRAWING);
});

test("work that no other tab shows is carried on in its own entry", async (context) => {
  const browser = new Browser(context);
  await (await tabWithDrawing(browser)).close();
  const tab = await browser.newTab();
  await tab.drag("draw", [9, 9]);
  await tab.run("step");
  assert.equal((await tab.entries()).length, 1);
});

test("two tabs that edit one entry each keep theirs, and find it after a reload", async (context) => {
  const browser = new Browser(context);
  const [a, b] = [await tabWithDrawing(browser), await browser.newTab()];
  await a.drag("draw", [7, 7]);
  await b.drag("draw", [8, 8]);
  assert.deepEqual(await (await a.reload()).cells(), [...DRAWING, "7,7"]);
  assert.deepEqual(await (await b.reload()).cells(), [...DRAWING, "8,8"]);
});
