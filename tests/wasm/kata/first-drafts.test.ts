import assert from "node:assert/strict";
import { test } from "node:test";
import { gradeFunction } from "../../../wasm/kata/grade.ts";

const SQUARE = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);

/** A function on a board with dead edges. `next` takes a cell and its count, and `rows` says how many it returns. */
function callOf({ next, offsets = SQUARE, isInPlace = false, rows = (height) => height, returnsNothing }) {
  return async (start, generations) => {
    const grids = [start];
    while (grids.length <= generations) {
      const { corner, size, cells: old } = grids.at(-1);
      const [width, height] = size;
      const cells = old.slice();
      const at = (x, y) => (x >= 0 && x < width && (isInPlace ? cells : old)[y * width + x]) || 0;
      for (const index of cells.keys()) {
        const count = offsets.reduce(
          (sum, [dx, dy]) => sum + at((index % width) + dx, Math.floor(index / width) + dy),
          0,
        );
        cells[index] = next(old[index], count);
      }
      grids.push({ corner, size: [width, rows(height), 1], cells: cells.slice(0, width * rows(height)) });
    }
    return { grids: grids.slice(1), returnsNothing };
  };
}

const grade = (program, options = {}) => gradeFunction(callOf(program), options);
const lonelyDie = (cell, count) => cell && count >= 2;
const life = (cell, count) => count === 3 || (cell && count === 2);

test("each of the first cases needs only the rules before it", async () => {
  for (const [next, passing] of [
    [() => 0, 2],
    [lonelyDie, 4],
    [(cell, count) => cell && life(cell, count), 5],
  ]) {
    const { cases, advice, isUnfinished } = await grade({ next });
    assert.equal(
      cases.findIndex(({ verdict }) => verdict !== "right"),
      passing,
    );
    assert.ok(isUnfinished || advice === null);
  }
  assert.ok(!(await grade({ next: (cell, count) => cell && count >= 3 })).isUnfinished);
});

test("a bug is named before all the rules are written, unless other counts would explain it", async () => {
  assert.equal((await grade({ next: lonelyDie, isInPlace: true })).diagnosis, "in-place");
  const { diagnosis, advice } = await grade({ next: lonelyDie, offsets: [...SQUARE, [0, 0]] });
  assert.equal(diagnosis, "other-counts");
  assert.match(advice.en, /its own neighbours.*comparisons/);
});

test("a missing return is told from a board that was given back", async () => {
  assert.match((await grade({ next: (cell) => cell, returnsNothing: true })).advice.en, /returns nothing/);
  assert.match((await grade({ next: (cell) => cell })).advice.en, /unchanged/);
  assert.equal((await grade({ next: life, returnsNothing: true })).verdict, "right");
});

test("a result that always lacks rows passes no case, even one in which everything dies", async () => {
  for (const rows of [() => 1, (height) => height - 1]) {
    const { cases } = await grade({ next: life, rows });
    assert.ok(cases.every(({ verdict }) => verdict === "wrong"));
    assert.match(cases[0].messages.en, /has \d rows? and 5 columns, and its board had 5 rows/);
  }
});

test("a program that still has a square's neighbours is judged on the usual hexagons", async () => {
  for (const next of [life, (cell, count) => (cell ? count === 3 || count === 4 : count === 2)]) {
    const { advice, followed } = await grade({ next }, { rule: "hex" });
    assert.match(advice.en, /eight neighbours of a square/);
    assert.deepEqual([followed.info.text, followed.layout], ["B2/S34H", "leaning-left"]);
  }
});

test("on hexagons, the square grid's survival left in is not taken for a cell that counts itself", async () => {
  const offsets = SQUARE.filter(([dx, dy]) => dx + dy !== 0);
  const next = (cell, count) => count === 2 || (cell && count === 3);
  const { diagnosis, advice } = await grade({ next, offsets }, { rule: "hex" });
  assert.equal(diagnosis, "other-counts");
  assert.match(advice.en, /comparisons/);
});

test("on an infinite grid, a function that looks only at the live cells is told so", async () => {
  const next = (cell, count) => cell && life(cell, count);
  const { advice, isUnfinished } = await grade({ next }, { edges: "infinite" });
  assert.match(advice.en, /No cell is ever born/);
  assert.ok(!isUnfinished);
});
