/** The camera, the cues and a script's later pastes, on a real session. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Universe } from "../../../wasm/api/index.ts";
import { onPlane } from "../../../web/geometry/lattice.ts";
import { writeLink } from "../../../web/page/storage/links.ts";
import { Framing } from "../../../web/page/workspace/framing.ts";
import { open } from "../../../web/page/workspace/opening.ts";
import { script } from "../../../web/page/workspace/script.ts";
import { Browser } from "../../support/tab.ts";

const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
const AUTO = { pins: {}, still: true };

async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    assert.ok(tries < 5000, `Never true: ${condition}`);
    await sleep(2);
  }
}

async function opened(context, text, options = {}) {
  const browser = new Browser(context);
  const tab = await browser.newTab({ width: 600, height: 360, ...options });
  await open(tab.workspace, text);
  return { browser, tab, ...watching(tab) };
}

function watching({ workspace }) {
  const { viewer, player } = workspace;
  const settle = async () => {
    let last = null;
    for (let now = ""; now !== last; ) {
      last = now;
      viewer.refresh();
      await until(() => viewer.ready && viewer.frame.serial === viewer.view.serial);
      await sleep(25);
      now = Object.values(viewer.camera).join();
    }
  };
  const sees = (point) => viewer.isUncovered(onPlane(point, "z"));
  const cells = async () => (await player.call("cells")).map(({ x, y }) => `${x},${y}`).sort();
  const goTo = (generation) => player.call("goTo", BigInt(generation)).then(settle);
  return { workspace, viewer, player, settle, sees, cells, goTo };
}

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

test("stop and loop land on their generation at any speed", async (context) => {
  const { player } = await opened(context, GUN);
  let seen = [];
  player.on("status", ({ generation }) => seen.push(generation));
  for (const speed of [700, 1e6, 1e30, Number.POSITIVE_INFINITY]) {
    player.setSpeed(speed);
    player.setLimits({ stop: 137n });
    await player.call("goTo", 0n);
    await player.call("play");
    await until(() => !player.status.playing);
    assert.equal(player.status.generation, 137n);
    player.setLimits({ loop: 151n });
    seen = [];
    await player.call("play");
    await until(() => seen.filter((generation) => generation === 0n).length > 2);
    await player.call("pause");
    assert.ok(seen.includes(151n) && seen.every((generation) => generation <= 151n));
  }
  await player.call("goTo", 500n);
  assert.equal(player.status.generation, 500n);
});

test("a script plays in steps, waits at a pause and stops", async (context) => {
  const text = `#C [[ AUTOSTART STARTFROM 6 GPS 50 STEP 3 STOP 30 T 12 PAUSE 0.4 "Look" ]]\n${GLIDER}`;
  const { player } = await opened(context, text, { still: false });
  const times = new Map();
  player.on("status", ({ generation }) => times.has(generation) || times.set(generation, performance.now()));
  await until(() => player.status.generation === 30n && !player.status.playing);
  const generations = [...times.keys()].filter(Boolean);
  assert.ok(generations[0] === 6n && generations.every((generation) => generation % 3n === 0n));
  assert.ok(times.get(30n) - times.get(6n) > 350);
  assert.equal(player.status.caption, "Look");
});

test("later pastes are made once, whichever way a generation is reached or reopened", async (context) => {
  const script =
    "PASTEMODE XOR PASTE 2o$2o! -9 0 PASTET 10 PASTE 3o! 0 -9 PASTET EVERY 20 25 PASTE bo$2bo$3o! 30 0";
  const expected = async (generation) => {
    const universe = await Universe.open(GLIDER);
    const add = async (body, x, y) =>
      universe.paste(await Universe.open(body), { at: { x, y }, mode: "xor" });
    await add("2o$2o!", -9, 0);
    for (let now = 1; now <= generation; now++) {
      universe.advance(1);
      if (now === 10) await add("3o!", 0, -9);
      if (now >= 25 && now % 20 === 5) await add("bo$2bo$3o!", 30, 0);
    }
    return [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort();
  };
  const { browser, tab, workspace, cells, goTo } = await opened(context, `#C [[ ${script} ]]\n${GLIDER}`);
  for (const generation of [9, 10, 200, 45, 44, 0, 25]) {
    await goTo(generation);
    assert.deepEqual(await cells(), await expected(generation), `${generation}`);
  }
  const saved = await workspace.call("saveShared", "", 9999);
  const fragment = await writeLink(saved, workspace.part(Framing).sceneAsItIs);
  await workspace.call("checkpoint");
  await tab.autosave.flush();
  const reloaded = watching(await browser.newTab());
  const linked = watching(await browser.newTab({ fragment }));
  await open(workspace, saved.text);
  for (const copy of [reloaded, linked, watching(tab)]) {
    assert.deepEqual(await copy.cells(), await expected(25));
    await copy.goTo(70);
    assert.deepEqual(await copy.cells(), await expected(70));
  }
  await reloaded.goTo(0);
  assert.deepEqual(await reloaded.cells(), await expected(0));
});

test("a link that was made without obeying its script keeps its cells", async (context) => {
  const { browser, workspace } = await opened(context, GLIDER);
  const stored = { text: `#C [[ PASTE 2o$2o! 9 9 ]]\n${GLIDER}`, frame: null };
  const fragment = await writeLink(stored, workspace.part(Framing).sceneAsItIs);
  assert.equal((await browser.newTab({ fragment })).workspace.status.population, 5n);
});

test("a script's camera points at the same cells in a saved copy", async (context) => {
  const { workspace, viewer, player, settle, goTo } = await opened(
    context,
    `#C [[ ZOOM 8 X 10 Y -5 TRACK 1/4 1/4 ]]\n${GLIDER}`,
  );
  await settle();
  assert.deepEqual([viewer.middle, viewer.camera.zoom], [{ u: 11n, v: -4n }, 3]);
  await goTo(40);
  await open(workspace, await player.call("save", "rle", "en"));
  await settle();
  assert.deepEqual([viewer.middle, viewer.camera.zoom], [{ u: 21n, v: 6n }, 3]);
});

test("a script moves with a pattern that is brought inside new edges", async (context) => {
  const { player, cells, goTo } = await opened(
    context,
    "#CXRLE Pos=500,500\n#C [[ PASTET 1 PASTE o! 504 500 ]]\n2o$2o!",
  );
  await player.call("setRule", "B3/S23:T20,20");
  await goTo(1);
  assert.deepEqual(await cells(), ["-1,-1", "-1,0", "0,-1", "0,0", "3,-1"]);
});

test("a script's speed ends with its pattern, unless the visitor has chosen another", async (context) => {
  const { workspace, player } = await opened(context, GLIDER);
  script(workspace);
  const speedOf = (text) => open(workspace, text).then(() => player.speed);
  const at = (speed) => `#C [[ GPS ${speed} ]]\n${GLIDER}`;
  player.setSpeed(4);
  const speeds = [];
  for (const text of [at(200), at(30), at(30), GUN, at(200), `#C [[ GRID ]]\n${GUN}`])
    speeds.push(await speedOf(text));
  assert.deepEqual(speeds, [200, 30, 30, 4, 200, 4]);
  await speedOf(at(200));
  player.setSpeed(16);
  assert.equal(await speedOf(GUN), 16);
});

test("a change of rule keeps the edits before it, and a loop still goes back to the last of them", async (context) => {
  const { player, cells, goTo } = await opened(context, "2o$2o!");
  await goTo(2);
  await player.call("set", { x: 9n, y: 9n, z: 0n }, 1);
  await goTo(5);
  await player.call("setRule", "B/S012345678");
  await goTo(7);
  await player.call("setRule", "B/S012345678:P40,40");
  assert.equal((await cells()).length, 4);
  await goTo(6);
  assert.equal((await cells()).length, 4);
  player.setLimits({ loop: 9n });
  player.setSpeed(1000);
  await player.call("play");
  await until(() => player.status.population === 5n && player.status.generation === 9n);
  await goTo(0);
  assert.deepEqual([player.status.rule.text, (await cells()).length], ["B/S012345678:P40,40", 4]);
});

test("the view counts from the pattern's middle, wherever its position puts it", async (context) => {
  const { viewer, settle } = await opened(context, `#CXRLE Pos=200,-50\n#C [[ ZOOM 8 X 10 ]]\n${GLIDER}`);
  await settle();
  assert.deepEqual(viewer.middle, { u: 211n, v: -49n });
});
