import assert from "node:assert/strict";
import { test } from "node:test";
import { JSDOM } from "jsdom";
import { Board } from "../../../wasm/api/board.ts";
import { Universe } from "../../../wasm/api/index.ts";
import { svgOf } from "../../../wasm/api/svg.ts";

async function pictureOf(text, rule?) {
  const svg = (await Universe.open(text, { rule })).save("svg");
  const root = new JSDOM(svg, { contentType: "image/svg+xml" }).window.document.documentElement;
  const [left, top, width, height] = root.getAttribute("viewBox").split(" ").map(Number);
  const paths = [...root.querySelectorAll("path")];
  const centres = paths.map((path) =>
    [...path.getAttribute("d").matchAll(/M(\S+) ([\d.]+)/g)].map(([, x, y]) => [+x, +y]).sort(),
  );
  for (const [x, y] of centres.flat())
    assert.ok(x > left + 5 && x < left + width - 5 && y > top + 5 && y < top + height - 5);
  return {
    title: root.querySelector("title").textContent,
    centres,
    fills: paths.map((path) => path.getAttribute("fill")),
  };
}

test("each cell is drawn where its grid has it, wherever the pattern is", async () => {
  assert.deepEqual((await pictureOf(`#CXRLE Pos=${10n ** 30n},-4\nbo$o!`)).centres, [
    [
      [0, 10],
      [10, 0],
    ],
  ]);
  assert.deepEqual((await pictureOf("o$2o!", "hex")).centres, [
    [
      [-5, 8.7],
      [0, 0],
      [5, 8.7],
    ],
  ]);
  assert.deepEqual((await pictureOf("3D version=1\nx=1 y=1 z=2 rule=3D4/4\no/o!")).centres, [
    [
      [0, 0],
      [30, 0],
    ],
  ]);
  assert.deepEqual((await pictureOf("")).centres, []);
});

test("a triangle points down where x + y is even, and up where it is odd", async () => {
  const dropToApex = async (x) => {
    const board = await Board.open(`#CXRLE Pos=${x},0\no!`);
    const { rule, about, bounds } = board;
    const cellsIn = board.cellsIn.bind(board);
    const svg = svgOf({ rule: { ...rule, grid: "triangular" }, about, bounds, cellsIn });
    return /([ -][\d.]+)z"/.exec(svg)[1];
  };
  assert.ok((await dropToApex(0)) > 0 && (await dropToApex(-1)) < 0);
});

test("states differ in colour, and a name stays text", async () => {
  const { fills, title } = await pictureOf("#N <a> & b\nABC!", "zombies");
  assert.deepEqual([new Set(fills).size, title], [3, "<a> & b"]);
});

test("a pattern too large to draw is refused", async () => {
  for (const text of ["300000o!", "o9999999bo!"])
    await assert.rejects(pictureOf(text), { code: "CANNOT_SAVE" });
});
