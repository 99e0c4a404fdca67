import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Universe } from "../../../wasm/api/index.ts";
import { originIn } from "../../../wasm/script/origin.ts";
import { MOST_ITEMS, parseScript } from "../../../wasm/script/parse.ts";
import { placeAt } from "../../../wasm/script/waypoints.ts";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";
const scripted = (script, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;
const parse = (script) => parseScript([`[[ ${script} ]]`]);
const listed = (universe) => [...universe.cells()].map(({ x, y }) => `${x},${y}`).sort();
const cellsOf = async (text) => listed(await Universe.open(text));
const pasted = (script) => cellsOf(scripted(script, "x = 0, y = 0\n!"));

test("commands come in any case, over several lines, with fractions, and only between brackets", () => {
  const script = parseScript([
    'A 5" gun, zoom 3 [[ autostart Zoom -4',
    "TRACKLOOP 4 -1/4 .25 ]] STOP 9",
    "[[ GPS 5 STEP 2 ]]",
  ]);
  assert.deepEqual(
    [
      script.autostart,
      script.waypoints[0].zoom,
      script.loop,
      script.track,
      script.stop,
      script.speed,
      script.skipped,
    ],
    [true, -2, 4, [-0.25, 0.25], undefined, 10, []],
  );
  assert.equal(parseScript(["See [[Glider]] on the wiki"]), null);
});

test("labels take the looks that come before them, and their text is never a command", () => {
  const { labels, skipped, loop } = parse(
    'LABEL 1 2 4 "a ]] LOOP 3\\nb" LABELSIZE 30 COLOUR LABEL Red LABELT 5 9 2 LABEL -1 0 -2 “say \\"b\\"”',
  );
  assert.deepEqual(labels, [
    { x: 1, y: 2, pitch: 4, text: "a ]] LOOP 3\nb", size: 18, alpha: 1 },
    { x: -1, y: 0, pitch: 0.5, text: 'say "b"', size: 30, alpha: 1, colour: "Red", shown: [5, 9, 2] },
  ]);
  assert.deepEqual([skipped, loop], [[], undefined]);
});

test("what is not obeyed is listed, and does not disturb the rest", () => {
  const script = parse(
    'THUMBNAIL TITLE "t" ANGLE 30 X 4 STARS OFF LOOP -3 THEME Nonesuch KILLGLIDERS POI X 99 ZOOM 2',
  );
  assert.deepEqual(script.skipped, ["THUMBNAIL", "TITLE", "ANGLE", "STARS", "LOOP", "THEME", "POI"]);
  assert.deepEqual(script.skippedCells, ["KILLGLIDERS"]);
  assert.deepEqual(script.waypoints, [{ generation: 0, seconds: 0, x: 4 }]);
});

test("the view goes from waypoint to waypoint, by generations and by seconds", () => {
  const script = parse('ZOOM 4 "one" T 10 X 20 "two" PAUSE 2 ZOOM 16 T 20 Y -10 ""');
  const at = (now, waited = 0, still = false) => {
    const { x, y, zoom, caption } = placeAt(script, { x: 0, y: 0, zoom: 0 }, now, waited, still);
    return [x, y, 2 ** zoom, caption];
  };
  assert.deepEqual(
    [at(0), at(5), at(10), at(10, 1), at(10, 2), at(15), at(99), at(5, 0, true)],
    [
      [0, 0, 4, "one"],
      [10, 0, 4, "two"],
      [20, 0, 4, "two"],
      [20, 0, 8, "two"],
      [20, 0, 16, "two"],
      [20, -5, 16, ""],
      [20, -10, 16, ""],
      [0, 0, 4, "two"],
    ],
  );
});

test("plain words are not commands, and real commands are listed in any case", () => {
  const prose = parse("see the wiki for the title and width of this loop, or stop by LABELALIGN LEFT");
  assert.deepEqual([prose.skipped, prose.skippedCells, prose.speed], [["LABELALIGN"], [], undefined]);
  assert.deepEqual(parse("NOTE that I found a P46 GUN (see RLE2) ZOOM 4 NEWCOMMAND 3 OTHER").skipped, [
    "NEWCOMMAND",
    "OTHER",
  ]);
  const lower = parse("thumbnail width 600 killgliders");
  assert.deepEqual([lower.skipped, lower.skippedCells], [["THUMBNAIL", "WIDTH"], ["KILLGLIDERS"]]);
});

test("a theme goes by its number or its name", () => {
  assert.deepEqual(parse("THEME 6").colours, { background: "#fff", alive: "#000" });
  for (const [number, name] of ["Mono", "Blues", "Fire", "Poison", "Yellow", "Gray", "Inverse"].entries())
    assert.deepEqual(parse(`THEME ${number}`), parse(`THEME ${name}`));
  assert.deepEqual([parse("THEME 2").skipped, parse("THEME 99").skipped], [[], ["THEME"]]);
});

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

test("a script past its limits is cut, and says so", () => {
  const labels = parse('LABEL 0 0 1 "a" '.repeat(MOST_ITEMS + 1));
  assert.deepEqual([labels.labels.length, labels.skipped], [MOST_ITEMS, ["LABEL"]]);
  const pastes = parse("PASTE o! ".repeat(MOST_ITEMS + 1));
  assert.deepEqual([pastes.pastes.length, pastes.skippedCells], [MOST_ITEMS, ["PASTE"]]);
  assert.equal(parse(`${"X 1 ".repeat(100_000)} PASTE o!`).skippedCells.length, 1);
  assert.ok(parse(`LABEL 0 0 1 "${"a".repeat(5000)}"`).labels[0].text.length <= 1000);
});

test("any script opens, with finite numbers, and reopens with the same cells", async () => {
  const commands =
    "AUTOSTART STOP LOOP STARTFROM GPS STEP ZOOM X Y AUTOFIT TRACK TRACKLOOP T PAUSE LABEL LABELSIZE LABELALPHA LABELT LABELTRACK GRID GRIDMAJOR THEME COLOR ALIVE RLE PASTE PASTET PASTEMODE PASTEDELTA RECIPE XT YT COPY EVERY XOR RCW POI OFF [[ ]] constructor __proto__";
  const values = fc.oneof(
    fc.integer({ min: -9, max: 40 }).map(String),
    fc.constantFrom(
      "1/0",
      "0/0",
      "-1/3",
      "+5",
      "999999999999999",
      "9".repeat(400),
      '"a"',
      '"',
      "o!",
      "3o$b",
      "99999o!",
      "g",
      "#00ff00",
      "\n#C",
    ),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  );
  const command = fc.tuple(fc.constantFrom(...commands.split(" ")), fc.array(values, { maxLength: 4 }));
  const scripts = fc.array(command, { maxLength: 25, size: "max" }).map((all) => all.flat(2).join(" "));
  const holds = async (text) => {
    const first = await Universe.open(scripted(text));
    const script = parseScript(first.about.comments);
    JSON.stringify(script, (key, value) => {
      assert.ok(typeof value !== "number" || Number.isFinite(value) || key === "last", key);
      return value;
    });
    for (const now of [0, 7, 1e15]) {
      const { x, y, zoom } = placeAt(script, { x: 0, y: 0, zoom: 0 }, now, 1);
      assert.ok(Number.isFinite(x + y + zoom));
    }
    first.advance(3);
    const second = await Universe.open(first.save("macrocell"));
    assert.deepEqual([second.population, second.bounds], [first.population, first.bounds]);
    assert.ok(first.notices.length <= 1);
    for (const universe of [first, second]) universe.dispose();
  };
  await fc.assert(fc.asyncProperty(scripts, holds), { seed: 16, numRuns: 600 });
});

test("the view counts from a pattern with no header where a bounded grid has centred it", async () => {
  const universe = await Universe.open(scripted("X 1", "5o$o$o!"), { rule: "B3/S23:T40,40" });
  const { left, top, width, height } = originIn(universe.about.comments);
  assert.deepEqual([left, top, width, height], [universe.bounds.min.x, universe.bounds.min.y, 5n, 3n]);
});
