import assert from "node:assert/strict";
import { test } from "node:test";
import { GLIDER, GUN } from "../../support/cells.ts";
import { opened, until } from "../../support/watched-tab.ts";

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
