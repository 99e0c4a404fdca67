// What the manual of 1.2.0 adds to the API and to the command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { assertFields, contentIn, contentOf, printed, put, R_PENTOMINO } from "../1.1.0/common.ts";
import { GLIDER, project, Universe, vivarium } from "../package.ts";

const GLIDER_RANGE = { min: "B3aijn/S2ae3jnr", max: "B2ikn34-r5-n678/S0234-k5678" };

const run = (program: string, argument: string) =>
  spawnSync(program, [argument], { cwd: project, encoding: "utf8" });
const hasPython = run("python3", "--version").status === 0;
const hasPytest = run("pytest", "--version").status === 0;

/** Life between dead edges, in which a cell survives with two or with `most` neighbours. */
const inJavaScript = (most: number, name = "nextGeneration") => `export function ${name}(board) {
  return board.map((row, y) => row.map((cell, x) => {
    let count = -cell;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) count += board[y + dy]?.[x + dx] ?? 0;
    return count === 3 || (cell === 1 && count >= 2 && count <= ${most});
  }).map(Number));
}`;
const inPython = (most: number) => `def next_generation(board):
    def after(x, y):
        count = sum(sum(row[max(x - 1, 0):x + 2]) for row in board[max(y - 1, 0):y + 2]) - board[y][x]
        return int(count == 3 or (board[y][x] == 1 and 2 <= count <= ${most}))
    return [[after(x, y) for x in range(len(row))] for y, row in enumerate(board)]
`;

test("threads and --threads change no result", async () => {
  const results = [];
  for (const threads of [1, 2]) {
    const universe = await Universe.open(R_PENTOMINO, { threads });
    universe.advance(1103);
    const rle = printed(["run", "-g", "1103", "--threads", `${threads}`, "--to", "rle"], R_PENTOMINO);
    results.push(contentOf(universe), await contentIn(rle));
  }
  assert.equal(results[0].population, "116");
  for (const result of results.slice(1)) assert.deepEqual(result, results[0]);
  assert.equal(vivarium(["run", "--threads", "many"], GLIDER).status, 2);
});

test("ruleRange() gives the least and the greatest rule of a pattern that repeats", async () => {
  assertFields((await Universe.open(GLIDER)).ruleRange(), GLIDER_RANGE);
  assert.equal((await Universe.open(R_PENTOMINO)).ruleRange(), null);
  assert.equal((await Universe.open("2o$2o!", { rule: "23/3/3" })).ruleRange(), null);
});

test("vivarium identify --to json describes a pattern that repeats, and no other", () => {
  const identified = (pattern: string) => JSON.parse(printed(["identify", "--to", "json"], pattern));
  const glider = identified(GLIDER);
  assertFields(glider, {
    kind: "settles",
    period: 4,
    objectKind: "spaceship",
    speed: "c/4",
    apgcode: "xq4_153",
  });
  assertFields(glider.ruleRange, GLIDER_RANGE);
  assertFields(identified(R_PENTOMINO), { objectKind: null, speed: null, apgcode: null, ruleRange: null });
});

test("vivarium run --to svg prints the picture that save gives", async () => {
  const universe = await Universe.open(GLIDER);
  const before = universe.save("svg");
  universe.advance(1);
  const svg = printed(["run", "--to", "svg"], GLIDER).trim();
  assert.match(svg, /<svg[^>]* xmlns="http:\/\/www\.w3\.org\/2000\/svg".*<\/svg>$/s);
  assert.equal(svg, universe.save("svg").trim());
  assert.notEqual(svg, before.trim());
  assert.equal(vivarium(["run", "--all", "--to", "svg"], GLIDER).status, 2);
});

test("vivarium cases --to pytest prints tests of next_generation, from life.py", () => {
  const file = printed(["cases", "--to", "pytest"]);
  assert.match(file, /^from life import next_generation$/m);
  assert.match(file, /^def test_/m);
});

test("under pytest, those tests pass a right program and fail a wrong one", { skip: !hasPytest }, () => {
  const file = printed(["cases", "--to", "pytest"]);
  for (const [folder, most, expected] of [
    ["right", 3, 0],
    ["wrong", 4, 1],
  ]) {
    put({ [`${folder}/test_life.py`]: file, [`${folder}/life.py`]: inPython(most) });
    const { status, stdout } = run("pytest", folder);
    assert.equal(status, expected, stdout);
  }
});

function called(target: string) {
  const { status, stdout } = vivarium(["check", "--call", target, "--to", "json"]);
  const { verdict, cases } = JSON.parse(stdout);
  return [status, verdict, cases.some((each) => each.verdict === "wrong")];
}

test("vivarium check --call judges a JavaScript function, by its usual name or a given one", () => {
  put({ "life.js": inJavaScript(3), "crowded.mjs": inJavaScript(4, "tick") });
  assert.deepEqual(called("life.js"), [0, "right", false]);
  assert.deepEqual(called("crowded.mjs:tick"), [1, "wrong", true]);
  assert.equal(vivarium(["check", "--call", "missing.js"]).status, 2);
});

test("vivarium check --call judges a Python function", { skip: !hasPython }, () => {
  put({ "life.py": inPython(3), "crowded.py": inPython(4) });
  assert.deepEqual(called("life.py"), [0, "right", false]);
  assert.deepEqual(called("crowded.py"), [1, "wrong", true]);
});
