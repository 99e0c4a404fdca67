import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";

const GLIDER = "bo$2bo$3o!";

const square = (low, high) => ({ min: { x: low, y: low }, max: { x: high, y: high } });

test("a bad argument is named, and changes nothing", async () => {
  const universe = await Universe.open(GLIDER);
  const before = universe.save("rle");
  for (const [name, call] of [
    ["box", () => universe.clear(null)],
    ["box", () => universe.copy()],
    ["box.max", () => universe.cells({ min: { x: 0, y: 0 } })],
    ["box.max.x", () => universe.clear(square(2, 1))],
    ["x", () => universe.clear(square(0.5, 1))],
    ["density", () => universe.fill(square(0, 1), { density: 50 })],
    ["seed", () => universe.fill(square(0, 1), { seed: 0.5 })],
    ["options", () => universe.fill(square(0, 1), 0.5)],
    ["other", () => universe.paste(GLIDER)],
    ["mode", () => universe.paste(universe, { mode: "and" })],
    ["at", () => universe.paste(universe, { at: 3 })],
    ["transform", () => universe.transform("flip")],
    ["generation", () => Object.assign(universe, { generation: -1 })],
    ["about", () => Object.assign(universe, { about: "Glider" })],
    ["signal", () => universe.run(1, { signal: new AbortController() })],
    ["onProgress", () => universe.run(1, { onProgress: true })],
  ]) {
    await assert.rejects(async () => call(), { code: "BAD_ARGUMENT", message: RegExp(`^${name} must`) });
  }
  assert.equal(universe.save("rle"), before);
});

test("each unknown option gives a notice that names it and the real ones", async () => {
  const { notices } = await Universe.open("3o!", { memorylimit: 1, rule: "life", algo: "tiles" });
  assert.equal(notices.length, 2);
  assert.match(notices[0], /“memorylimit”.*memoryLimit/);
  assert.match(notices[1], /“algo”.*algorithm/);
  const known = { rule: undefined, algorithm: "auto", memoryLimit: 1 << 20 };
  assert.deepEqual((await Universe.open("3o!", known)).notices, []);
});

test("bad arguments are named, and change nothing", async () => {
  const universe = await Universe.open(GLIDER);
  const before = universe.save("rle");
  const refusals = [
    [() => universe.advance(-1), "BAD_ARGUMENT", /0 or more/],
    [() => universe.advance(1.5), "BAD_ARGUMENT", /whole number/],
    [() => universe.advance("3"), "BAD_ARGUMENT", /whole number/],
    [() => universe.advance(1e30), "BAD_ARGUMENT", /bigint/],
    [() => universe.advance(10n ** 5000n), "TOO_LARGE", /2\^1000/],
    [() => universe.get({ x: 1 }), "BAD_ARGUMENT", /^y /],
    [() => universe.set({ x: 0, y: 0 }, 2), "BAD_ARGUMENT", /no state 2/],
    [() => universe.set({ x: 0, y: 0, z: 1 }, 1), "BAD_ARGUMENT", /z must be 0/],
    [() => universe.set({ x: 10n ** 400n, y: 0 }, 1), "TOO_LARGE", /2\^1000/],
    [() => universe.save("png"), "BAD_ARGUMENT", /macrocell/],
    [() => Object.assign(universe, { rule: "B9/S23" }), "BAD_RULE", /8 neighbours/],
  ];
  for (const [call, code, message] of refusals) assert.throws(call, { code, message });
  assert.equal(universe.save("rle"), before);
  await assert.rejects(Universe.open("o!", { rule: "foo" }), { message: /^The rule “foo”/, column: 1 });
  await assert.rejects(Universe.open("", { algorithm: "fast" }), { code: "BAD_ARGUMENT" });
  await assert.rejects(Universe.open("", { memoryLimit: -1 }), { code: "BAD_ARGUMENT" });
  await assert.rejects(Universe.open("", { memoryLimit: 1 }), { code: "MEMORY_LIMIT" });
});
