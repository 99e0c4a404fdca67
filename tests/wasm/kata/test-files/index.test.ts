// Each test file runs under its real framework, with a right program and with a wrong one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cases } from "../../../../wasm/kata/index.ts";
import { FRAMEWORKS } from "../../../../wasm/kata/test-files/frameworks.ts";
import { writeTestFile } from "../../../../wasm/kata/test-files/index.ts";
import { vivarium } from "../../../support/command.ts";
import { folderWith } from "../../../support/folder.ts";
import { COUNTS, PROGRAMS } from "../mutants/programs.ts";
import { java, kotlin, php } from "./programs.ts";
import { RUNNERS } from "./runners.ts";

/** How the programs in Python and JavaScript store their hexagons. */
const LAYOUTS = { dead: "odd-rows", wrapped: "leaning-left", infinite: "leaning-right" };

/** The twelve combinations, on a board with edges and on an infinite grid. The wrong program is born too late. */
function everyCombination(file, exported = (source) => source) {
  const programs = PROGRAMS.filter(
    ({ kata, file: name }) => name === file && kata.birth === COUNTS[kata.grid][0].birth,
  );
  return programs.flatMap(({ kata, source }) => {
    const { rule, grid, zombies, colours } = kata;
    if (kata.edges === (zombies === colours ? "wrapped" : "dead")) return [];
    const edges = kata.edges !== "infinite" && !colours ? "any" : kata.edges;
    const wrong = source.replace(/count (==|!==) (\d)(?=:|\) return state)/, "count $1 $2 + 1");
    assert.notEqual(wrong, source);
    const options = { rule, edges, layout: grid === "hex" ? LAYOUTS[kata.edges] : undefined };
    return { file, options, right: exported(source), wrong: exported(wrong) };
  });
}

/** Enough combinations to use each part of a file. */
const someCombinations = (file, write) =>
  [
    ["life", false, "any"],
    ["life", false, "infinite"],
    ["hex", true, "infinite"],
    ["3d", false, "dead"],
    ["3d", true, "infinite"],
  ].map(([grid, zombies, edges]) => {
    const kata = { grid, zombies, edges, ...COUNTS[grid][0] };
    const options = { rule: grid + (zombies ? "+zombies" : ""), edges };
    return { file, options, right: write(kata), wrong: write({ ...kata, birth: [kata.birth[0] + 1] }) };
  });

const exporting = (ending) => (source) => source.replace("export ", "") + ending;
const TRIALS = {
  pytest: everyCombination("life.py"),
  vitest: everyCombination("life.js", exporting("export { nextGeneration };")),
  jest: everyCombination("life.js", exporting("module.exports = { nextGeneration };")),
  java: someCombinations("Life.java", java),
  kotlin: someCombinations("Life.kt", kotlin),
  phpunit: someCombinations("Life.php", php),
};

/** What the first failure says for plain Life when nothing is born with three neighbours. */
const NOT_BORN = `Generation 1 is wrong.

Before:
......
......
..*...
...*..
...*..
......
......

Expected:
......
......
......
..**..
......
......
......

Got:
......
......
......
...*..
......
......
......`;

for (const [framework, trials] of Object.entries(TRIALS)) {
  const skip = !RUNNERS[framework] && `${framework} is not installed`;
  test(`the file for ${framework} passes right programs, and fails wrong ones`, { skip }, async () => {
    const files = {};
    for (const [index, trial] of trials.entries()) {
      // Plain Life comes from the command, and every other file after it is in French.
      const options = { ...trial.options, lang: index % 2 ? "fr" : "en" };
      const tests = index
        ? await writeTestFile(framework, options)
        : vivarium(["cases", "--to", framework]).stdout;
      if (framework === "java") assert.doesNotMatch(tests, /[^\n -~]/);
      for (const kind of ["right", "wrong"]) {
        files[`${kind}${index}/${trial.file}`] = trial[kind];
        files[`${kind}${index}/${FRAMEWORKS[framework].file}`] = tests;
      }
    }
    const folders = trials.flatMap((_, index) => [`right${index}`, `wrong${index}`]);
    const results = RUNNERS[framework](folderWith(files), folders);

    for (const [index, { options }] of trials.entries()) {
      const [right, wrong] = results.slice(2 * index);
      const about = JSON.stringify(options);
      assert.equal(right.length, (await cases(options)).length, about);
      assert.deepEqual(
        right.filter(({ failure }) => failure !== null),
        [],
        about,
      );
      const unborn = wrong.find(({ name }) => /reproduction/i.test(name));
      assert.match(
        unborn.failure ?? "",
        index % 2 ? /Avant\s:.*Attendu\s:.*Obtenu\s:/s : /Before:.*Expected:.*Got:/s,
        about,
      );
    }
    assert.ok(results[1].find(({ name }) => /reproduction/i.test(name)).failure.includes(NOT_BORN));
  });
}

test("a cell outside the picture fails the test, and is listed", { skip: !RUNNERS.pytest }, async () => {
  const root = folderWith({
    "far/life.py": "def next_generation(cells):\n    return {(1000, -7)}",
    "far/test_life.py": await writeTestFile("pytest", { edges: "infinite" }),
  });
  const [[first]] = RUNNERS.pytest(root, ["far"]);
  assert.match(first.failure, /and outside the picture: \[\(1000, -7\)\]/);
});

test("a rule with no cases has no test file", () => {
  const { status, stdout, stderr } = vivarium(["cases", "--rule", "B2/S/C3", "--to", "pytest"]);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /no cases/);
});
