import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { Universe } from "../../../wasm/api/index.ts";
import { originIn } from "../../../wasm/script/origin.ts";
import { MOST_ITEMS, parseScript } from "../../../wasm/script/parse.ts";
import { placeAt } from "../../../wasm/script/waypoints.ts";

const GLIDER = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!";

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

const parse = (script) => parseScript([`[[ ${script} ]]`]);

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

test("a script past its limits is cut, and says so", () => {
  const labels = parse('LABEL 0 0 1 "a" '.repeat(MOST_ITEMS + 1));
  assert.deepEqual([labels.labels.length, labels.skipped], [MOST_ITEMS, ["LABEL"]]);
  const pastes = parse("PASTE o! ".repeat(MOST_ITEMS + 1));
  assert.deepEqual([pastes.pastes.length, pastes.skippedCells], [MOST_ITEMS, ["PASTE"]]);
  assert.equal(parse(`${"X 1 ".repeat(100_000)} PASTE o!`).skippedCells.length, 1);
  assert.ok(parse(`LABEL 0 0 1 "${"a".repeat(5000)}"`).labels[0].text.length <= 1000);
});

const scripted = (script, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;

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
