import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { MOST_ITEMS } from "../../../wasm/script/parse.ts";
import { afterLife } from "../../support/cells.ts";
import { vivarium } from "../../support/command.ts";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

const scripted = (script, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;
const listed = (universe) => [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort();
const cellsOf = async (text) => listed(await Universe.open(text));

test("pastes are in the grid's own coordinates, wherever the pattern is", async () => {
  const pastedOn = async (pattern) => {
    const own = await cellsOf(pattern);
    return (await cellsOf(scripted("PASTE o! 5 1", pattern))).filter((cell) => !own.includes(cell));
  };
  const patterns = [
    "x = 3, y = 3\n2$2bo!",
    "2$2bo!",
    "#CXRLE Pos=-20,7\nx = 3, y = 3\n2$2bo!",
    "#P 20 20\nx = 3, y = 3\n2$2bo!",
    "x = 3, y = 3, rule = B3/S23:T40,40\no!",
  ];
  for (const pattern of patterns) assert.deepEqual(await pastedOn(pattern), ["5,1"], pattern);
  assert.deepEqual(await cellsOf("o!\n[[ PASTE o! 5 1 ]]"), ["0,0", "5,1"]);
});

test("COPY replaces the whole box of a paste, however it is turned", async () => {
  const square = "#CXRLE Pos=-3,-3\nx = 7, y = 7\n7o$7o$7o$7o$7o$7o$7o!";
  const emptied = async (paste) => {
    const left = await cellsOf(scripted(`PASTEMODE COPY ${paste}`, square));
    return (await cellsOf(square)).filter((cell) => !left.includes(cell));
  };
  assert.deepEqual(await emptied("PASTE bob!"), ["0,0", "2,0"]);
  assert.deepEqual(await emptied("PASTE 2b$2b! 1 1"), ["1,1", "1,2", "2,1", "2,2"]);
  assert.deepEqual(await emptied("PASTE $o!"), ["0,0"]);
  assert.deepEqual(await emptied("PASTE o2b! 0 0 RCW"), ["0,1", "0,2"]);
  assert.deepEqual(await emptied("RLE gap o2b! 1 0 PASTE gap 0 1 FLIPX"), ["-2,1", "-3,1"]);
});

test("what a paste puts beyond an edge is dropped, on every bounded grid", async () => {
  for (const edges of ["T10,10", "P10,10", "K10*,10", "C10,10", "S10", "T10,0"]) {
    const pattern = `#CXRLE Pos=-5,0\nx = 1, y = 1, rule = B3/S23:${edges}\no!`;
    const cells = await cellsOf(
      scripted("PASTE 4o! 3 2 PASTE o! 40 0 PASTEMODE COPY PASTE 3b! 4 0", pattern),
    );
    assert.deepEqual(cells, ["-5,0", "3,2", "4,2"], edges);
  }
});

const pasted = (script) => cellsOf(scripted(script, "x = 0, y = 0\n!"));

test("pastes can be named, wrapped, turned and combined", async () => {
  assert.deepEqual(await pasted("RLE hook 2o$\n#C o! PASTE hook 4 0 PASTE hook"), [
    "0,0",
    "0,1",
    "1,0",
    "4,0",
    "4,1",
    "5,0",
  ]);
  const turns = {
    FLIPX: "-2,1",
    FLIPY: "2,-1",
    FLIP: "-2,-1",
    RCW: "-1,2",
    RCCW: "1,-2",
    SWAPXY: "1,2",
    SWAPXYFLIP: "-1,-2",
  };
  for (const [turn, cell] of Object.entries(turns))
    assert.deepEqual(await pasted(`PASTE $2bo! 0 0 ${turn}`), [cell], turn);
  assert.deepEqual(await pasted("PASTE 3o! PASTEMODE XOR PASTE o! 1 0"), ["0,0", "2,0"]);
  assert.deepEqual(await pasted("PASTE 3o! PASTEMODE COPY PASTE obo!"), ["0,0", "2,0"]);
  const history = await Universe.open(scripted("PASTE D! 4 4", "x = 1, y = 1, rule = LifeHistory\nA!"));
  assert.equal(history.get({ x: 4, y: 4 }), 4);
});

test("a paste that is not made always gives one warning, and the view's commands none", async () => {
  const scripts = [
    "PASTET 5 unknown PASTE o! 9 9",
    "RECIPE none 0 PASTET 0 none PASTE o! 9 9",
    "PASTE o! 9 9 XT 4",
    "PASTE o! 9 9 YT 4 -1",
    "YT 4 1",
    "XOFFSET 4",
    "yoffset -4",
    "PASTE RANDCELLS 4 4",
    "PASTE unknown 9 9",
    "PASTE C! 9 9",
    "PASTEMODE NAND PASTE o! 9 9",
    "PASTE o! [4] 9 9",
    "PASTE 9999999o! 9 9",
    "PASTET EVERY 0 PASTE o! 9 9",
    "RANDOMIZE",
  ];
  for (const script of scripts) {
    const { population, notices } = await Universe.open(scripted(`${script} ANGLE 4`));
    assert.equal(population, 5n, script);
    assert.match(
      notices.join("\n"),
      /^Skipped in the LifeViewer script: .* cells may be wrong[^\n]*$/,
      script,
    );
  }
  assert.deepEqual((await Universe.open(scripted("THUMBNAIL ZOOM 4 PASTE o! 9 9"))).notices, []);
  const late = await Universe.open(`#CXRLE Gen=7\n${scripted("PASTE o! 9 9")}`);
  assert.deepEqual([late.population, late.notices.length], [5n, 1]);
});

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

const STREAM = scripted(
  "PASTET EVERY 17 3 PASTE bo$2bo$3o! -4 -6 PASTET 9 30 PASTEMODE XOR PASTE 3o! 12 -5",
  `#CXRLE Pos=20,20\n${GLIDER}`,
);

function streamAt(generation) {
  let cells = new Set(["21,20", "22,21", "20,22", "21,22", "22,22"]);
  for (let now = 1; now <= generation; now++) {
    cells = new Set(afterLife([...cells], 1));
    if (now % 17 === 3) for (const cell of ["-3,-6", "-2,-5", "-4,-4", "-3,-4", "-2,-4"]) cells.add(cell);
    if (now === 9 || now === 39)
      for (const cell of ["12,-5", "13,-5", "14,-5"]) if (!cells.delete(cell)) cells.add(cell);
  }
  return [...cells].sort();
}

const command = (input, ...options) => vivarium(["run", ...options], input);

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
