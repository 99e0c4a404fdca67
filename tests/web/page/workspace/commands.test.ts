import assert from "node:assert/strict";
import { test } from "node:test";
import { rle } from "../../../support/cells.ts";
import { tabOn } from "../../../support/tab.ts";

test("an edit that ends a jump says so, and the jump can go on", async (context) => {
  const tab = await tabOn(context, rle("B3/S23+Zombies", ".2A$2A$.A!"));
  tab.workspace.player.callUnawaited("goTo", 1_000_000n);
  await tab.drag("draw", [0, 0]);
  assert.match(tab.notices, /stopped the run at generation [\d,]+, on the way to 1,000,000/);
  tab.workspace.reportFailureOf(tab.workspace.notices.shown[0].offer.accept());
  await tab.settle();
  assert.equal(tab.status.jump.to, 1_000_000n);
  await tab.run("play");
  assert.equal(tab.notices, "");
});
