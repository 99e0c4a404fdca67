// Every two-state rule but Life runs as WebAssembly that the engine writes, which no native test reaches.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Universe } from "../../../wasm/api/index.ts";

const SIDE = 40;
const GENERATIONS = 19;
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));

/** `table` has the next state for each 3×3 arrangement, NW in the highest bit. */
function slowlyRun(table, start) {
  const side = SIDE + 2 * GENERATIONS + 2;
  let grid = new Uint8Array(side * side);
  for (const [x, y] of start) grid[(y + GENERATIONS + 1) * side + x + GENERATIONS + 1] = 1;
  for (let done = 0; done < GENERATIONS; done++) {
    const old = grid;
    grid = old.map(
      (_, at) => table[AROUND.reduce((sum, [x, y]) => 2 * sum + (old[at + y * side + x] ?? 0), 0)],
    );
  }
  const place = (at) => `${(at % side) - GENERATIONS - 1},${Math.floor(at / side) - GENERATIONS - 1}`;
  return [...grid.keys()]
    .filter((at) => grid[at])
    .map(place)
    .sort();
}

const bitsOf = (seed, length) =>
  fc.sample(fc.boolean(), { seed, numRuns: length, unbiased: true }).map(Number);
const countOf = (cells) => cells.toString(2).replaceAll("0", "").length;

/** Counts on three neighbourhoods, and tables with no symmetry. */
function randomRule(seed) {
  const bits = bitsOf(seed, 512).with(0, 0);
  const [suffix, mask] = [["", 0o757], ["H", 0o653], ["V", 0o252], []][seed % 4];
  if (!mask) {
    const bytes = bits
      .join("")
      .match(/.{8}/g)
      .map((byte) => Number.parseInt(byte, 2));
    return { rule: `MAP${Buffer.from(bytes).toString("base64")}`, table: bits };
  }
  const counts = (first) => [...Array(countOf(mask) + 1).keys()].filter((n) => bits[first + n]).join("");
  const table = bits.map((_, cells) => bits[(cells & 16) + countOf(cells & mask)]);
  return { rule: `B${counts(0)}/S${counts(16)}${suffix}`, table };
}

async function expectExact(seed) {
  const { rule, table } = randomRule(seed);
  const start = bitsOf(-seed, SIDE * SIDE).flatMap((bit, at) =>
    bit ? [[at % SIDE, Math.floor(at / SIDE)]] : [],
  );
  const expected = slowlyRun(table, start);
  for (const algorithm of ["tiles", "hashlife"]) {
    const universe = await Universe.open(`#Life 1.06\n${start.map((cell) => cell.join(" ")).join("\n")}`, {
      rule,
      algorithm,
    });
    universe.advance(GENERATIONS);
    assert.deepEqual(
      [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort(),
      expected,
      `${rule}, ${algorithm}`,
    );
    universe.dispose();
  }
}

test("more rules than the engine remembers are each compiled, and exact", async (t) => {
  await Universe.open("");
  const instances = t.mock.method(WebAssembly, "Instance");
  for (let seed = 1; seed <= 40; seed++) await expectExact(seed);
  assert.ok(instances.mock.callCount() >= 100);
  assert.deepEqual(
    instances.mock.calls.filter((call) => call.error),
    [],
  );
});

test("where the browser refuses to compile, rules still run", async (t) => {
  const refusals = t.mock.method(WebAssembly, "Module", () => {
    throw new RangeError("Too large for the main thread");
  });
  for (let seed = 41; seed <= 44; seed++) await expectExact(seed);
  assert.ok(refusals.mock.callCount() > 0);
});
