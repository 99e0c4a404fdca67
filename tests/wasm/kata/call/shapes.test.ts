import assert from "node:assert/strict";
import { before, test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { loadEngine } from "../../../../wasm/bindings/native.ts";
import { argumentOf, gridFrom } from "../../../../wasm/kata/call/shapes.ts";

before(loadEngine);

const rows = (rule = "life") => ({ rule: Board.describeRule(rule), isInfinite: false, language: "python" });
const cells = (rule = "life", language = "javascript") => ({ ...rows(rule), isInfinite: true, language });
const grid = (corner, size, states) => ({ corner, size, cells: Uint8Array.from(states) });
const json = JSON.parse;
const other = (text) => ({ kind: "other", text });
const dict = (items) => ({ kind: "dict", items: json(items), text: "{a dict}" });

test("a grid has the shape of the manual's table, and comes back the same", () => {
  for (const [start, convention, shape, expected] of [
    [grid([0, 0, 0], [3, 2, 1], [1, 0, 0, 0, 1, 1]), rows(), "rows", "[[1,0,0],[0,1,1]]"],
    [grid([0, 0, 0], [2, 1, 3], [1, 0, 2, 3, 0, 0]), rows("3d+zombies"), "rows", "[[[1,0]],[[2,3]],[[0,0]]]"],
    [grid([-7, 9e8, 0], [2, 2, 1], [0, 1, 1, 0]), cells(), "set", "[[-6,900000000],[-7,900000001]]"],
    [grid([1, 2, -3], [1, 1, 2], [8, 1]), cells("3d+colours"), "dict", "[[1,2,-3,8],[1,2,-2,1]]"],
  ]) {
    assert.deepEqual(argumentOf(start, convention), { shape, start: json(expected) });
    assert.deepEqual(gridFrom(json(expected), convention), start);
  }
});

test("booleans, another size, a repeated cell and an empty cell in a dict are no wrong shapes", () => {
  assert.deepEqual(gridFrom([[true, false]], rows()), grid([0, 0, 0], [2, 1, 1], [1, 0]));
  assert.deepEqual(gridFrom([], rows()), grid([0, 0, 0], [0, 0, 1], []));
  assert.deepEqual(gridFrom(json("[[4,5],[4,5]]"), cells()), grid([4, 5, 0], [1, 1, 1], [1]));
  const zombies = cells("zombies", "python");
  assert.deepEqual(gridFrom(dict("[[[4,5],3],[[9,9],0]]"), zombies), grid([4, 5, 0], [1, 1, 1], [3]));
  assert.equal(gridFrom(dict("[]"), cells("life", "python")).cells.length, 0);
});

test("each wrong shape is named, with its place", () => {
  for (const [value, convention, words] of [
    [7, rows(), "a list of rows, each a list of numbers, but it gave 7."],
    [{ kind: "set", items: [[0, 1]], text: "{(0, 1)}" }, rows(), "but it gave {(0, 1)}."],
    [[0, 1], rows(), "[0] of its result is 0, which is not a list"],
    [[other("'..*'")], rows(), "[0] of its result is '..*'"],
    [[[0, 1]], rows("3d"), "[0][0] of its result is 0"],
    [[[0, 1], [1]], rows(), "[1] has length 1 and [0] has length 2"],
    [[[[0]], [[1, 1]]], rows("3d"), "[1][0] has length 2 and [0][0] has length 1"],
    [[[0, 2]], rows(), "[0][1] is 2. A cell must be 0 for dead or 1 for alive"],
    [[[2.5]], rows("zombies"), "is 2.5. A cell must be a whole number from 0 to 3"],
    [[[-1]], rows(), "is -1."],
    [[[[1]]], rows(), "is [1]."],
    [[[other('"1"')]], rows(), 'is "1".'],
    [
      [[0, 1, 1]],
      cells(),
      "an array of [x, y], with whole numbers as coordinates, but its result holds [0, 1, 1]",
    ],
    [[[0, 0.5]], cells(), "holds [0, 0.5]"],
    [[[0, 1]], cells("zombies"), "an array of [x, y, state]"],
    [[[0, 1]], cells("zombies", "python"), "a dict from (x, y) to a state, but it gave [[0, 1]]"],
    [dict("[[[0,1],1]]"), cells("3d", "python"), "a set of (x, y, z), but it gave {a dict}"],
    [dict("[[[0,1],4]]"), cells("zombies", "python"), "the cell at (0, 1) is 4."],
    [dict("[[[0],[1,1]]]"), cells("zombies", "python"), "holds [0]"],
    [json("[[0,1,1],[0,1,2]]"), cells("zombies"), "(0, 1) twice"],
    [json("[[0,0],[4096,-4095]]"), cells(), "more than 16,777,216 cells"],
  ]) {
    assert.throws(
      () => gridFrom(value, convention),
      ({ messages: { en, fr } }) => en.includes(words) && fr !== en,
      words,
    );
  }
});
