import assert from "node:assert/strict";
import { test } from "node:test";
import { rle } from "../../support/cells.ts";
import { tabOn } from "../../support/tab.ts";

test("the pen keeps its meaning under another rule, or draws live cells", async (context) => {
  const tab = await tabOn(context, rle("B3/S23+Zombies+Colours", ""));
  const { toolbox } = tab.workspace;
  toolbox.penState = 2;
  await tab.run("colours");
  assert.equal(toolbox.penState, 1);
  toolbox.penState = 2;
  await tab.run("colours");
  assert.equal(tab.status.rule.states[toolbox.penState].kind, "corpse");
});
