import assert from "node:assert/strict";
import { test } from "node:test";
import { Pace } from "../../../web/worker/pace.ts";

const sum = (list: bigint[]) => Number(list.reduce((a, b) => a + b, 0n));

/** The batches taken by a board that looks every `gap` milliseconds. */
function batches(speed: number, gap: number, milliseconds: number) {
  const pace = new Pace();
  pace.speed = speed;
  pace.restart(0);
  const taken = [];
  for (let now = gap; now <= milliseconds; now += gap)
    if (pace.flatOut || pace.dueAt <= now) taken.push(pace.take(now));
  return taken;
}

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

test("a set speed is kept to within 2%, whatever the frame rate", () => {
  for (const speed of [0.25, 8, 100, 4096, 65536]) {
    for (const gap of [7, 16, 33]) {
      const rate = sum(batches(speed, gap, 400_000)) / 400;
      assert.ok(Math.abs(rate / speed - 1) < 0.02, `${rate} for ${speed} every ${gap} ms`);
    }
  }
});

test("large batches are powers of two", () => {
  assert.deepEqual(
    batches(50_000, 16, 1000).filter((batch) => batch & (batch - 1n)),
    [],
  );
});

test("time lost to a slow engine is not made up in a rush", () => {
  assert.deepEqual(batches(8, 10_000, 30_000), [2n, 2n, 2n]);
});

test("flat out, batches double while they are quick, and halve when they are slow", () => {
  assert.deepEqual(batches(Number.POSITIVE_INFINITY, 10, 40), [64n, 128n, 256n, 512n]);
  assert.deepEqual(batches(Number.POSITIVE_INFINITY, 1000, 3000), [16n, 8n, 4n]);
});
