import assert from "node:assert/strict";
import { test } from "node:test";
import { precise } from "../../../../web/client/numbers.ts";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { Pace } from "../../../../web/worker/pace.ts";
import { GLIDER } from "../../../support/cells.ts";
import { Browser, cell, type Tab } from "../../../support/tab.ts";

test("a far coordinate is written exactly, and briefly where it can be", () => {
  const far = 25n * 10n ** 28n;
  const written = [1234567n, far, far + 3n, -far - 3n, 10n ** 30n - 1n, 2n ** 64n].map((n) =>
    precise(n, "en"),
  );
  assert.deepEqual(written, [
    "1,234,567",
    "2.5×10²⁹",
    "2.5×10²⁹ + 3",
    "-2.5×10²⁹ - 3",
    "1×10³⁰ - 1",
    "18,446,744,073,709,551,616",
  ]);
});

test("the speed reached is what was run, however slowly, and is forgotten at a restart", () => {
  const pace = new Pace();
  pace.restart(0);
  for (let now = 100; now < 1000; now += 100) pace.count(7n, now);
  assert.equal(pace.reached, null);
  pace.count(7n, 1000);
  assert.equal(pace.reached, 70);
  pace.count(1n, 5000);
  assert.equal(pace.reached, 0.25);
  pace.count(0n, 11_000);
  assert.equal(pace.reached, 0);
  pace.restart(12_000);
  assert.equal(pace.reached, null);
});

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

async function fateOn({ workspace }: Tab) {
  await workspace.call("startFate", 1000);
  for (;;) {
    const report = await workspace.call("continueFate");
    if (typeof report !== "number") return report;
  }
}

test("Identify looks at all that a selection made with the keys frames", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open("3o7b2o$10b2o!");
  await tab.run("select");
  const { toolbox } = tab.workspace;
  toolbox.cursor = cell(0, 0);
  toolbox.tap();
  for (const _ of [1, 2]) toolbox.moveCursor(1, 0);
  assert.equal((await fateOn(tab)).identity?.apgcode, "xp2_7");
});

test("Identify counts a floating selection from the board's generation", async (context) => {
  const tab = await new Browser(context).newTab();
  await tab.open("2o$2o!");
  await tab.goTo(500);
  await tab.workspace.part(Clipboard).float("6bo$2o$bo3b3o!");
  await tab.run("place", "advanceSelection");
  const { finding } = await fateOn(tab);
  // Diehard vanishes after 130 generations, of which the selection has been through one.
  assert.deepEqual([finding.kind, finding.generation], ["dies", 629n]);
});
