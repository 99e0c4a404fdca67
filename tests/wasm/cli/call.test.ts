// Both harnesses, in their real hosts. Most functions here add 1 to each cell, which shows what they were given.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { before, test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { loadEngine } from "../../../wasm/bindings/native.ts";
import { withFunction } from "../../../wasm/cli/call.ts";
import { ROOT } from "../../support/command.ts";
import { folderWith, until } from "../../support/folder.ts";

before(loadEngine);

const row = (...cells) => ({ corner: [0, 0, 0], size: [cells.length, 1, 1], cells: Uint8Array.from(cells) });
const cellsOf = ({ grids, failure }) =>
  failure?.message.en ?? grids.map(({ cells }) => cells.join("")).join(" ");
const PY = "def next_generation(b):\n    return [[c + 1 for c in r] for r in b]\n";
const JS = "(b) => b.map((r) => r.map((c) => c + 1))";

/** The first of the files is the learner's main one. */
function calling(files, use, { name = "", rule = "colours", folder = folderWith(files), ...options } = {}) {
  const target = join(folder, Object.keys(files)[0]) + name;
  return withFunction(
    target,
    { rule: Board.describeRule(rule), isInfinite: false, seconds: 60, ...options },
    use,
  );
}
const answerOf = (files, options) => calling(files, (call) => call(row(0, 1), 2), options);

async function assertAddsOne(files, options) {
  const answers = await calling(
    files,
    (call) => Promise.all([call(row(0, 1), 2), call(row(3, 0, 1), 3)]),
    options,
  );
  assert.deepEqual(answers.map(cellsOf), ["12 23", "412 523 634"], JSON.stringify(files));
}

async function withPath(path, action) {
  const { PATH } = process.env;
  process.env.PATH = path;
  await action().finally(() => Object.assign(process.env, { PATH }));
}

test("Python may give tuples, change its argument, print, and guard its main loop", async () => {
  for (const source of [
    PY,
    `\ufeff${PY.replace("next_generation", "nextGeneration")}`,
    "next_generation = lambda b: tuple(tuple(c + 1.0 for c in r) for r in b)",
    "def next_generation(b):\n    b[0][:] = [c + 1 for c in b[0]]",
    `import sys\nprint("é█", sys.stdin.read())\nsys.stdout.close()\n${PY}`,
    `${PY}if __name__ == "__main__":\n    while True: input()`,
    `from __future__ import annotations\nfrom dataclasses import dataclass\n@dataclass\nclass C:\n    x: int\n${PY}`,
  ])
    await assertAddsOne({ "life.py": source });
  await assertAddsOne({ "life.py": PY.replace("next_generation", "étape") }, { name: ":étape" });
});

const withNumPy = [process.env.PATH, `/usr/bin${delimiter}${process.env.PATH}`].find(
  (PATH) => spawnSync("python3", ["-c", "import numpy"], { env: { PATH } }).status === 0,
);
test("Python may give NumPy's arrays and numbers", { skip: !withNumPy }, () =>
  withPath(withNumPy, async () => {
    for (const result of ["np.array(b) + 1", "[list(np.array(b[0]) + 1)]"])
      await assertAddsOne({ "life.py": `import numpy as np\nnext_generation = lambda b: ${result}` });
  }),
);

test("JavaScript may be any kind of file, whatever package.json says", async () => {
  for (const type of ["module", "commonjs"]) {
    for (const source of [
      `export const nextGeneration = ${JS};`,
      `export default function nextGeneration(b) { return (${JS})(b); }`,
      `import { ok } from "node:assert"; await ok(1); const nextGeneration = ${JS} // the end`,
      `module.exports = { nextGeneration: ${JS} }; if (require.main === module) for (;;);`,
      `#!/usr/bin/env node\nfunction next_generation(b) { for (x in b[0]) b[0][x]++; }`,
      `const nextGeneration = ${JS}; setInterval(() => { for (;;); }); console.log("{}\\n\\n");`,
      "var nextGeneration = (b) => b.map((r) => Uint8Array.from(r, (c) => c + 1))",
      `export const nextGeneration = ${JS}; if (process.argv[1] === import.meta.filename) for (;;);`,
    ])
      await assertAddsOne({ "life.js": source, "package.json": JSON.stringify({ type }) });
  }
});

test("the learner's files run afresh for each start, and leave nothing behind", async () => {
  const once = `if (globalThis.seen) throw 1; globalThis.seen = 1; let width;
    const step = (b) => b.map((r) => r.slice(0, width ??= r.length).map((c) => c + 1));`;
  for (const files of [
    {
      "life.py": "from harness import *",
      "harness.py": "from game.rules import sizes\nnext_generation = sizes.step",
      "game/rules/sizes.py":
        "w = []\ndef step(b):\n    w.append(len(b[0]))\n    return [[c + 1 for c in b[0][:w[0]]]]",
    },
    { "life.js": 'export { step as nextGeneration } from "./step";', "step.js": `${once} export { step };` },
    {
      "life.mjs": 'import { step as nextGeneration } from "./step.js";',
      "step.js": `${once} exports.step = step;`,
    },
    {
      "life.js": 'const nextGeneration = require("./step");',
      "step.js": `${once} module.exports = step;`,
      "package.json": '{ "type": "module" }',
    },
    {
      "life.js": 'export { default as nextGeneration } from "step";',
      "node_modules/step/index.js": `module.exports = ${JS};`,
    },
  ]) {
    const folder = folderWith(files);
    const listing = readdirSync(folder, { recursive: true });
    await assertAddsOne(files, { folder });
    assert.deepEqual(readdirSync(folder, { recursive: true }), listing);
  }
});

test("a function gets its own result, so a reused buffer shows in the second generation", async () => {
  for (const files of [
    { "a.py": "o = [[0, 0]]\ndef next_generation(b):\n  o[0][0] = b[0][1]\n  o[0][1] = b[0][0]\n  return o" },
    {
      "a.js":
        "const o = [[]]; function nextGeneration(b) { o[0][0] = b[0][1]; o[0][1] = b[0][0]; return o; }",
    },
  ])
    assert.equal(cellsOf(await answerOf(files)), "10 00");
});

test("an infinite grid is a set, a dict or an array, and keeps its coordinates", async () => {
  const start = { ...row(1, 0, 1), corner: [-5, 9e8, 0] };
  for (const [files, rule, x] of [
    [{ "a.py": "next_generation = lambda cells: {(x - 1, y) for x, y in cells | set()}" }, "life", -6],
    [
      { "a.py": "next_generation = lambda cells: {(x - 1, y): s for (x, y), s in cells.items()}" },
      "zombies",
      -6,
    ],
    [{ "a.py": "def next_generation(cells): pass" }, "life", -5],
    [{ "a.js": "const nextGeneration = (cells) => cells.map(([x, y, s]) => [x - 1, y, s])" }, "zombies", -6],
  ]) {
    const answer = await calling(files, (call) => call(start, 1), { rule, isInfinite: true });
    assert.deepEqual(answer.grids, [{ ...start, corner: [x, 9e8, 0] }]);
  }
});

test("a failure says what happened and where, and shows nothing of ours", async () => {
  const py = (body) => ({ "life.py": `import os, sys, json\ndef next_generation(b):\n    ${body}` });
  const js = (body) => ({ "life.js": `\nfunction nextGeneration(b) {\n${body}\n}` });
  for (const [files, pattern] of [
    [
      py("return b[9]"),
      /^The program failed at line 3 of life.py:\nIndexError: list index out of range\n.*outside the board.*$/,
    ],
    [py("json.loads('')"), /line 3 of life.py:\nJSONDecodeError/],
    [py("return next_generation(b)"), /line 3 of life.py:\nRecursionError/],
    [py("b.append([0, 0]); assert len(b) < 3"), /AssertionError\n.* on call 2, .* its own last result/],
    [
      py("return )"),
      /^There is a syntax error at line 3 of life.py.*\nSyntaxError: .*\nLook for a bracket.*$/,
    ],
    [py("sys.exit()"), /exits at line 3/],
    [py("os._exit(0)"), /ended, with exit status 0/],
    [py("os.kill(os.getpid(), 9)"), /ended by SIGKILL/],
    [py("input()"), /asks for input at line 3/],
    [py("while True: print('*' * 999)"), /more than 8 MiB[^\n]*$/],
    [py("yield b"), /a generator/],
    [py("return [[float('nan')]]"), /\[0\]\[0\] is nan\./],
    [py("return [[None]]"), /is None\./],
    [py("return ['.*']"), /is '\.\*', which is not a list/],
    [py("b[0] = b"), /the cell at \[0\]\[0\] is/],
    [{ "life.py": "async def next_generation(b): pass" }, /a promise/],
    [{ "life.py": "def next_generation(b, w): pass" }, /only argument:\nTypeError/],
    [{ "life.py": `${PY}size = input()` }, /input at line 3.*\n.*being loaded.*__main__/],
    [{ "life.py": "import rules", "rules.py": "\n  x" }, /syntax error at line 2 of rules.py/],
    [
      js("return b[9][0];"),
      /^The program failed at line 3 of life.js:\nTypeError: .*\n.*outside the board.*$/,
    ],
    [js("b.add(1);"), /^The program failed at line 3 of life.js:\nTypeError: .*\n.*given a list of rows.*$/],
    [js("JSON.parse('');"), /^The program failed at line 3/],
    [js("throw 'no';"), /only argument:\n"no"\n/],
    [
      js("return );"),
      /^There is a syntax error at line 3 of life.js.*\nSyntaxError: .*\nLook for a bracket.*$/,
    ],
    [js("process.exit(3);"), /ended, with exit status 3/],
    [js("for (;;) console.log('*'.repeat(999));"), /more than 8 MiB[^\n]*$/],
    [js("return [[NaN]];"), /is NaN\./],
    [js("return [Array(2)];"), /is undefined\./],
    [js("return [['1']];"), /is "1"\./],
    [js("return new Map();"), /it gave Map/],
    [js("return Promise.reject(1);"), /a promise/],
    [js("return b.values();"), /an iterator/],
    [{ "life.js": "export function nextGeneration(b) {\n  b.x.y;\n}" }, /failed at line 2 of life.js/],
    [{ "life.js": "import './b.js';", "b.js": "export {};\nlet let;" }, /syntax error at line 2 of b.js/],
    [{ "life.js": "require('./b.js');", "b.js": "\nlet let;" }, /syntax error at line 2 of b.js/],
    [{ "life.js": "import './gone.js';" }, /could not be loaded:\n.*gone\.js/],
    [
      { "life.js": "\ndocument.body;" },
      /line 2 of life.js:\n.*\n.*spelling.*\n.*being loaded.*require\.main/,
    ],
    [{ "life.js": "await new Promise(() => {});" }, /wait for input.\n.*being loaded/],
  ]) {
    const { failure } = await answerOf(files);
    assert.match(failure?.message.en ?? JSON.stringify(files), pattern);
    assert.doesNotMatch(failure.message.en, /host|harness|loader/);
    assert.notEqual(failure.message.fr, failure.message.en);
  }
});

test("an endless loop is stopped and placed, and the next call is served", async () => {
  const inFunction = async (files) => {
    const calls = (call) => Promise.all([call(row(1), 3), call(row(2), 1), call(row(0), 1)]);
    const [looped, died, next] = await calling(files, calls, { seconds: 3 });
    assert.deepEqual([looped.grids, looped.failure.isTimeout], [[row(3)], true]);
    assert.match(cellsOf(looped), /never ends.\nThis happened on call 2/);
    assert.match(cellsOf(died), /exit status 4/);
    assert.equal(cellsOf(next), "3");
  };
  const atImport = async (files) => {
    const { failure } = await answerOf(files, { seconds: 1 });
    assert.ok(failure.isTimeout);
    assert.match(failure.message.en, /never ends.\n.*being loaded/);
  };
  await Promise.all([
    inFunction({
      "a.py":
        "import os\ndef next_generation(b):\n while b == [[3]]: pass\n return os._exit(4) if b == [[2]] else [[3]]",
    }),
    inFunction({
      "a.js": "function nextGeneration(b) { while (b == 3); return b == 2 ? process.exit(4) : [[3]]; }",
    }),
  ]);
  await Promise.all([atImport({ "a.py": "while True: pass" }), atImport({ "a.js": "for (;;);" })]);
});

test("what cannot be called at all is a bad argument", async () => {
  const refuses = (files, message, options) =>
    assert.rejects(answerOf(files, options), { code: "BAD_ARGUMENT", message });
  await refuses({ "a.py": "" }, /no such file/, { folder: folderWith({}) });
  await refuses({ "a.rb": "" }, /use --exec/);
  await refuses(
    { "a.py": "class Life:\n def tick(self): pass" },
    /called next_generation outside a class. Write one/,
  );
  await refuses(
    { "a.py": `${PY}def show(): pass` },
    /called go outside a class. It has next_generation and show\./,
    {
      name: ":go",
    },
  );
  const source = "const fs = require('fs'); class A {} function tick() { parseInt(); } let show = () => {};";
  await refuses({ "a.js": source }, /called nextGeneration outside a class. It has tick and show\./);
  await withPath(folderWith({}), () => refuses({ "a.py": PY }, /Cannot start python3/));
});

const onLinux = { skip: process.platform !== "linux" };
const hasEnded = (pid) => /^(Z.*\n)?$/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout);

test("no process is left, after the last call or after Ctrl+C", onLinux, async () => {
  for (const isInterrupted of [false, true]) {
    const folder = folderWith({
      "a.py": `import os, subprocess
open("ids", "w").write(f"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}")
${isInterrupted ? "while True: pass" : PY}`,
      "main.mjs": `import { withFunction } from ${JSON.stringify(`${ROOT}wasm/cli/call.ts`)};
        await withFunction("a.py", { seconds: 600 }, async () => {});`,
    });
    const child = spawn(process.execPath, ["--import", import.meta.resolve("tsx"), "main.mjs"], {
      cwd: folder,
    });
    const closed = once(child, "close");
    const ids = join(folder, "ids");
    await until(() => existsSync(ids) && readFileSync(ids, "utf8"));
    if (isInterrupted) child.kill("SIGINT");
    assert.deepEqual(await closed, isInterrupted ? [null, "SIGINT"] : [0, null]);
    await until(() => readFileSync(ids, "utf8").split(" ").every(hasEnded));
  }
});
