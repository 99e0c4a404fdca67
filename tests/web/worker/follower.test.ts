import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../../../web/page/workspace/opening.ts";
import { GLIDER, GUN } from "../../support/cells.ts";
import { opened, until } from "../../support/watched-tab.ts";

const AUTO = { pins: {}, still: true };

test("auto keeps a gun framed while its gliders leave, however far it has run", async (context) => {
  const { viewer, settle, sees, goTo } = await opened(context, GUN);
  viewer.fit(AUTO);
  await settle();
  const { zoom } = viewer.camera;
  for (const generation of [7, 25, 44, 301, 5000, 10n ** 12n]) {
    await goTo(generation);
    assert.ok(
      sees({ x: 0n, y: 0n }) && sees({ x: 35n, y: 8n }) && viewer.camera.zoom > zoom - 0.3,
      `${generation}`,
    );
  }
});

test("auto follows what travels, grows or approaches, on every grid", async (context) => {
  const patterns = [
    GLIDER,
    "x = 7, y = 3\nbo$3bo$2o2b3o!",
    "bo$2bo$3o60$61b2o$61b2o!",
    "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
    "x = 3, y = 3, rule = B2/S34H\n2o$obo$2bo!",
    "x = 3, y = 3, rule = B2/S\n2o$2o!",
  ];
  const { workspace, viewer, player, settle, sees, goTo } = await opened(context, "o!");
  for (const text of patterns) {
    await open(workspace, text);
    viewer.fit(AUTO);
    await settle();
    for (const generation of [1, 30, 101]) {
      await goTo(generation);
      assert.ok((await player.call("cells")).every(sees), `${text} at ${generation}`);
    }
  }
});

test("a gliding camera never loses a spaceship, and moves by less than a cell at a time", async (context) => {
  const { viewer, player, settle, sees } = await opened(context, GLIDER);
  viewer.fit({ pins: {}, still: false });
  await settle();
  const frames = [];
  player.on("status", ({ bounds }) => frames.push([viewer.camera.u, sees(bounds.min) && sees(bounds.max)]));
  player.setLimits({ stop: 16n });
  player.setSpeed(8);
  await player.call("play");
  await until(() => !player.status.playing);
  assert.ok(frames.every(([, seen]) => seen));
  assert.ok(frames.at(-1)[0] - frames[0][0] > 2n << 16n);
  assert.ok(frames.every(([u], i) => !i || u - frames[i - 1][0] < 1n << 16n));
});
