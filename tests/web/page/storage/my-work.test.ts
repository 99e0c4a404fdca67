import assert from "node:assert/strict";
import { test } from "node:test";
import { get, set } from "idb-keyval";
import { writeLink } from "../../../../web/page/storage/links.ts";
import { LIBRARY } from "../../../../web/page/workspace/library.ts";
import { openFromLibrary } from "../../../../web/page/workspace/opening.ts";
import { at, cellsOf, GLIDER, rle } from "../../../support/cells.ts";
import { Browser } from "../../../support/tab.ts";

const SCENE = { u: "0", v: "0", zoom: 4, axis: "z", depth: "0", speed: 8, playing: false };
const linkTo = (text: string) => writeLink({ text, frame: null }, SCENE);
const DRAWING = ["0,0", "1,0", "2,0", "3,0"];

async function tabWithDrawing(browser: Browser) {
  const tab = await browser.newTab();
  await tab.run("clear");
  await tab.drag("draw", [0, 0], [3, 0]);
  return tab;
}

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

test("a deleted board that Undo brings back on screen is saved again", async (context) => {
  const tab = await tabWithDrawing(new Browser(context));
  const { key } = tab.autosave;
  await tab.open(GLIDER);
  await tab.autosave.remove(key);
  await tab.run("undo");
  assert.deepEqual(await (await tab.reload()).cells(), DRAWING);
});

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

test("work that no other tab shows is carried on in its own entry", async (context) => {
  const browser = new Browser(context);
  await (await tabWithDrawing(browser)).close();
  const tab = await browser.newTab();
  await tab.drag("draw", [9, 9]);
  await tab.run("step");
  assert.equal((await tab.entries()).length, 1);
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

test("after several links, Back to my work leads to the work", async (context) => {
  const tab = await tabWithDrawing(new Browser(context));
  for (const pattern of ["2o!", "o$o!", GLIDER])
    await tab.visit({ fragment: await linkTo(pattern), state: null });
  await tab.accept("Back to my work");
  assert.deepEqual(await tab.cells(), DRAWING);
});

test("Clear, pressed before the first board has loaded, leaves an empty board paused", async (context) => {
  const tab = await new Browser(context).newTab({ still: false, visits: false });
  await Promise.all([tab.visit(), tab.run("clear")]);
  assert.deepEqual([tab.status.population, tab.status.playing], [0n, false]);
});

test("two tabs that edit one entry each keep theirs, and find it after a reload", async (context) => {
  const browser = new Browser(context);
  const [a, b] = [await tabWithDrawing(browser), await browser.newTab()];
  await a.drag("draw", [7, 7]);
  await b.drag("draw", [8, 8]);
  assert.deepEqual(await (await a.reload()).cells(), [...DRAWING, "7,7"]);
  assert.deepEqual(await (await b.reload()).cells(), [...DRAWING, "8,8"]);
});

test("links that are edited, the library and Clear overwrite nothing", async (context) => {
  let tab = await tabWithDrawing(new Browser(context));
  for (const pattern of ["2o!", "o$o!"]) {
    await tab.visit({ fragment: await linkTo(pattern), state: null });
    await tab.drag("draw", [5, 5]);
    assert.equal(tab.address.fragment, "");
  }
  await openFromLibrary(
    tab.workspace,
    LIBRARY.find(({ name }) => name.en === "Pulsar"),
  );
  tab = await tab.reload();
  assert.equal(tab.autosave.name, "Pulsar");
  await tab.run("clear");
  tab = await tab.reload();
  assert.deepEqual(await tab.cells(), []);
  const saved = await tab.saved();
  for (const work of [DRAWING.join(" "), "0,0 1,0 5,5", "0,0 0,1 5,5"]) assert.ok(saved.includes(work), work);
});

test("Back from a link returns to the work, and a new tab does not open on the link", async (context) => {
  const browser = new Browser(context);
  const tab = await tabWithDrawing(browser);
  const before = { ...tab.address };
  await tab.visit({ fragment: await linkTo(GLIDER), state: null });
  const linked = { ...tab.address };
  assert.deepEqual(await (await browser.newTab()).cells(), DRAWING);
  await tab.visit(before);
  assert.deepEqual(await tab.cells(), DRAWING);
  await tab.visit(linked);
  assert.deepEqual([await tab.cells(), tab.address.fragment], [await cellsOf(GLIDER), linked.fragment]);
  assert.equal((await tab.entries()).length, 2);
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

test("however long the list, only library patterns that were merely watched leave it", async (context) => {
  const tab = await new Browser(context).newTab();
  const made: string[] = [];
  for (let length = 2; length < 72; length++) {
    await tab.open(`${length}o!`);
    if (length % 3 === 0) await tab.drag("draw", [0, 5]);
    if (length % 3 === 1) await tab.autosave.rename(tab.autosave.key, `Row ${length}`);
    made.push(tab.autosave.key);
  }
  await openFromLibrary(tab.workspace, LIBRARY[0]);
  await tab.settle();
  await tab.autosave.rename(tab.autosave.key, "A favourite");
  made.push(tab.autosave.key);
  const watcher = await tab.browser.newTab();
  await openFromLibrary(watcher.workspace, LIBRARY[1]);
  await watcher.settle();
  for (const entry of LIBRARY.slice(2, 16))
    await openFromLibrary(tab.workspace, entry).then(() => tab.settle());
  const keys = (await tab.entries()).map(({ key }) => key);
  assert.deepEqual(keys.slice(10), [watcher.autosave.key, ...made.toReversed()]);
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

test("both slots of version 1 move to My work, once, even if one is damaged", async (context) => {
  const browser = new Browser(context);
  const save = (now: string) => ({ version: 1, now, start: null, scene: SCENE, showcase: null });
  await set("earlier", save("[M2]\n#R B3/S23\n#N Old\n$$$$$$$**$\n4 0 0 0 1\n"), browser.store);
  await set("work", save("[M2]\n#R B3/S23\n4 0 0 0 7\n"), browser.store);
  const [tab] = await Promise.all([browser.newTab(), browser.newTab()]);
  assert.match(tab.notices, /could not be opened/);
  const [, earlier, ...others] = await tab.entries();
  assert.deepEqual([earlier.name, others, await get("work", browser.store)], ["Old", [], undefined]);
  await tab.reopen(earlier.key);
  assert.equal(tab.status.population, 2n);
});

test("My work of a later version is left as it is", async (context) => {
  const browser = new Browser(context);
  await set("shelf", { version: 4 }, browser.store);
  assert.match((await tabWithDrawing(browser)).notices, /not being saved/);
  assert.deepEqual(await get("shelf", browser.store), { version: 4 });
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

test("a file gives its name to a pattern without one, and an empty file opens nothing", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open(GLIDER, { origin: "file", fileName: "my.ship.rle.gz" });
  assert.equal(tab.autosave.name, "my.ship");
  for (const empty of [new Uint8Array(), " \n", "#C only words\n"]) {
    await assert.rejects(tab.open(empty, { origin: "file", fileName: "a.rle" }), /holds no cells/);
  }
  assert.deepEqual(await tab.cells(), await cellsOf(GLIDER));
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

test("a custom rule and its edges come back with their grid", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open(rle("B36/S23:T20,20", GLIDER));
  await tab.run("hexagonal");
  assert.match(tab.notices, /in place of B36\/S23/);
  await tab.run("3d", "square");
  assert.equal(tab.status.rule.text, "B36/S23:T20,20");
});
