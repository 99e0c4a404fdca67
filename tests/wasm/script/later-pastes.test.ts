import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { MOST_ITEMS } from "../../../wasm/script/parse.ts";
import { CLI, ENGLISH } from "../../support/command.ts";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
const scripted = (script, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;
const listed = (universe) => [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort();

/** Under this rule nothing is born and nothing dies, so the cells are those pasted so far. */
const FROZEN = "x = 0, y = 0, rule = B/S012345678\n!";

/** Each cell that a script has pasted by a generation, and when it came. */
async function arrivals(script, generations) {
  const universe = await Universe.open(scripted(script, FROZEN));
  assert.deepEqual(universe.notices, [], script);
  const seen = {};
  for (let now = 0; now <= generations; now++, universe.advance())
    for (const cell of listed(universe)) seen[cell] ??= now;
  return seen;
}

test("recipes, salvos and drifting pastes come where and when LifeViewer makes them", async () => {
  const toggled = await Universe.open(
    scripted("RECIPE pair 2 3 PASTEMODE XOR PASTET 1 pair 4 pair PASTE o!", FROZEN),
  );
  const changes = [];
  for (let was = 0n; toggled.generation < 30n; was = toggled.population) {
    toggled.advance();
    if (toggled.population !== was) changes.push(Number(toggled.generation));
  }
  assert.deepEqual([changes, toggled.notices], [[1, 3, 6, 10, 12, 15], []]);
  assert.deepEqual(await arrivals("PASTET 2 PASTE o! 1 1 XT 3 4 -9 1 PASTE o! 0 5 YT 2 2", 20), {
    "1,1": 2,
    "4,1": 6,
    "-5,1": 7,
    "0,5": 7,
    "0,7": 9,
  });
  assert.deepEqual(await arrivals("PASTET EVERY 3 2 8 PASTEDELTA 2 -1 PASTE o!", 20), {
    "0,0": 2,
    "2,-1": 5,
    "4,-2": 8,
  });
});

test("a recipe may be far longer than the limit on pastes", async () => {
  const universe = await Universe.open(
    scripted(`RECIPE long ${"2 ".repeat(3 * MOST_ITEMS)} PASTEMODE XOR PASTET 0 long PASTE o!`, FROZEN),
  );
  universe.advance(6 * MOST_ITEMS - 1);
  const before = universe.population;
  universe.advance(10n ** 30n);
  assert.deepEqual([before, universe.population, universe.notices], [0n, 1n, []]);
});

/** Life on a set of "x,y", with no part of the engine. */
function nextOf(cells) {
  const counts = new Map();
  for (const cell of cells) {
    const [x, y] = cell.split(",").map(Number);
    for (const near of [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => `${x + dx},${y + dy}`)))
      counts.set(near, (counts.get(near) ?? 0) + Number(near !== cell));
  }
  return new Set([...counts].filter(([at, n]) => n === 3 || (n === 2 && cells.has(at))).map(([at]) => at));
}

const STREAM = scripted(
  "PASTET EVERY 17 3 PASTE bo$2bo$3o! -4 -6 PASTET 9 30 PASTEMODE XOR PASTE 3o! 12 -5",
  `#CXRLE Pos=20,20\n${GLIDER}`,
);

function streamAt(generation) {
  let cells = new Set(["21,20", "22,21", "20,22", "21,22", "22,22"]);
  for (let now = 1; now <= generation; now++) {
    cells = nextOf(cells);
    if (now % 17 === 3) for (const cell of ["-3,-6", "-2,-5", "-4,-4", "-3,-4", "-2,-4"]) cells.add(cell);
    if (now === 9 || now === 39)
      for (const cell of ["12,-5", "13,-5", "14,-5"]) if (!cells.delete(cell)) cells.add(cell);
  }
  return [...cells].sort();
}

const command = (input, ...options) =>
  spawnSync(process.execPath, [CLI, "run", ...options], { input, env: ENGLISH, encoding: "utf8" });

test("the API and the command make later pastes", async () => {
  const [stepped, run] = [await Universe.open(STREAM), await Universe.open(STREAM)];
  const clone = stepped.clone();
  for (let now = 0; now < 60; now++) stepped.advance();
  clone.advance(60);
  await run.run(60);
  const printed = command(STREAM, "--generations", "60", "--to", "rle");
  assert.equal(printed.stderr, "");
  for (const universe of [stepped, clone, run, await Universe.open(printed.stdout)])
    assert.deepEqual([listed(universe), universe.notices], [streamAt(60), []]);
});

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

test("the command shows a pattern with pastes to come, and refuses to save it as text", () => {
  const shown = command(STREAM, "--generations", "4");
  assert.deepEqual([shown.status, shown.stdout.split("*").length - 1], [0, streamAt(4).length]);
  assert.match(shown.stderr, /adds cells later/);
  const saved = command(STREAM, "--generations", "4", "--to", "text");
  assert.deepEqual([saved.status > 0, saved.stdout], [true, ""]);
  assert.match(saved.stderr, /generation 9.*RLE/);
});

test("setting the generation neither repeats a paste nor skips one", async () => {
  for (const count of [0, 1000]) {
    const universe = await Universe.open(STREAM);
    universe.advance(10);
    universe.generation = count;
    const reopened = await Universe.open(universe.save("rle"));
    for (const one of [universe, reopened]) one.advance(50);
    assert.deepEqual([listed(universe), listed(reopened)], [streamAt(60), streamAt(60)]);
  }
});

test("a part of a pattern runs without its pastes, and a whole one is no still life while they are to come", async () => {
  const whole = await Universe.open(scripted("PASTET 5 PASTE 3o! 9 9", "2o$2o!"));
  const part = whole.copy(whole.bounds);
  assert.deepEqual([whole.identify().kind, part.identify().kind], ["unknown", "still life"]);
  const reopened = await Universe.open(part.save("rle"));
  for (const universe of [whole, part, reopened]) universe.advance(6);
  assert.deepEqual([whole.population, part.population, reopened.population], [7n, 4n, 4n]);
  assert.equal(whole.identify().kind, "oscillator");
});

test("an endless run of endless pastes can be stopped, and pastes go on past 2^53", async () => {
  const endless = await Universe.open(scripted("PASTET EVERY 1 PASTE 2o$2o! 9 -9"));
  const stop = new AbortController();
  await assert.rejects(endless.run(10n ** 30n, { signal: stop.signal, onProgress: () => stop.abort() }));
  assert.equal(endless.population, 9n);
  const rare = await Universe.open(scripted("PASTET EVERY 999999999999999 PASTEDELTA 2 0 PASTE o!", FROZEN));
  rare.advance(20n * 999999999999999n);
  assert.deepEqual([rare.population, rare.bounds.max.x], [21n, 40n]);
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
