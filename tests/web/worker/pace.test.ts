import assert from "node:assert/strict";
import { test } from "node:test";
import { Throttle } from "../../../web/worker/job.ts";
import { Pace } from "../../../web/worker/pace.ts";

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

const sum = (list: bigint[]) => Number(list.reduce((a, b) => a + b, 0n));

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

test("a throttled job rests in proportion to its cost, even if it throws", () => {
  let now = 0;
  const throttle = new Throttle(0.1, 30, () => now);
  throttle.run(() => now++);
  assert.equal(throttle.dueAt, 31);
  const slow = () => {
    now += 20;
    throw new Error("failed");
  };
  assert.throws(() => throttle.run(slow));
  assert.equal(throttle.dueAt, 221);
});
