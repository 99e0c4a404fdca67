import assert from "node:assert/strict";
import { test } from "node:test";
import { bearingOfCells } from "../../../../web/page/workspace/bearing.ts";
import { at, GLIDER } from "../../../support/cells.ts";
import { tabOn } from "../../../support/tab.ts";

test("cells out of view are pointed to, and the pattern's edge can be found", async (context) => {
  const tab = await tabOn(context, GLIDER);
  assert.equal(bearingOfCells(tab.workspace), "in view");
  await tab.goTo(10n ** 30n);
  assert.equal(Math.round((bearingOfCells(tab.workspace) * 180) / Math.PI), 45);
  await tab.run("reset");
  assert.deepEqual(await tab.workspace.call("outermostCell", "y", "min"), at(1, 0));
});
