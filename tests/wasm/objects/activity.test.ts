import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { activityOf } from "../../../wasm/objects/activity.ts";

test("heat and periods of cells", async () => {
  const summary = async (source, period) => {
    const { heat, periods } = activityOf(await Board.open(source), period);
    return [heat.toFixed(1), Object.fromEntries(periods.map(([own, cells]) => [own, cells.length]))];
  };
  assert.deepEqual(await summary("3o!", 2), ["4.0", { 1: 1, 2: 4 }]);
  assert.deepEqual(await summary("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", 3), [
    "42.7",
    { 1: 24, 3: 64 },
  ]);
});
