import assert from "node:assert/strict";
import { test } from "node:test";
import { openSource } from "../../../../web/page/dialogs/open-files.ts";
import { patternUnder, ruleFile } from "../../../cases/tables.ts";
import { Browser } from "../../../support/tab.ts";

test("the rule is posted only when it changes", async (context) => {
  const { workspace } = await new Browser(context).newTab();
  await openSource(workspace, patternUnder() + ruleFile());
  const { rule } = workspace.status;
  await workspace.call("step", 3n);
  assert.equal(workspace.status.generation, 3n);
  assert.equal(workspace.status.rule, rule);
  await workspace.call("undo");
  assert.equal(workspace.status.rule.text, "B3/S23");
});

test("choices of rule add up, though each is made before the worker has answered the last", async (context) => {
  const { workspace } = await new Browser(context).newTab();
  await Promise.all(["3d", "colours", "zombies", "colours", "clear"].map((name) => workspace.run(name)));
  assert.deepEqual([workspace.status.rule.text, workspace.status.population], ["3D4/4+Zombies", 0n]);
});
