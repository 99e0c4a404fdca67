// Editing through the public Universe, checked against the same edits made on plain lists of cells.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { GUN } from "../../support/cells.ts";

const GLIDER = "bo$2bo$3o!";

const listed = (cells) => [...cells].map(({ x, y, z, state }) => `${x},${y},${z}:${state}`).sort();
const holds = ({ min, max }, cell) => ["x", "y", "z"].every((a) => min[a] <= cell[a] && cell[a] <= max[a]);
async function soup(rule, seed = 1) {
  const universe = await Universe.open("", { rule });
  universe.fill({ min: { x: -9, y: -7, z: -4 }, max: { x: 12, y: 10, z: 4 } }, { density: 0.3, seed });
  return universe;
}

for (const [rule, turns] of [
  ["life+colours", 4],
  ["hex", 6],
  ["3d+zombies", 4],
]) {
  test(`cells, copy and clear agree on what is in a box, under ${rule}`, async () => {
    const universe = await soup(rule);
    const box = { min: { x: -3, y: -20, z: -1 }, max: { x: 5, y: 2, z: 2 } };
    const all = [...universe.cells()];
    const inside = listed(all.filter((cell) => holds(box, cell)));
    assert.ok(inside.length > 10);
    assert.deepEqual(listed(universe.cells(box)), inside);
    const copy = universe.copy(box);
    assert.deepEqual(listed(copy.cells()), inside);
    universe.clear(box);
    assert.deepEqual(listed(universe.cells()), listed(all.filter((cell) => !holds(box, cell))));
    universe.paste(copy);
    assert.deepEqual(listed(universe.cells()), listed(all));
    universe.clear();
    assert.equal(universe.bounds, null);
  });

  test(`turning and flipping commute with stepping, under ${rule}`, async () => {
    const start = await soup(rule);
    for (const name of ["rotate", "flipX", "flipY", "flipZ"]) {
      const [first, last] = [start.clone(), start.clone()];
      first.transform(name);
      for (const each of [first, last]) each.advance(3);
      last.transform(name);
      assert.deepEqual(listed(first.cells()), listed(last.cells()), name);
    }
    const turned = start.clone();
    for (let turn = 1; turn <= turns; turn++) {
      turned.transform("rotate");
      assert.equal(turned.save("rle") === start.save("rle"), turn === turns);
    }
  });
}

test("a quarter turn is clockwise", async () => {
  const universe = await Universe.open("");
  universe.set({ x: 3, y: 1 }, 1);
  universe.transform("rotate");
  assert.deepEqual(listed(universe.cells()), ["-1,3,0:1"]);
});

test("each paste mode", async () => {
  for (const [mode, xs] of Object.entries({ or: [0, 1, 2, 3], copy: [0, 1, 3], xor: [0, 2, 3] })) {
    const universe = await Universe.open("");
    for (const x of [0, 1, 2]) universe.set({ x, y: 0 }, 1);
    universe.paste(await Universe.open("obo!"), { at: { x: 1, y: 0 }, mode });
    assert.deepEqual(
      listed(universe.cells()),
      xs.map((x) => `${x},0,0:1`),
    );
  }
});

test("a universe pastes into itself, however far", async () => {
  const universe = await Universe.open(GLIDER);
  universe.paste(universe, { at: { x: 10n ** 40n, y: 0 } });
  assert.deepEqual([universe.population, universe.bounds.max.x], [10n, 10n ** 40n + 2n]);
});

const square = (low, high) => ({ min: { x: low, y: low }, max: { x: high, y: high } });

test("a soup follows its seed and its density", async () => {
  const filled = async (options) => {
    const universe = await Universe.open(GLIDER);
    universe.fill(square(-50, 49), options);
    return universe;
  };
  const text = async (seed) => (await filled({ seed })).save("rle");
  for (const seed of [7, "seven", 2 ** 40]) assert.equal(await text(seed), await text(seed));
  const others = await Promise.all([7, 8, "seven", 2 ** 32 + 7, undefined, undefined].map(text));
  assert.equal(new Set(others).size, others.length);
  assert.ok(Math.abs(Number((await filled({ density: 0.2, seed: 1 })).population) - 2000) < 200);
  assert.equal((await filled({ density: 0 })).population, 0n);
  assert.equal((await filled({ density: 1 })).population, 10_000n);
});

test("a corner of a gun at generation 10^30 is the gun", async () => {
  const [far, near] = [await Universe.open(GUN), await Universe.open(GUN)];
  far.advance(10n ** 30n);
  near.advance(3000n + (10n ** 30n % 30n));
  assert.deepEqual(listed(far.copy(square(-100, 100)).cells()), listed(near.cells(square(-100, 100))));
});

test("the generation and about are assigned, and saved", async () => {
  const universe = await Universe.open(GLIDER);
  universe.generation = 12;
  universe.about = { name: "Planeur", comments: ["one\ntwo"] };
  const again = await Universe.open(universe.save("rle"));
  assert.equal(again.generation, 12n);
  assert.deepEqual(again.about, { name: "Planeur", author: "", comments: ["one", "two"] });
});
