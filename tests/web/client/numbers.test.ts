import assert from "node:assert/strict";
import { test } from "node:test";
import { exactCount } from "../../../web/client/numbers.ts";

test("a far coordinate is written exactly, and briefly where it can be", () => {
  const far = 25n * 10n ** 28n;
  const written = [1234567n, far, far + 3n, -far - 3n, 10n ** 30n - 1n, 2n ** 64n].map((n) =>
    exactCount(n, "en"),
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
