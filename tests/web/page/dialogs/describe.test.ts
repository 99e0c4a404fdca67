import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { setAbout } from "../../../../web/page/dialogs/describe.ts";
import { GLIDER } from "../../../support/cells.ts";
import { tabOn } from "../../../support/tab.ts";

test("a name and comments hold on the whole timeline, and are copied with the whole pattern", async (context) => {
  let tab = await tabOn(context, `#N Old\n${GLIDER}`);
  await tab.goTo(4);
  await tab.drag("draw", [20, 20]);
  await tab.goTo(9);
  await tab.goTo(2);
  await tab.autosave.rename(tab.autosave.key, "Title");
  const about = { name: "Planeur <b>", author: "Moi", comments: ["One", "", "x = 1, y = 1 !"] };
  await setAbout(tab.workspace, about);
  await tab.run("undo");
  assert.deepEqual([tab.autosave.name, tab.status.about.comments, tab.status.generation], ["Title", [], 2n]);
  await tab.run("redo");
  tab = await tab.reload();
  assert.deepEqual([tab.autosave.name, tab.status.generation, tab.status.last], [about.name, 2n, 9n]);
  for (const generation of [0, 4]) {
    await tab.goTo(generation);
    assert.deepEqual(tab.status.about, about);
  }
  assert.ok((await tab.cells()).includes("20,20"));
  await tab.run("selectAll", "copy");
  assert.deepEqual((await Board.open(tab.browser.clipboard.text)).about, about);
  await tab.drag("select", [30, 30], [19, 19]);
  await tab.run("copy");
  assert.doesNotMatch(tab.browser.clipboard.text, /Planeur/);
});
