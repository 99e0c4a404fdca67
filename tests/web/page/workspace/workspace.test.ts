import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { shrunk } from "../../../../web/geometry/camera.ts";
import { Lattice } from "../../../../web/geometry/lattice.ts";
import { targetOf } from "../../../../web/page/dialogs/go-to.ts";
import { timeLabels } from "../../../../web/page/panels/chart.ts";
import { writeLink } from "../../../../web/page/storage/links.ts";
import { viewAttributes } from "../../../../web/page/storage/view-attributes.ts";
import { Clipboard } from "../../../../web/page/tools/clipboard.ts";
import { bearingOfCells } from "../../../../web/page/workspace/bearing.ts";
import { Framing } from "../../../../web/page/workspace/framing.ts";
import { at, GLIDER, rle } from "../../../support/cells.ts";
import { Browser, cell, type Tab } from "../../../support/tab.ts";

async function tabOn(context, source: string, options?) {
  const tab = await new Browser(context).newTab(options);
  await tab.open(source);
  return tab;
}

async function until(tab: Tab, isDone: () => unknown) {
  for (const deadline = Date.now() + 20_000; !isDone(); await tab.settle()) assert.ok(Date.now() < deadline);
}

const linkOf = async ({ workspace }: Tab) =>
  writeLink(await workspace.call("saveShared", "", 9999), workspace.part(Framing).scene);

const shows = ({ screen }: Lattice, [x, y]: number[]) =>
  x >= 0 && y >= 0 && x <= screen.width && y <= screen.height;
const isInView = (lattice: Lattice, u: number, v: number) => shows(lattice, lattice.centre(cell(u, v)));

test("what is opened over a playing example waits, and keeps its frame through a reload and a link", async (context) => {
  const tab = await tabOn(context, "Génération 1\n........\n....*...\n...**...\n........", { still: false });
  await tab.run("step");
  const expected = "Génération 2\n........\n...**...\n...**...\n........";
  const linked = await new Browser(context).newTab({ fragment: await linkOf(tab) });
  for (const { workspace } of [linked, await tab.reload({ still: false })]) {
    assert.deepEqual(
      [(await workspace.call("save", "text", "fr")).trim(), workspace.status.playing],
      [expected, false],
    );
  }
});

test("“it repeats” holds only between its generation and the next edit", async (context) => {
  const tab = await tabOn(context, "3o!");
  await tab.goTo(10);
  await tab.drag("draw", [20, 0], [21, 0]);
  await tab.goTo(4);
  await until(tab, () => tab.status.settled);
  await tab.goTo(10);
  assert.equal(tab.status.settled, null);
});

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

test("Why? follows the slice", async (context) => {
  const tab = await tabOn(context, rle("3D4/4", "o!"));
  const { viewer } = tab.workspace;
  viewer.probe(cell(0, 0));
  await tab.run("nextSlice");
  assert.deepEqual([viewer.frame.explained.at, viewer.frame.explained.state], [at(0, 0, 1), 0]);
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

test("a link frames the same cells on a phone, and keeps Follow, the axis and the slice", async (context) => {
  const tab = await tabOn(context, "o!", { width: 1600, height: 900 });
  tab.workspace.viewer.pan(3000, 0);
  await tab.settle();
  const { lattice } = tab.workspace.viewer;
  const phone = await new Browser(context).newTab({ fragment: await linkOf(tab), width: 320, height: 500 });
  for (const corner of [lattice.cellAt(30, 30), lattice.cellAt(1570, 870)]) {
    assert.ok(isInView(phone.workspace.viewer.lattice, Number(corner.u), Number(corner.v)));
  }
  await tab.open(rle("3D4/4", "3o$3o$3o!"));
  tab.workspace.viewer.setAxis("y");
  await tab.settle();
  tab.workspace.viewer.setDepth(2n);
  const attributes = viewAttributes(tab.workspace, tab.workspace.part(Framing).sceneAsItIs);
  assert.deepEqual(attributes, {
    ...attributes,
    axis: "y",
    slice: "2",
    x: "1",
    y: "0",
  });
  await tab.run("follow");
  const linked = await new Browser(context).newTab({ fragment: await linkOf(tab) });
  for (const {
    workspace: { viewer },
  } of [linked, await tab.reload()]) {
    assert.deepEqual([viewer.following, viewer.camera.axis, viewer.camera.depth], [true, "y", 2n]);
  }
});

test("turning the screen, Reset and Clear bring the pattern back into view", async (context) => {
  const tab = await tabOn(context, "40o!", { width: 800, height: 360 });
  const { viewer } = tab.workspace;
  viewer.resize({ width: 360, height: 800, ratio: 1 });
  await tab.settle();
  assert.ok(isInView(viewer.lattice, 0, 0) && isInView(viewer.lattice, 39, 0));
  await tab.open(`${GLIDER.slice(0, -1)}9$2o$2o!`);
  for (const command of ["reset", "clear"]) {
    await tab.goTo(10n ** 30n);
    await tab.run("fit");
    assert.equal(tab.workspace.toolbox.canReachCells(tab.workspace.toolbox.pen), false);
    assert.match(tab.notices, /Zoom in/);
    await tab.run(command);
    assert.ok(viewer.camera.zoom >= 4 && isInView(viewer.lattice, 0, 0), command);
    assert.equal(tab.notices, "");
  }
});

test("cells out of view are pointed to, and the pattern's edge can be found", async (context) => {
  const tab = await tabOn(context, GLIDER);
  assert.equal(bearingOfCells(tab.workspace), "in view");
  await tab.goTo(10n ** 30n);
  assert.equal(Math.round((bearingOfCells(tab.workspace) * 180) / Math.PI), 45);
  await tab.run("reset");
  assert.deepEqual(await tab.workspace.call("outermostCell", "y", "min"), at(1, 0));
});

test("a GIF's frame holds all that the screen does", () => {
  for (const grid of ["square", "hexagonal", "triangular"]) {
    for (let zoom = -6; zoom < 6; zoom += 0.37) {
      const lattice = new Lattice(
        { u: 0n, v: 0n, zoom, axis: "z", depth: 0n },
        { width: 1650, height: 970, ratio: 1.5 },
        grid,
      );
      const small = shrunk(lattice, 560);
      const inset = 2 * lattice.pitch + 12;
      assert.ok(small.screen.width <= 600, `${small.screen.width} wide at zoom ${zoom}`);
      for (const [x, y] of [
        [inset, inset],
        [1650 - inset, 970 - inset],
      ]) {
        assert.ok(shows(small, small.centre(lattice.cellAt(x, y))), `zoom ${zoom}`);
      }
    }
  }
});

test("an edit that ends a jump says so, and the jump can go on", async (context) => {
  const tab = await tabOn(context, rle("B3/S23+Zombies", ".2A$2A$.A!"));
  tab.workspace.player.act("goTo", 1_000_000n);
  await tab.drag("draw", [0, 0]);
  assert.match(tab.notices, /stopped the run at generation [\d,]+, on the way to 1,000,000/);
  tab.workspace.attempt(tab.workspace.notices.shown[0].offer.accept());
  await tab.settle();
  assert.equal(tab.status.jump.to, 1_000_000n);
  await tab.run("play");
  assert.equal(tab.notices, "");
});

test("Go to and the rule field read what the page shows", async (context) => {
  const tab = await tabOn(context, GLIDER);
  await tab.goTo(7);
  const targets = ["1×10³⁰", "2,5×10¹²", "+100", "-2", "2¹⁰"].map((text) => targetOf(tab.workspace, text));
  assert.deepEqual(targets, [10n ** 30n, 25n * 10n ** 11n, 107n, 5n, 1024n]);
  assert.throws(() => targetOf(tab.workspace, "-8"), /begins at generation 0/);
  assert.equal((await tab.workspace.call("describeRule", "B5/S45", "3d")).text, "3D4,5/5");
  for (const { label, rule } of await tab.workspace.call("namedRules")) {
    for (const shown of [label.en, label.fr, rule.label.en, rule.label.fr]) {
      assert.equal(Board.describeRule(shown, rule.grid).text, rule.text, shown);
    }
  }
});

test("choices of rule add up, though each is made before the worker has answered the last", async (context) => {
  const { workspace } = await new Browser(context).newTab();
  await Promise.all(["3d", "colours", "zombies", "colours", "clear"].map((name) => workspace.run(name)));
  assert.deepEqual([workspace.status.rule.text, workspace.status.population], ["3D4/4+Zombies", 0n]);
});

test("a grid that names no rule is read under the one in use, whether it is opened or pasted", async (context) => {
  const browser = new Browser(context);
  for (const [switches, grid, rule, cells] of [
    [["hexagonal"], "**\n*.", "B2/S34H", ["0,0", "0,1", "1,0"]],
    [["3d"], "**\n*.", "3D4/4", ["0,0", "0,1", "1,0"]],
    [["zombies"], "*+\nZ.", "B3/S23+Zombies", ["0,0", "0,1:3", "1,0:2"]],
    [["colours"], "12\n*.", "B3/S23+Colours", ["0,0:2", "0,1", "1,0:3"]],
    [["colours"], "Rule: HighLife\n**", "B36/S23", ["0,0", "1,0"]],
  ] as const) {
    const tab = await browser.newTab({ state: { example: "B3/S23" } });
    await tab.run(...switches);
    const clipboard = tab.workspace.part(Clipboard);
    await clipboard.paste(grid);
    assert.deepEqual([tab.status.rule.text, await tab.cells()], [rule, cells]);
    await clipboard.paste(grid);
    assert.deepEqual(
      [tab.workspace.toolbox.tool.preview.list.cells.length / 4, tab.notices],
      [cells.length, ""],
    );
  }
});
