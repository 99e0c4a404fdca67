// The separation of ash into objects, against its definition worked out by brute force on sets of cells.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";

const SIDE = 4096;
const SQUARE = [-SIDE - 1, -SIDE, -SIDE + 1, -1, 1, SIDE - 1, SIDE, SIDE + 1];
const HEXAGONAL = SQUARE.filter((offset) => Math.abs(offset) !== SIDE - 1);
const SOUPS = Number(process.env.VIVARIUM_SOUPS ?? 40);

function stepper(rule, neighbours) {
  const [birth, survival] = rule.split("/");
  return (cells) => {
    const counts = new Map([...cells].map((cell) => [cell, 0]));
    for (const cell of cells)
      for (const offset of neighbours) counts.set(cell + offset, (counts.get(cell + offset) ?? 0) + 1);
    return new Set(
      [...counts.keys()].filter((cell) => (cells.has(cell) ? survival : birth).includes(counts.get(cell))),
    );
  };
}

/** Splits ash that stays in place into islands: lists of [time, cell] that touch in space and time. */
function islandsOf(phases, neighbours) {
  const left = phases.map((cells) => new Set(cells));
  const islands = [];
  for (const first of left[0]) {
    const island = [[0, first]];
    left[0].delete(first);
    for (const [time, cell] of island) {
      for (const when of [time, time + 1, time + phases.length - 1].map((t) => t % phases.length)) {
        for (const offset of [0, ...neighbours])
          if (left[when].delete(cell + offset)) island.push([when, cell + offset]);
      }
    }
    islands.push(island);
  }
  return islands;
}

/** The most parts that a group of islands splits into, each of which repeats alone as it does there. */
function mostParts(group, period, step) {
  const most = [0];
  const repeats = [false];
  for (let set = 1; set < 2 ** group.length; set++) {
    const cells = group.filter((_, i) => (set >> i) & 1).flat();
    const at = (time) => new Set(cells.filter(([t]) => t === time % period).map(([, cell]) => cell));
    const isSame = (a, b) => a.size === b.size && [...a].every((cell) => b.has(cell));
    repeats[set] = [...Array(period).keys()].every((time) => isSame(step(at(time)), at(time + 1)));
    most[set] = Number.NEGATIVE_INFINITY;
    for (let part = set; part; part = (part - 1) & set)
      if (repeats[part]) most[set] = Math.max(most[set], 1 + most[set ^ part]);
  }
  return most.at(-1);
}

/** Groups the islands that share a neighbouring cell, since only those can need each other. */
function groupsOf(islands, neighbours) {
  let groups = [];
  for (const island of islands) {
    const near = new Set(island.flatMap(([, cell]) => [0, ...neighbours].map((offset) => cell + offset)));
    const joined = groups.filter((group) => [...near].some((cell) => group.near.has(cell)));
    groups = groups.filter((group) => !joined.includes(group));
    groups.push({
      islands: [island, ...joined.flatMap((group) => group.islands)],
      near: new Set([...near, ...joined.flatMap((group) => [...group.near])]),
    });
  }
  return groups.map((group) => group.islands);
}

for (const rule of ["B3/S23", "B36/S125", "B3/S12", "B368/S245", "B2/S34H", "B3/S124H"]) {
  test(`ash has as many objects as its islands can be split into, under ${rule}`, async () => {
    const neighbours = rule.endsWith("H") ? HEXAGONAL : SQUARE;
    const step = stepper(rule, neighbours);
    let checked = 0;
    for (let seed = 0; seed < SOUPS; seed++) {
      const universe = await Universe.open("", { rule });
      universe.fill({ min: { x: 0, y: 0 }, max: { x: 9, y: 9 } }, { seed });
      const { kind, generation, period, objects } = universe.fate({ limit: 600 });
      if (kind !== "settles" || period > 12 || Object.keys(objects).some((code) => code.startsWith("xq")))
        continue;
      universe.advance(generation);
      const phases = [new Set([...universe.cells()].map(({ x, y }) => Number(y) * SIDE + Number(x)))];
      while (phases.length < period) phases.push(step(phases.at(-1)));
      const groups = groupsOf(islandsOf(phases, neighbours), neighbours);
      if (groups.some((group) => group.length > 9)) continue;
      const expected = groups.reduce((sum, group) => sum + mostParts(group, period, step), 0);
      assert.equal(
        Object.values(objects).reduce((sum, count) => sum + count, 0),
        expected,
        `seed ${seed}`,
      );
      checked++;
    }
    assert.ok(checked >= SOUPS / 5, `only ${checked} soups were checked`);
  });
}
