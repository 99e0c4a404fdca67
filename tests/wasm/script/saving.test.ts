import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { originIn } from "../../../wasm/script/origin.ts";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

test("whatever is done to a scripted universe, it has the future of its saved file and of its clone", async () => {
  const script = "[[ PASTE 2o$2o! 30 30 PASTET 6 PASTE 3o! 9 9 PASTET EVERY 7 PASTE 2o! -9 4 ]]";
  const shapeOf = (universe) => universe.save("rle").replace(/^#.*\n/gm, "");
  const changes = [
    (universe) => Object.assign(universe, { generation: 101 }),
    (universe) => Object.assign(universe, { rule: "B36/S23:T99,99" }),
    (universe) => Object.assign(universe, { about: { name: "No script" } }),
    (universe) => Object.assign(universe, { about: { comments: [script.replace("9 9", "20 9")] } }),
    (universe) => universe.transform("rotate"),
  ];
  for (const change of changes) {
    for (const generations of [0, 3]) {
      for (const format of ["rle", "macrocell", "cells", "life106"]) {
        const universe = await Universe.open(`#C ${script}\nbo$2bo$3o!`);
        universe.advance(generations);
        change(universe);
        const others = [await Universe.open(universe.save(format)), universe.clone()];
        universe.advance(20);
        for (const other of others) {
          await other.run(20);
          assert.equal(shapeOf(other), shapeOf(universe), `${change} at ${generations} as ${format}`);
        }
      }
    }
  }
});

const scripted = (script, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;
const listed = (universe) => [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort();

test("a saved copy keeps its script and where it points, and is not pasted into again", async () => {
  for (const generations of [0, 40]) {
    for (const format of ["rle", "macrocell", "life106", "cells"]) {
      const script = 'PASTEMODE XOR PASTE 2o$2o! -9 4 LABEL 1 1 8 "here"';
      const first = await Universe.open(scripted(script));
      first.advance(generations);
      const second = await Universe.open((await Universe.open(first.save(format))).save(format));
      const { x, y } = originIn(second.about.comments);
      const fromOrigin = [...second.cells()].map((cell) => `${cell.x - x},${cell.y - y}`).sort();
      assert.deepEqual([second.population, fromOrigin, second.notices], [9n, listed(first), []], format);
      assert.deepEqual(second.about.comments.slice(1), [`[[ ${script} ]]`]);
    }
  }
});

const STREAM = scripted(
  "PASTET EVERY 17 3 PASTE bo$2bo$3o! -4 -6 PASTET 9 30 PASTEMODE XOR PASTE 3o! 12 -5",
  `#CXRLE Pos=20,20\n${GLIDER}`,
);

/** The cells, counted from their own corner. */
function shapeOf(universe) {
  const { min } = universe.bounds ?? {};
  return [...universe.cells()].map(({ x, y }) => `${x - min.x},${y - min.y}`).sort();
}

test("a copy saved at any generation has the same future, or the save is refused", async () => {
  const sources = {
    stream: STREAM,
    "empty at first": scripted("PASTET 5 20 PASTE 2o$2o! 3 3 XT 7 9", "x = 0, y = 0\n!"),
    torus: scripted("PASTET EVERY 11 4 PASTE 3o$o$bo! 7 -2", "x = 3, y = 1, rule = B3/S23:T18,18\n3o!"),
    triangles: scripted(
      "PASTET 5 22 PASTE 3o$3o! 4 1",
      "#CXRLE Pos=1,0\nx = 3, y = 2, rule = R1,C2,S3-5,B4,NL\n3o$3o!",
    ),
    flashing: scripted(
      "PASTET 6 21 PASTE 3o! 5 1",
      "#CXRLE Pos=-3,2\nx = 3, y = 3, rule = B013/S2\nbo$2bo$3o!",
    ),
    "came late": `#CXRLE Gen=7\n${scripted("PASTET 20 PASTE 2o$2o! 30 0")}`,
  };
  const kept = new Set();
  for (const [name, source] of Object.entries(sources)) {
    for (const generation of [0, 3, 4, 9, 26, 45]) {
      for (const format of ["rle", "macrocell", "life106", "cells", "text"]) {
        const first = await Universe.open(source);
        first.advance(generation);
        let text = "";
        try {
          text = first.save(format);
        } catch (error) {
          assert.equal(error.code, "CANNOT_SAVE");
          assert.ok(format === "text" || (format === "cells" && name === "torus"), `${name} ${format}`);
          continue;
        }
        kept.add(format);
        const second = await Universe.open(text);
        for (const universe of [first, second]) universe.advance(50);
        assert.deepEqual(shapeOf(second), shapeOf(first), `${name}, ${format} at ${generation}`);
      }
    }
  }
  assert.equal(kept.size, 5);
});

test("a copy that 1.1.0 saved keeps its cells, and its later pastes count from the cell that it names", async () => {
  const saved = (generation) => `#CXRLE Pos=20,20 Gen=9
#C Vivarium: this script counts from cell 20,20 of 2 by 2, at generation ${generation}. Past pastes are not made again.
#C [[ PASTEMODE XOR PASTE o! 4 0 PASTET 9 PASTE o! 6 0 PASTET 12 PASTE o! 8 0 ]]
x = 7, y = 1, rule = B/S012345678
o3bobo!`;
  const [early, late] = [await Universe.open(saved(0)), await Universe.open(saved(7))];
  for (const universe of [early, late]) universe.advance(30);
  assert.deepEqual([listed(early), early.notices], [["20,20", "24,20", "26,20", "28,20"], []]);
  assert.deepEqual([listed(late), late.notices.length], [["20,20", "24,20", "26,20"], 1]);
});
