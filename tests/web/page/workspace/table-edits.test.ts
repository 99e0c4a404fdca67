import assert from "node:assert/strict";
import { test } from "node:test";
import { openSource } from "../../../../web/page/dialogs/open-files.ts";
import { RuleFiles } from "../../../../web/page/storage/rule-files.ts";
import { patternUnder, ruleFile } from "../../../cases/tables.ts";
import { applyTable, Browser } from "../../../support/tab.ts";

test("a remembered rule follows the undoing and redoing of its edit", async (context) => {
  const tab = await new Browser(context).newTab();
  const trailOf = async (name: string) => /a,(\d)/.exec(await tab.workspace.part(RuleFiles).find(name))?.[1];
  await openSource(tab.workspace, ruleFile());
  await openSource(tab.workspace, patternUnder());
  await applyTable(tab, "East", ruleFile("East", 0));
  await tab.drag("draw", [9, 9]);
  const trails = [await trailOf("East")];
  for (const step of ["undo", "undo", "redo", "undo"])
    trails.push(await tab.run(step).then(() => trailOf("East")));
  assert.deepEqual(trails, ["0", "0", "2", "0", "2"]);
  await applyTable(tab, "WireWorld", ruleFile("WireWorld"));
  await tab.run("undo");
  assert.equal(await trailOf("WireWorld"), undefined);
});
