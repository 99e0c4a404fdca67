import assert from "node:assert/strict";
import { test } from "node:test";
import { at, rle } from "../../support/cells.ts";
import { cell, tabOn } from "../../support/tab.ts";

test("Why? follows the slice", async (context) => {
  const tab = await tabOn(context, rle("3D4/4", "o!"));
  const { viewer } = tab.workspace;
  viewer.probe(cell(0, 0));
  await tab.run("nextSlice");
  assert.deepEqual([viewer.frame.explained.at, viewer.frame.explained.state], [at(0, 0, 1), 0]);
});
