import assert from "node:assert/strict";
import { test } from "node:test";
import { type Tab, tabOn } from "../../../support/tab.ts";

async function until(tab: Tab, isDone: () => unknown) {
  for (const deadline = Date.now() + 20_000; !isDone(); await tab.settle()) assert.ok(Date.now() < deadline);
}

test("“it repeats” holds only between its generation and the next edit", async (context) => {
  const tab = await tabOn(context, "3o!");
  await tab.goTo(10);
  await tab.drag("draw", [20, 0], [21, 0]);
  await tab.goTo(4);
  await until(tab, () => tab.status.settled);
  await tab.goTo(10);
  assert.equal(tab.status.settled, null);
});
