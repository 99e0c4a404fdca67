// `vivarium check` on programs that it runs, and on programs that are piped to it.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { CLI, ENGLISH, vivarium } from "../../support/command.ts";
import { folderWith, until } from "../../support/folder.ts";

const life = (survives = "count === 2 || count === 3") => `
function nextGeneration(grid) {
  return grid.map((row, y) => row.map((cell, x) => {
    let count = cell === 1 ? -1 : 0;
    for (const dy of [-1, 0, 1]) for (const dx of [-1, 0, 1]) count += grid[y + dy]?.[x + dx] ?? 0;
    return cell ? ${survives} : count === 3;
  }));
}`;

const REUSED_BUFFER = `
new = None

def next_generation(grid):
    global new
    height, width = len(grid), len(grid[0])
    new = new or [[0] * width for _ in range(height)]
    for y in range(height):
        for x in range(width):
            count = sum(sum(row[max(x - 1, 0) : x + 2]) for row in grid[max(y - 1, 0) : y + 2]) - grid[y][x]
            new[y][x] = int(count == 3 or (count == 2 and grid[y][x] == 1))
    return new

if __name__ == "__main__":
    import sys
    for row in next_generation([[int(cell == "*") for cell in line] for line in sys.stdin.read().split()]):
        print(*row)
`;

const fileOf = (name, source) => join(folderWith({ [name]: source }), name);
const graded = (...args) => {
  const { status, stdout, stderr } = vivarium(["check", ...args, "--to", "json"]);
  assert.equal(stderr, "");
  return { status, ...JSON.parse(stdout) };
};
const node = (file) => `"${process.execPath}" "${file}"`;

test("--call passes a right function, and finds its edges", () => {
  const { status, verdict, edges, cases } = graded("--call", fileOf("life.js", life()));
  assert.deepEqual([status, verdict, edges, cases.length], [0, "right", "dead", 17]);
});

test("--call catches a buffer that is reused, and --exec says that it could not", () => {
  const file = fileOf("life.py", REUSED_BUFFER);
  const called = graded("--call", file);
  assert.deepEqual([called.status, called.diagnosis, called.mistake.grid], [1, "shared-buffer", 3]);
  const run = graded("--exec", `python3 "${file}"`);
  assert.equal(run.status, 0);
  assert.match(run.message, /one generation in a new process.*buffer that is reused.*--call/);
});

test("a mistake that no case shows is found by measuring, and shrunk to one neighbourhood", () => {
  const file = fileOf("life.js", life("count === 2 || count === 3 || (count === 8 && grid.length > 20)"));
  const { verdict, cases } = graded("--call", file);
  assert.deepEqual([verdict, cases.map(({ verdict }) => verdict).indexOf("wrong")], ["wrong", 17]);

  const { stdout } = vivarium([
    "check",
    "--call",
    fileOf("life.js", life("count === 2 || count === 3 || count === 7")),
  ]);
  const [start] = /(?<=Start .*\n)(?:.+\n)+/.exec(stdout);
  const rows = start
    .trimEnd()
    .split("\n")
    .map((row) => row.slice(0, 7).replaceAll(" ", ""));
  assert.deepEqual(
    [rows.length, rows.join("").length, rows.join("").split("*").length - 1],
    [3, 9, 8],
    stdout,
  );
  assert.match(stdout, /also survive with 7 neighbours/);
});

test("an offset that has become (0, 0) is a neighbour lost and a cell that counts itself", () => {
  const source = life().replace("count += grid", "count += dx === 1 && dy === 0 ? cell : grid");
  const { diagnosis, message } = graded("--call", fileOf("life.js", source));
  assert.equal(diagnosis, "missing-neighbours");
  assert.match(message, /skips some neighbours: the one right\..*among its own neighbours/);
});

test("a function that never ends is not waited for in every case", () => {
  const { status, cases } = graded(
    "--call",
    fileOf("life.js", "function nextGeneration() { for (;;); }"),
    "--timeout",
    "1",
  );
  assert.equal(status, 1);
  assert.match(cases.at(-1).message, /not run/);
});

test("under --exec, --symbols also sets the symbols of the input", () => {
  const program = `${life()}
    const grid = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((row) => [...row].map((cell) => ({ X: 1, o: 0 })[cell]));
    console.log(nextGeneration(grid).map((row) => row.map((cell) => "oX"[Number(cell)]).join("")).join("\\n"));`;
  const command = node(fileOf("life.cjs", program));
  assert.equal(graded("--exec", command, "--symbols", "alive=X,dead=o").verdict, "right");
  const { status, stderr } = vivarium(["check", "--exec", command, "--symbols", "dead=*"]);
  assert.deepEqual([status, /two states/.test(stderr)], [2, true]);
});

test("options that do not go together are refused", () => {
  for (const args of [
    ["--watch"],
    ["--call", "a.py", "--exec", "b"],
    ["--call", "a.py", "--show"],
    ["--call", "a.py", "b.py"],
  ]) {
    const { status, stderr } = vivarium(["check", ...args]);
    assert.deepEqual([status, /--help/.test(stderr)], [2, true], args.join(" "));
  }
});

test("--watch grades the function again when it is saved", async (context) => {
  const file = fileOf("life.js", life("count === 2"));
  const child = spawn(process.execPath, [CLI, "check", "--call", file, "--watch"], { env: ENGLISH });
  context.after(() => child.kill());
  let [output, notices] = ["", ""];
  child.stdout.on("data", (chunk) => (output += chunk));
  child.stderr.on("data", (chunk) => (notices += chunk));
  await until(() => notices && / of 17 cases pass/.test(output));
  writeFileSync(file, life());
  await until(() => output.includes("All 17 cases pass"));
  assert.match(output, /cells die with 3 neighbours.*All 17 cases pass/s);
});

for (const [pace, loop] of [
  ["as fast as it can", "for (;;) require('fs').writeSync(1, next());"],
  ["one generation at a time", "setInterval(() => process.stdout.write(next()), 300);"],
  ["twice, and then waits", "process.stdout.write(next() + next()); setInterval(() => {}, 1000);"],
]) {
  test(`a program that never ends, and prints ${pace}, is judged on its first generations`, async (context) => {
    const blinker =
      'let n = 0; const next = () => ++n % 2 ? ".....\\n.***.\\n.....\\n\\n" : "..*..\\n..*..\\n..*..\\n\\n";';
    const program = spawn(process.execPath, ["-e", blinker + loop], { stdio: ["ignore", "pipe", "ignore"] });
    context.after(() => program.kill());
    const coach = spawn(process.execPath, [CLI, "check"], { env: ENGLISH });
    program.stdout.pipe(coach.stdin.on("error", () => {}));
    let output = "";
    coach.stdout.on("data", (chunk) => (output += chunk));
    assert.equal((await once(coach, "close"))[0], 0);
    assert.match(output, /generations are right.*still running/);
  });
}

test("what Vivarium prints, it reads", () => {
  const glider = ".*.\n..*\n***\n";
  const printed = [
    ...["text", "rle", "macrocell", "cells", "life106"].map((format) => [
      "run",
      "--all",
      "-g",
      "5",
      "--to",
      format,
    ]),
    ["run", "--all", "-g", "1100", "--lang", "fr"],
    ["run", "--all", "-g", "3", "--rule", "3d+zombies", "--to", "rle"],
    ["cases"],
    ["cases", "--rule", "hex+colours", "--edges", "infinite", "--lang", "fr"],
  ];
  for (const args of printed) {
    const { stdout } = spawnSync(process.execPath, [CLI, ...args], { input: glider, maxBuffer: 2 ** 26 });
    const {
      status,
      stdout: verdict,
      stderr,
    } = vivarium(
      ["check"],
      args[0] === "run" ? stdout.subarray(Math.max(0, stdout.indexOf("Génération 1000"))) : stdout,
    );
    assert.equal(status, 0, `${args.join(" ")}\n${verdict}${stderr}`);
  }
});

test("an unreadable text shows the grids as far as they were read", () => {
  const { status, stdout, stderr } = vivarium(["check"], "- X -\n- X -\n- X -\n");
  assert.deepEqual([status, stdout], [2, "the first grid\n.*.\n.*.\n.*.\n\n"]);
  assert.match(stderr, /two generations/);
});

test("hexagons are drawn as hexagons", () => {
  const text = ". . . .\n . * * .\n. . . .\n . . . .\n\n. . * .\n . . . .\n. . . .\n . . . .\n";
  const { stdout } = vivarium(["check", "--rule", "B2/S34H"], text);
  assert.match(stdout, /\n \. \. \. \. +\. \. \* \..*\n {2}\. \* \* \. .*\n \. \. \. \. +\. \.\[\*\]\./);
});
