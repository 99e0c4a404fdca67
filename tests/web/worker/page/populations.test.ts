import assert from "node:assert/strict";
import { test } from "node:test";
import { timeLabels } from "../../../../web/page/panels/chart.ts";
import { GLIDER } from "../../../support/cells.ts";
import { Browser, tabOn } from "../../../support/tab.ts";

test("after Reset the timeline and the graph end at the last edit, also after a reload", async (context) => {
  let tab = await new Browser(context).newTab();
  await tab.open(GLIDER);
  await tab.goTo(8);
  await tab.drag("draw", [-9, 0]);
  await tab.goTo(10n ** 30n);
  const graph = () => tab.workspace.call("populations", tab.status.revision, []);
  await graph();
  await tab.run("reset");
  const { measured, seen } = await graph();
  assert.ok([...measured, ...seen].every(({ to }) => to <= 8n));
  tab = await tab.reload();
  assert.deepEqual([tab.status.generation, tab.status.last], [0n, 8n]);
});

test("the graph measures every generation of this timeline, and admits to those that it has not", async (context) => {
  const tab = await tabOn(context, "2o$2o$2b2o$2b2o!");
  const read = () => tab.workspace.call("populations", tab.status.revision, []);
  await tab.goTo(2000);
  await tab.open(GLIDER);
  await read();
  await tab.run("undo");
  let graph = await read();
  while (graph.measuring) graph = await read();
  assert.deepEqual([graph.measured[0].from, graph.measured.at(-1).to, graph.seen], [0n, 2000n, []]);
  assert.deepEqual(
    new Set(graph.measured.slice(0, -1).map(({ least, most }) => `${least} ${most}`)),
    new Set(["6 8"]),
  );
  await tab.goTo(10n ** 30n);
  graph = await read();
  assert.ok(graph.measured.at(-1).to < 10n ** 7n);
  assert.deepEqual(
    graph.seen.map(({ from }) => from),
    [10n ** 30n],
  );
  assert.deepEqual(timeLabels(10n ** 17n, 10n ** 17n + 12n, "en"), ["1×10¹⁷", "+12"]);
});
