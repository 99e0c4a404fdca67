import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, GLIDER } from "../../../support/cells.ts";
import { Browser, linkOf, tabOn } from "../../../support/tab.ts";

test("a file gives its name to a pattern without one, and an empty file opens nothing", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open(GLIDER, { origin: "file", fileName: "my.ship.rle.gz" });
  assert.equal(tab.autosave.name, "my.ship");
  for (const empty of [new Uint8Array(), " \n", "#C only words\n"]) {
    await assert.rejects(tab.open(empty, { origin: "file", fileName: "a.rle" }), /holds no cells/);
  }
  assert.deepEqual(await tab.cells(), await cellsOf(GLIDER));
});

test("what is opened over a playing example waits, and keeps its frame through a reload and a link", async (context) => {
  const tab = await tabOn(context, "Génération 1\n........\n....*...\n...**...\n........", { still: false });
  await tab.run("step");
  const expected = "Génération 2\n........\n...**...\n...**...\n........";
  const linked = await new Browser(context).newTab({ fragment: await linkOf(tab) });
  for (const { workspace } of [linked, await tab.reload({ still: false })]) {
    assert.deepEqual(
      [(await workspace.call("save", "text", "fr")).trim(), workspace.status.playing],
      [expected, false],
    );
  }
});

test("all twelve combinations open on something that is still changing after 24 generations", async (context) => {
  const tab = await new Browser(context).newTab();
  for (const [grid, rule] of [
    ["hexagonal", "B2/S34H"],
    ["3d", "3D4/4"],
    ["square", "B3/S23"],
  ]) {
    await tab.run(grid);
    for (const [toggle, suffix] of [
      ["zombies", "+Zombies"],
      ["colours", "+Zombies+Colours"],
      ["zombies", "+Colours"],
      ["colours", ""],
    ]) {
      await tab.run(toggle);
      assert.equal(tab.status.rule.text, rule + suffix);
      const saved = await tab.workspace.call("save", "rle", "en");
      assert.notDeepEqual(await cellsOf(saved, 25), await cellsOf(saved, 24));
    }
  }
});
