import assert from "node:assert/strict";
import { test } from "node:test";
import type { Lattice } from "../../../../web/geometry/lattice.ts";
import { viewAttributes } from "../../../../web/page/storage/view-attributes.ts";
import { Framing } from "../../../../web/page/workspace/framing.ts";
import { GLIDER, rle } from "../../../support/cells.ts";
import { Browser, cell, linkOf, tabOn } from "../../../support/tab.ts";

const shows = ({ screen }: Lattice, [x, y]: number[]) =>
  x >= 0 && y >= 0 && x <= screen.width && y <= screen.height;

const isInView = (lattice: Lattice, u: number, v: number) => shows(lattice, lattice.centre(cell(u, v)));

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
  const attributes = viewAttributes(tab.workspace, tab.workspace.part(Framing).currentScene);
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
