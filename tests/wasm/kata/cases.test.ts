// The cases, and a program graded on them.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { JSDOM } from "jsdom";
import { Universe } from "../../../wasm/api/index.ts";
import { runProgram } from "../../../wasm/cli/program.ts";
import { gradeCommand as grade } from "../../../wasm/kata/grade.ts";
import { cases } from "../../../wasm/kata/index.ts";
import { ENGLISH, ROOT, vivarium } from "../../support/command.ts";
import { boxOf, COMBINATIONS, HEXAGONS, nextBoard, placesIn } from "./learner.ts";

const CHARACTERS = { alive: "*1234567", zombie: "ZABCDEFG", corpse: "+" };

/** Reads a start, and prints the next generation. */
const learner = (program) => async (start) => {
  const layers = start
    .split(/^z = .*\n/m)
    .filter(Boolean)
    .map((layer) => layer.trim().split("\n"));
  const size = [layers[0][0].length, layers[0].length, layers.length];
  const frame = { low: [0, 0, 0], high: size.map((side) => side - 1) };
  const board = new Map();
  for (const [x, y, z] of placesIn(frame)) {
    const kind = Object.keys(CHARACTERS).find((each) => CHARACTERS[each].includes(layers[z][y][x]));
    if (kind) board.set(`${x},${y},${z}`, { kind, colour: CHARACTERS[kind].indexOf(layers[z][y][x]) });
  }
  const next = nextBoard(board, { ...program, size });
  const box = program.edges === "infinite" ? boxOf(next) : frame;
  let text = "";
  for (const [x, y, z] of placesIn(box)) {
    const cell = next.get(`${x},${y},${z}`);
    if (x === box.low[0] && y === box.low[1]) text += "\n";
    text += (cell ? CHARACTERS[cell.kind][cell.colour] : ".") + (x === box.high[0] ? "\n" : "");
  }
  return { text };
};

for (const rule of COMBINATIONS) {
  test(`the cases of ${rule} are what the engine gives`, async () => {
    const all = await cases({ rule, edges: "infinite" });
    assert.equal(new Set(all.map(({ name }) => name)).size, all.length);
    const shape = (universe) =>
      universe
        .save("rle")
        .split("\n")
        .filter((line) => !/^#|^3D/.test(line))
        .join("");
    for (const { name, start, next } of all) {
      const [before, after] = await Promise.all([start, next].map((text) => Universe.open(text, { rule })));
      before.advance(1);
      assert.equal(shape(before), shape(after), name);
    }
  });

  test(`the cases of ${rule} pass right programs, and catch and name each bug`, async () => {
    const outgrows = (await cases({ rule })).some(
      ({ nextByEdges }) => nextByEdges?.infinite !== nextByEdges?.dead,
    );
    for (const edges of ["dead", "wrapped", "infinite"]) {
      const program = learner({
        rule,
        edges,
        hexagons: edges === "dead" ? "oddRows" : "right",
        kataCounts: edges === "wrapped",
      });
      const result = await grade(program, { rule });
      const shown = edges === "infinite" && !outgrows ? null : edges;
      assert.deepEqual([result.verdict, result.edges], ["right", shown], result.messages.en);
      assert.equal(
        (await grade(program, { rule, edges: "infinite" })).verdict,
        edges === "infinite" ? "right" : "wrong",
      );
    }
    const bugs = [
      "other-counts",
      "counts-itself",
      "in-place",
      "missing-neighbours",
      "frozen-border",
      "negative-index",
    ];
    if (!rule.includes("+"))
      bugs.push("unchanged", "shared-rows", "count-not-reset", "counts-twice", "spills-over", "skips-first");
    if (rule.includes("zombies")) bugs.push("mortal-zombies", "forgets-corpses");
    if (rule.includes("colours")) bugs.push("recolours-survivors", "never-neutral");
    for (const bug of bugs) {
      const { verdict, diagnosis, messages } = await grade(learner({ rule, edges: "dead", bug }), { rule });
      assert.deepEqual([verdict, diagnosis], ["wrong", bug], messages.en);
    }
  });
}

test("hexagons get the cases of the counts and the layout that the program follows", async () => {
  for (const [kataCounts, rule, first] of [
    [false, "B2/S34H", 2],
    [true, "B3/S23H", 1],
  ]) {
    for (const hexagons of Object.keys(HEXAGONS)) {
      const result = await grade(learner({ rule: "hex", edges: "dead", hexagons, kataCounts }), {
        rule: "hex",
      });
      assert.deepEqual([result.verdict, result.rule], ["right", rule]);
      assert.match(result.cases[1].name.en, new RegExp(`^underpopulation: a live cell with ${first} `));
      // Under the program's own layout, some cell of each named case has as many neighbours as the name says.
      for (const { name, start } of result.cases.filter(({ name }) => /a live cell with/.test(name.en))) {
        const cells = start
          .split("\n")
          .flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? [[x, y]] : [])));
        const touches = ([x, y], [dx, dy]) =>
          Math.max(Math.abs(dx), Math.abs(dy)) === 1 && (!dx || !dy || HEXAGONS[hexagons](dx, dy, x, y));
        const counts = cells.map(
          ([x, y]) => cells.filter(([a, b]) => touches([x, y], [a - x, b - y])).length,
        );
        assert.equal(Math.max(...counts), Number(/\d/.exec(name.en)), `${hexagons} ${name.en}`);
      }
    }
  }
  assert.match(vivarium(["cases", "--rule", "hex"]).stdout, /^Rule: B2\/S34H\n/);
});

test("an infinite grid that is printed through a fixed frame is told so", async () => {
  const { verdict, diagnosis, summary } = await grade(learner({ rule: "life", edges: "dead" }), {
    edges: "infinite",
  });
  assert.deepEqual([verdict, diagnosis], ["wrong", "fixed-window"]);
  assert.match(summary.en, /If its grid is infinite, let the frame grow/);
});

test("a program whose arrays hold no more than the cases is right, and is told what was not tested", async () => {
  const program = learner({ rule: "life", edges: "dead" });
  const small = (start) =>
    start.length > 300 ? { failure: { message: { en: "overflow" } } } : program(start);
  const { verdict, summary } = await grade(small, {});
  assert.equal(verdict, "right");
  assert.match(summary.en, /not every neighbourhood was tested/);
});

test("a program that prints its columns as rows", async () => {
  const swapped = async (start) => {
    const rows = (await learner({ rule: "life", edges: "dead" })(start)).text.trim().split("\n");
    return { text: [...rows[0]].map((_, x) => rows.map((row) => row[x]).join("")).join("\n") };
  };
  assert.equal((await grade(swapped, {})).diagnosis, "swapped-axes");
});

test("a case has a birth beyond its frame wherever the rule allows one", async () => {
  const outgrows = async (rule) =>
    (await cases({ rule })).some(({ nextByEdges }) => nextByEdges?.infinite !== nextByEdges?.dead);
  for (const rule of ["life", "B36/S23", "B2/S", "B3/S", "B2/S34H", "3d"])
    assert.ok(await outgrows(rule), rule);
  for (const rule of ["B4/S23", "B3/S23H"]) assert.ok(!(await outgrows(rule)), rule);
});

/** Under a square rule, prints the live cells in some style. Those of an infinite grid may be at -1. */
const printing =
  (write, edges, births = [3]) =>
  async (start) => {
    const rows = start.trim().split("\n");
    const wrap = (place, { length }) => (edges === "wrapped" ? (place + length) % length : place);
    const at = (x, y) => Number(rows[wrap(y, rows)]?.[wrap(x, rows[0])] === "*");
    const room = Number(edges === "infinite");
    const cells = [];
    for (let y = -room; y < rows.length + room; y++) {
      for (let x = -room; x < rows[0].length + room; x++) {
        const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => at(x + dx, y + dy)));
        const count = around.reduce((sum, cell) => sum + cell) - at(x, y);
        if ((at(x, y) ? [2, 3] : births).includes(count)) cells.push([x + 0, y + 0]);
      }
    }
    return { text: write(cells) };
  };

function drawing(cells, { margin = 0, keepsCorner = false, dead = "." }) {
  const [xs, ys] = [0, 1].map((axis) => {
    const all = cells.map((cell) => cell[axis]);
    const low = Math.min(...all, keepsCorner ? 0 : Infinity) - margin;
    return Array.from({ length: Math.max(...all) + margin - low + 1 }, (_, index) => low + index);
  });
  const isAlive = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
  return ys.map((y) => xs.map((x) => (isAlive(x, y) ? "*" : dead)).join("")).join("\n");
}

const FRAMELESS = {
  "lists its cells": (cells) => `[${cells.map(([x, y]) => `(${x}, ${y})`).join(", ")}]`,
  "lists rows before columns": (cells) => `[${cells.map(([x, y]) => `(${y}, ${x})`).join(", ")}]`,
  "trims its rows": (cells) => drawing(cells, { keepsCorner: true }).replace(/(?<=.)\.+$/gm, ""),
  "trims its rows of blanks": (cells) =>
    drawing(cells, { keepsCorner: true, dead: " " }).replace(/ +$/gm, ""),
  "crops its grid": (cells) => drawing(cells, {}),
  "crops its grid with a margin": (cells) => drawing(cells, { margin: 1 }),
};

for (const [style, write] of Object.entries(FRAMELESS)) {
  test(`a program that ${style} is told its own edges`, async () => {
    for (const kind of ["dead", "infinite", "wrapped"]) {
      for (const options of [{}, { edges: kind }]) {
        const { verdict, edges, messages } = await grade(printing(write, kind), options);
        assert.deepEqual([verdict, edges], ["right", kind], messages.en);
        assert.equal((await grade(printing(write, kind, [3, 6]), options)).verdict, "wrong");
      }
    }
    assert.equal((await grade(printing(write, "dead"), { edges: "infinite" })).verdict, "wrong");
  });
}

test("no grid is called infinite under a rule that allows no birth beyond a frame", async () => {
  const program = printing(FRAMELESS["lists its cells"], "dead", [4]);
  const { verdict, edges, summary } = await grade(program, { rule: "B4/S23" });
  assert.deepEqual([verdict, edges], ["right", null]);
  assert.match(summary.en, /do not tell an infinite grid from dead edges\./);
});

test("red to green: printing nothing passes no case, and an empty board the first", async () => {
  const passed = async (run) => (await grade(run, {})).cases.map(({ verdict }) => verdict === "right");
  assert.ok(!(await passed(async () => ({ text: "" }))).includes(true));
  const some = await passed(async (start) => ({ text: start.replaceAll("*", ".") }));
  assert.deepEqual(some.slice(0, 3), [true, true, false]);
});

test("the cases as text, JSON and Gherkin", () => {
  assert.match(
    vivarium(["cases"]).stdout,
    /^Rule: B3\/S23\n.*\n# 1\. underpopulation.*a still life.*an oscillator.*a glider.*with wrapped edges/s,
  );
  const [first] = JSON.parse(vivarium(["cases", "--to", "json", "--rule", "3d"]).stdout);
  assert.deepEqual(Object.keys(first), ["name", "rule", "start", "next"]);
  assert.match(
    vivarium(["cases", "--to", "gherkin", "--lang", "fr"]).stdout,
    /^# language: fr\nFonctionnalité.*Scénario: sous-population/s,
  );
  assert.equal(vivarium(["cases", "--rule", "Brian's Brain"]).status, 1);
});

const python = { skip: spawnSync("python3", ["--version"]).status !== 0 && "needs Python" };
const solution = (bug = "") => `python3 "${ROOT}tests/wasm/kata/programs/life.py" ${bug}`;

test("a real program, right and buggy", python, () => {
  const right = vivarium(["check", "--exec", solution()]);
  assert.equal(right.status, 0, right.stdout);
  assert.match(right.stdout, /✓ a glider.*cases pass.*dead edges/s);

  const wrong = vivarium(["check", "--exec", solution("negative-index"), "--to", "junit"]);
  const report = new JSDOM(wrong.stdout, { contentType: "text/xml" }).window.document;
  const failures = [...report.querySelectorAll("testcase > failure")];
  assert.equal(wrong.status, 1);
  assert.equal(report.documentElement.getAttribute("failures"), String(failures.length));
  assert.equal(failures[0].getAttribute("type"), "negative-index");
  assert.match(failures[0].textContent, /Start +Expected +Got/);
});

test("a crash fails the case with the program's own words", python, async () => {
  const { failure } = await runProgram(solution("crash"), "..\n..\n", 30);
  assert.match(failure.message.en, /exit status 1.*IndexError/s);
});

test("a program that hangs, floods or leaves a child is ended whole", {
  skip: process.platform === "win32",
}, async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "vivarium-kata-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "pid");
  for (const [ending, seconds, words] of [
    ["wait", 1, /did not finish in 1 s/],
    ["yes", 30, /more than 1 MiB/],
    ["echo done", 30, /^done/],
  ]) {
    const output = await runProgram(`sleep 60 & echo $! > "${file}"; ${ending}`, "", seconds);
    assert.match(output.text ?? output.failure.message.en, words);
    await setTimeout(100);
    const state = spawnSync("ps", ["-o", "stat=", "-p", readFileSync(file, "utf8").trim()], {
      encoding: "utf8",
    }).stdout;
    assert.match(state, /^\s*(Z.*)?\s*$/, ending);
  }
});

test("a verdict as JSON, and as grids that are coloured unless NO_COLOR is set", () => {
  const text = ".....\n.***.\n.....\n\n..*..\n.....\n..*..\n";
  const { message, ...verdict } = JSON.parse(vivarium(["check", "--to", "json"], text).stdout);
  const mistake = { grid: 2, row: 2, column: 3, expected: 1, got: 0, neighbours: 2 };
  assert.deepEqual(verdict, { verdict: "wrong", rule: "B3/S23", edges: null, diagnosis: null, mistake });
  const printed = (settings) =>
    vivarium(["check"], text, { ...ENGLISH, NO_COLOR: "", FORCE_COLOR: "1", ...settings }).stdout;
  assert.ok(printed({}).startsWith(message) && printed({}).includes("\x1b["));
  assert.match(printed({ NO_COLOR: "1" }), /\. \.\[\*\]\. \. +\. \.\[\.\]\. \./);
});
