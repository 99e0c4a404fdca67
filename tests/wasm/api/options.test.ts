import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../lib/index.js";

test("each unknown option gives a notice that names it and the real ones", async () => {
  const { notices } = await Universe.open("3o!", { memorylimit: 1, rule: "life", algo: "tiles" });
  assert.equal(notices.length, 2);
  assert.match(notices[0], /“memorylimit”.*memoryLimit/);
  assert.match(notices[1], /“algo”.*algorithm/);
  const known = { rule: undefined, algorithm: "auto", memoryLimit: 1 << 20 };
  assert.deepEqual((await Universe.open("3o!", known)).notices, []);
});
