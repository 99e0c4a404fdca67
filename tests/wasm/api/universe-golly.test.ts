import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { differenceFromGolly, hasGolly } from "../../conformance/golly.ts";

let seed = 1;
const random = (below) => {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
};

/** A table with no symmetry and no birth from nothing, so any mistake in the order of its bits shows. */
function randomMap(bytes) {
  const table = Uint8Array.from({ length: bytes }, (_, index) => random(index === 0 ? 128 : 256));
  return `MAP${Buffer.from(table).toString("base64").replaceAll("=", "")}`;
}

async function soup(rule, states) {
  const universe = await Universe.open("#N Soup\n#C Seeded.\n!", { rule });
  for (let cell = 0; cell < 200; cell++)
    universe.set({ x: random(20) - 11, y: random(16) - 7 }, random(states));
  return universe;
}

const lettered = [..."12345678"].flatMap((count) =>
  [...(["ce", "aceikn", "aceijknqry", "aceijknqrtwyz"][3 - Math.abs(count - 4)] ?? "")].map(
    (letter) => count + letter,
  ),
);

describe("Golly opens what Vivarium saves, and runs it to the same cells", {
  skip: !hasGolly() && "Golly is not installed",
}, () => {
  const rules = [
    ["B3/S23", 2],
    ["B2/S34H", 2],
    ["B2/S013V", 2],
    ["B013568/S01", 2],
    ["B3/S23:T24,18", 2],
    ["B36/S23:P25,0", 2],
    ["B2-a/S12", 2],
    ["345/2/40", 40],
    ["12/2-a/4", 4],
    ["34/2/5H", 5],
    ["LifeHistory", 7],
    ...["W22", "W30", "W110", "W150:T24,18"].map((rule) => [rule, 2]),
    ...["T24+5,18", "T24,18-3", "K24*,18", "K24,18*", "K24*+1,18", "K24,18*+1", "C24,18", "S24"].map(
      (edges) => [`B35/S236:${edges}`, 2],
    ),
    ...[64, 16, 4].flatMap((bytes) => [
      [randomMap(bytes), 2],
      [`${randomMap(bytes)}/3`, 3],
    ]),
  ];
  for (const [rule, states] of rules) {
    test(rule, async () => {
      const universe = await soup(rule, states);
      // Golly 3.3 runs a two-state MAP upside down from Macrocell, even its own, and B0 not at all.
      const files = /^(B0|MAP)/.test(rule) && states === 2 ? ["rle"] : ["rle", "macrocell"];
      const saved = files.map((format) => universe.save(format));
      universe.advance(9);
      assert.equal(universe.rule, rule);
      for (const content of saved) assert.equal(await differenceFromGolly(universe, content), null);
    });
  }

  test("plaintext and Life 1.06", async () => {
    const universe = await soup("life", 2);
    const [cells, life106] = [universe.save("cells"), universe.save("life106")];
    universe.advance(9);
    assert.equal(await differenceFromGolly(universe, cells, { comparesPlace: false }), null);
    assert.equal(await differenceFromGolly(universe, life106), null);
  });

  test("untidy files open as in Golly", async () => {
    const files = [
      "x = 3, y = 3, rule = B36/S23, skip = 10\nbo$2bo$3o!\n",
      "[M2]\n#RB36/S23\n.*$..*$***$\n4 0 0 0 1\n",
      "#Life 1.05\n#R23/36\n#P -1 -1\n.*\n..*\n***\n",
      "!dblife\n23.O15.3O\n\n2O\n",
      "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#CCOLORS 9\n#L .A$2.H$BCD\n",
      ...["9x9", "8x9", "12x8"].flatMap((board) =>
        ["AA$AA", "3A", "$.4A"].map(
          (cells) => `#MCell 4.20\n#GAME Life\n#RULE 23/3\n#BOARD ${board}\n#WRAP 0\n#L ${cells}\n`,
        ),
      ),
    ];
    for (const file of files)
      assert.equal(await differenceFromGolly(await Universe.open(file), file), null, file);
  });

  test("each of Hensel's letters", async () => {
    assert.equal(lettered.length, 49);
    // Every arrangement of eight neighbours, each around a dead cell of its own.
    const ring = [0, 1, 2, 3, 5, 6, 7, 8];
    const cells = Array.from({ length: 256 }, (_, bits) =>
      ring.filter((_, bit) => (bits >> bit) & 1).map((at) => `${bits * 5 + (at % 3)} ${Math.floor(at / 3)}`),
    );
    for (const birth of lettered) {
      const universe = await Universe.open(`#Life 1.06\n${cells.flat().join("\n")}`, { rule: `B${birth}/S` });
      const saved = universe.save("rle");
      universe.advance(1);
      assert.ok(universe.population > 0n);
      assert.equal(await differenceFromGolly(universe, saved, { comparesPlace: false }), null, birth);
    }
  });
});
