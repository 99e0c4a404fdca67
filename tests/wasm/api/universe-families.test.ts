// One run for each neighbourhood, symmetry and topology, computed cell by cell and confirmed by Golly 5.1.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";

const cases = JSON.parse(readFileSync(new URL("../../cases/families.json", import.meta.url), "utf8"));

/** The cells of an RLE with a position, read without the engine. */
function cellsIn(rle) {
  const [left, top] = /Pos=(-?\d+),(-?\d+)/.exec(rle).slice(1).map(Number);
  const cells = [];
  let [x, y] = [left, top];
  for (const [, digits, symbol] of rle.replace(/^[#x].*|\s/gm, "").matchAll(/(\d*)([p-y]?[A-X]|[.bo$])/g)) {
    const length = Number(digits || 1);
    const capital = () =>
      symbol.at(-1).charCodeAt() - 64 + (symbol[1] ? 24 * (symbol.charCodeAt() - 111) : 0);
    const state = { $: 0, ".": 0, b: 0, o: 1 }[symbol] ?? capital();
    for (let i = 0; state && i < length; i++) cells.push(`${x + i},${y}:${state}`);
    [x, y] = symbol === "$" ? [left, y + length] : [x + length, y];
  }
  return cells.sort();
}

const cellsOf = (universe) => [...universe.cells()].map(({ x, y, state }) => `${x},${y}:${state}`).sort();

for (const { rule, ruleFile, start, generations, end } of cases) {
  test(`${rule}, for ${generations} generations`, async () => {
    const expected = cellsIn(end);
    assert.ok(expected.length > 0);
    for (const algorithm of ["auto", "tiles", "hashlife"]) {
      using universe = await Universe.open(start, { algorithm, rules: () => ruleFile });
      const saved = ["rle", "macrocell"].map((format) => universe.save(format));
      universe.advance(generations);
      assert.deepEqual(cellsOf(universe), expected, algorithm);
      for (const text of algorithm === "auto" ? saved : []) {
        using reopened = await Universe.open(text);
        for (let i = 0; i < generations; i++) reopened.advance(1);
        assert.deepEqual(cellsOf(reopened), expected, "saved, and opened with no rule file at hand");
      }
    }
  });
}
