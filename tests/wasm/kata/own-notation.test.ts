// What Vivarium itself prints is right, however small its frame and whichever symbols fill it.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Board } from "../../../wasm/api/board.ts";
import { check } from "../../../wasm/kata/index.ts";

const RULES = ["life", "hex", "3d"].flatMap((grid) =>
  ["", "+zombies", "+colours", "+zombies+colours"].map((switches) => grid + switches),
);

test("corpses at both ends of a row are no border", async () => {
  const { verdict } = await check("...\n***\n...\n\n.*.\n+*+\n.*.\n", { rule: "zombies" });
  assert.equal(verdict, "right");
});

const runs = fc.record({
  width: fc.integer({ min: 3, max: 5 }),
  height: fc.integer({ min: 3, max: 4 }),
  margin: fc.integer({ min: 0, max: 1 }),
  density: fc.constantFrom(0.4, 0.7, 1),
  seed: fc.nat(),
  skipped: fc.integer({ min: 0, max: 2 }),
  steps: fc.integer({ min: 1, max: 3 }),
  isTitled: fc.boolean(),
});

async function printed(rule, { width, height, margin, density, seed, skipped, steps, isTitled }) {
  const board = await Board.open("", { rule });
  const box = (by) => ({
    min: { x: BigInt(-by), y: BigInt(-by), z: 0n },
    max: { x: BigInt(width - 1 + by), y: BigInt(height - 1 + by), z: board.rule.grid === "3d" ? 1n : 0n },
  });
  board.fillRandom(box(0), density, seed);
  board.frame = box(margin);
  board.advance(skipped);
  const isAlive = board.population > 0n;
  const grids = [];
  for (let step = 0; step <= steps; step++, board.advance(1)) {
    board.growFrame();
    grids.push(isTitled ? board.save("text") : board.save("text").replace(/^(Generation|Rule).*\n/gm, ""));
  }
  board.dispose();
  fc.pre(isAlive);
  return grids.join("\n");
}

for (const rule of RULES) {
  test(`our own text grids are right under ${rule}`, () =>
    fc.assert(
      fc.asyncProperty(runs, async (run) => {
        const text = await printed(rule, run);
        const { verdict, message } = await check(text, { rule });
        assert.equal(verdict, "right", `${text}\n${message}`);
      }),
      { includeErrorInReport: true, seed: 1, numRuns: Number(process.env.KATA_ROUNDS ?? 60) },
    ));
}
