import assert from "node:assert/strict";
import { test } from "node:test";
import { at, GLIDER, rle } from "../../../support/cells.ts";
import { tabOn } from "../../../support/tab.ts";

test("generation 0 starts a timeline, and the old one is an undo away and in My work", async (context) => {
  let tab = await tabOn(context, GLIDER);
  await tab.goTo(7);
  const cells = await tab.cells();
  await tab.run("zeroGeneration", "undo");
  assert.deepEqual([tab.status.first, tab.status.generation], [0n, 7n]);
  await tab.run("redo");
  tab = await tab.reload();
  assert.deepEqual([tab.status.generation, tab.status.last, await tab.cells()], [0n, 0n, cells]);
  assert.deepEqual(
    (await tab.entries()).map(({ generation }) => generation),
    [0n, 7n],
  );

  await tab.open(rle("B013568/S01", "3o!"));
  await tab.goTo(1);
  await assert.rejects(tab.run("zeroGeneration"), /odd and even/);
});

test("a seed gives one soup, of its size and density, and not past the edges", async (context) => {
  const tab = await tabOn(context, rle("B3/S23:T100,100", "o!"));
  const make = async (seed: number, right = 49) => {
    const box = { min: at(-50, 0), max: at(right, 39) };
    await tab.workspace.call("newSoup", { box, density: 0.2, seed }, { name: "", author: "", comments: [] });
    return tab.cells();
  };
  const [first, second] = [await make(1), await make(2)];
  assert.notDeepEqual(second, first);
  assert.deepEqual(await make(1), first);
  assert.ok(Math.abs(first.length - 800) < 100);
  await assert.rejects(make(1, 50), /does not fit/);
  await tab.run("undo");
  assert.deepEqual(await tab.cells(), second);
});
