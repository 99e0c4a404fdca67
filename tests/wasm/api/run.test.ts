import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";

const square = (low, high) => ({ min: { x: low, y: low }, max: { x: high, y: high } });

test("run ends where advance does, and an abort leaves a whole generation", async () => {
  const universe = await Universe.open("", { algorithm: "tiles" });
  universe.fill(square(0, 255), { seed: 1 });
  const twin = universe.clone();
  await universe.run(100);
  assert.equal(universe.generation, 100n);

  const stop = new AbortController();
  const seen = [];
  const onProgress = (generation) => seen.push(generation) === 1 && setImmediate(() => stop.abort());
  await assert.rejects(universe.run(10n ** 12n, { signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.equal(seen.at(-1), universe.generation);
  twin.advance(universe.generation);
  assert.equal(universe.save("rle"), twin.save("rle"));
  await assert.rejects(universe.run(1, { signal: stop.signal }), { name: "AbortError" });
  assert.equal(universe.generation, twin.generation);
});
