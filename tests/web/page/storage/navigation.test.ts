import assert from "node:assert/strict";
import { test } from "node:test";
import { LIBRARY } from "../../../../web/page/workspace/library.ts";
import { openFromLibrary } from "../../../../web/page/workspace/opening.ts";
import { cellsOf, GLIDER } from "../../../support/cells.ts";
import { Browser, DRAWING, linkTo, tabWithDrawing } from "../../../support/tab.ts";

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
