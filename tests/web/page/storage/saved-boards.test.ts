import assert from "node:assert/strict";
import { test } from "node:test";
import { get, set } from "idb-keyval";
import { LIBRARY } from "../../../../web/page/workspace/library.ts";
import { openFromLibrary } from "../../../../web/page/workspace/opening.ts";
import { Browser, SCENE, tabWithDrawing } from "../../../support/tab.ts";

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
