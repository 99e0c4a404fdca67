import assert from "node:assert/strict";
import { test } from "node:test";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { Browser, cell, type Tab } from "../../../support/tab.ts";

async function fateOn({ workspace }: Tab) {
  await workspace.call("startFate", 1000);
  for (;;) {
    const report = await workspace.call("continueFate");
    if (typeof report !== "number") return report;
  }
}

test("Identify looks at all that a selection made with the keys frames", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open("3o7b2o$10b2o!");
  await tab.run("select");
  const { toolbox } = tab.workspace;
  toolbox.cursor = cell(0, 0);
  toolbox.tap();
  for (const _ of [1, 2]) toolbox.moveCursor(1, 0);
  assert.equal((await fateOn(tab)).identity?.apgcode, "xp2_7");
});

test("Identify counts a floating selection from the board's generation", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open("2o$2o!");
  await tab.goTo(500);
  await tab.workspace.part(Clipboard).float("6bo$2o$bo3b3o!");
  await tab.run("place", "advanceSelection");
  const { finding } = await fateOn(tab);
  // Diehard vanishes after 130 generations, of which the selection has been through one.
  assert.deepEqual([finding.kind, finding.generation], ["dies", 629n]);
});
