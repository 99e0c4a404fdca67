import assert from "node:assert/strict";
import { test } from "node:test";
import { Throttle } from "../../../web/worker/job.ts";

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
