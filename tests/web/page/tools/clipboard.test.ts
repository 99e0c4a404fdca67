import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { openSource } from "../../../../web/page/dialogs/open-files.ts";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { PasteTool } from "../../../../web/page/tools/paste.ts";
import { patternUnder, ruleFile } from "../../../cases/tables.ts";
import { GLIDER, GUN } from "../../../support/cells.ts";
import { Browser, cell, tabOn } from "../../../support/tab.ts";

test("X places a paste where its preview is, even out of the middle of the view", async (context) => {
  const tab = await tabOn(context, "o!");
  await tab.workspace.part(Clipboard).float("o!");
  tab.workspace.toolbox.tool.hover(cell(5, -3));
  tab.workspace.toolbox.tap();
  await tab.settle();
  assert.deepEqual(await tab.cells(), ["0,0", "5,-3"]);
});

test("copying or cutting no cells leaves the clipboard and the history alone", async (context) => {
  const tab = await tabOn(context, GLIDER);
  tab.browser.clipboard.text = "precious";
  await tab.drag("select", [10, 10], [14, 14]);
  const { revision } = tab.status;
  await tab.run("copy", "cut");
  assert.deepEqual([tab.browser.clipboard.text, tab.status.revision], ["precious", revision]);
  assert.match(tab.notices, /nothing was copied/);
});

test("a gun at generation 10^30 is copied whole, as Macrocell", async (context) => {
  const tab = await tabOn(context, GUN);
  await tab.goTo(10n ** 30n);
  await tab.run("selectAll", "copy");
  assert.equal((await Board.open(tab.browser.clipboard.text)).population, tab.status.population);
  assert.match(tab.notices, /Macrocell/);
});

test("what was cut is what is pasted, even if the system clipboard kept older text", async (context) => {
  const tab = await tabOn(context, "3o5$o!");
  Object.assign(tab.browser.clipboard, { text: GLIDER, refuses: true });
  const clipboard = tab.workspace.part(Clipboard);
  await tab.drag("select", [0, 0], [2, 0]);
  await tab.run("cut");
  for (const [text, population] of [
    [GLIDER, 4n],
    ["2o!", 3n],
  ]) {
    await clipboard.paste(text);
    await tab.run("place");
    assert.equal(tab.status.population, population);
    await tab.run("undo");
  }
});

test("a paste lands in view, wherever the cursor was left and the pointer has passed", async (context) => {
  const tab = await tabOn(context, "o!");
  const { viewer, toolbox } = tab.workspace;
  toolbox.moveCursor(0, 0);
  viewer.pan(100_000, 0);
  await tab.workspace.part(Clipboard).paste("o!");
  toolbox.tool.hover(cell(5, 50));
  toolbox.tool.leave();
  await tab.run("place");
  assert.deepEqual(await tab.cells(), ["0,0", `${viewer.middle.u},${viewer.middle.v}`]);
});

test("a pattern that names the board's table is pasted onto it", async (context) => {
  const { workspace } = await new Browser(context).newTab();
  await openSource(workspace, patternUnder() + ruleFile());
  await workspace.part(Clipboard).paste(patternUnder());
  assert.deepEqual(
    [workspace.part(PasteTool).isActive, workspace.dialog, workspace.notices.shown],
    [true, null, []],
  );
});

test("a grid that names no rule is read under the one in use, whether it is opened or pasted", async (context) => {
  const browser = new Browser(context);
  for (const [switches, grid, rule, cells] of [
    [["hexagonal"], "**\n*.", "B2/S34H", ["0,0", "0,1", "1,0"]],
    [["3d"], "**\n*.", "3D4/4", ["0,0", "0,1", "1,0"]],
    [["zombies"], "*+\nZ.", "B3/S23+Zombies", ["0,0", "0,1:3", "1,0:2"]],
    [["colours"], "12\n*.", "B3/S23+Colours", ["0,0:2", "0,1", "1,0:3"]],
    [["colours"], "Rule: HighLife\n**", "B36/S23", ["0,0", "1,0"]],
  ] as const) {
    const tab = await browser.newTab({ state: { example: "B3/S23" } });
    await tab.run(...switches);
    const clipboard = tab.workspace.part(Clipboard);
    await clipboard.paste(grid);
    assert.deepEqual([tab.status.rule.text, await tab.cells()], [rule, cells]);
    await clipboard.paste(grid);
    assert.deepEqual(
      [tab.workspace.toolbox.tool.preview.list.cells.length / 4, tab.notices],
      [cells.length, ""],
    );
  }
});
