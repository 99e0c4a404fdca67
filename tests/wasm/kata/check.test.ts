import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Board } from "../../../wasm/api/board.ts";
import { check } from "../../../wasm/kata/index.ts";
import { randomFrom } from "./learner.ts";

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);
const life = (alive, count) => count === 3 || (alive && count === 2);

/** A kata solution as a learner writes it, which owes nothing to the engine. */
function solve(rows, count, { wraps = false, lives = life } = {}) {
  const frames = [rows];
  while (frames.length < count) {
    const grid = frames.at(-1);
    const wrap = (at, size) => (wraps ? (at + size) % size : at);
    const isAlive = (x, y) => grid[wrap(y, grid.length)]?.[wrap(x, grid[0].length)] === "*";
    const next = (x, y) => lives(isAlive(x, y), AROUND.filter(([dx, dy]) => isAlive(x + dx, y + dy)).length);
    frames.push(grid.map((row, y) => [...row].map((_, x) => (next(x, y) ? "*" : ".")).join("")));
  }
  return frames;
}

const titled = (frames) =>
  frames.map((rows, index) => `Generation ${index + 1}\n${rows.join("\n")}\n`).join("\n");
const GLIDER = [".*....", "..*...", "***...", "......", "......", "......"];

async function edgesOf(text, options) {
  const { verdict, edges, message } = await check(text, options);
  assert.equal(verdict, "right", message);
  return edges;
}

async function refusal(text, options) {
  const { verdict, message } = await check(text, options);
  assert.equal(verdict, "unreadable", message);
  return message;
}

const samples = JSON.parse(readFileSync(new URL("../../cases/transcripts.json", import.meta.url), "utf8"));
for (const { name, text, rule, verdict, diagnosis, mistake = {} } of samples) {
  test(`sample: ${name}`, async () => {
    const found = await check(text, { rule });
    assert.equal(found.verdict, verdict, found.message);
    if (diagnosis) assert.equal(found.diagnosis, diagnosis);
    for (const [key, value] of Object.entries(mistake)) assert.equal(found.mistake[key], value, key);
  });
}

test("edges are named only when the grids show them", async () => {
  assert.equal(await edgesOf(titled(solve(GLIDER, 5))), null);
  assert.match((await check(titled(solve(GLIDER, 25)))).message, /are right.*dead edges/);
  const torus = titled(solve(GLIDER, 25, { wraps: true }));
  assert.match((await check(torus, { lang: "fr" })).message, /justes.*rebouclés/);
  assert.equal(await edgesOf(torus, { rule: "Life:T6,6" }), "wrapped");
});

test("a window on an infinite grid", async () => {
  const margin = Array(4).fill(".".repeat(14));
  const large = solve([...margin, ...GLIDER.map((row) => `....${row}....`), ...margin], 25);
  const text = titled(large.map((rows) => rows.slice(4, 10).map((row) => row.slice(4, 10))));
  assert.equal(await edgesOf(text), "infinite");
  assert.equal(await edgesOf(text, { edges: "infinite" }), "infinite");
});

test("asking for an infinite grid fails one with edges, at the cell that it loses", async () => {
  const text = titled(solve([".***.", ".....", "....."], 3));
  const { verdict, edges, mistake, message } = await check(text, { edges: "infinite" });
  assert.deepEqual([verdict, edges], ["wrong", "dead"]);
  assert.deepEqual(mistake, {
    grid: 2,
    row: null,
    column: 3,
    beyond: ["above"],
    expected: 1,
    got: 0,
    neighbours: 3,
  });
  assert.match(message, /above your first row, column 3.*right with dead edges/);
  assert.equal((await check(text, { edges: "wrapped" })).verdict, "wrong");
});

test("a frame that follows its cells, and generations left out", async () => {
  assert.equal(
    await edgesOf("Gen 0\n.*.\n..*\n***\nGen 1\n*.*\n.**\n.*.\nGen 400\n.*.\n..*\n***"),
    "infinite",
  );
  const [first, ...later] = solve(GLIDER, 30);
  assert.equal(await edgesOf(`Gen 0\n${first.join("\n")}\nGen 100,000\n${later.at(-1).join("\n")}`), "dead");
  assert.match(await refusal(`${first.join("\n")}\n\n${later[7].join("\n")}`), /8 generations later/);
});

test("each broken rule is found at a cell that breaks it", async () => {
  const bugs = [
    [
      (alive, count) => life(alive, count) || (alive && count < 2),
      /underpopulation.*also survive with/,
      0,
      1,
    ],
    [(_, count) => count === 3, /survival/, 1, 2],
    [(alive, count) => alive && life(alive, count), /reproduction/, 1, 3],
    [(alive, count) => life(alive, count) || count === 5, /stays dead/, 0, 5],
  ];
  const start = [".".repeat(8), ...GLIDER.map((row) => `.${row}.`)];
  for (const [lives, words, expected, neighbours] of bugs) {
    const { verdict, edges, mistake, message } = await check(titled(solve(start, 4, { lives })));
    assert.deepEqual([verdict, edges, mistake.grid], ["wrong", null, 2]);
    assert.deepEqual(
      [mistake.expected, mistake.got, mistake.neighbours],
      [expected, 1 - expected, neighbours],
    );
    assert.match(message, words);
  }
});

test("a late mistake is judged under the solution's own edges", async () => {
  const frames = solve(GLIDER, 25, { wraps: true });
  frames[24][0] = "......";
  assert.match(
    (await check(titled(frames))).message,
    /^Generation 25 is wrong at row 1, column 2: the cell should be alive, not dead/,
  );
});

test("zombies, with their corpses printed or not", async () => {
  const rule = "zombies";
  await edgesOf("...\n***\n...\n\n.*.\n+*+\n.*.\n\n.+.\nZ*Z\n.+.", { rule });
  await edgesOf("...\n***\n...\n\n.*.\n.*.\n.*.\n\n...\nZ*Z\n...", { rule });
  const { mistake, message } = await check("...\n***\n...\n\n.*.\n+*+\n.*.\n\n.+.\n***\n.+.", { rule });
  assert.deepEqual([mistake?.grid, mistake?.expected], [3, 3], message);
});

test("a wrong colour", async () => {
  const { message } = await check("...\n112\n...\n\n.2.\n.1.\n.1.", { rule: "colours" });
  assert.match(message, /should be alive in colour 1, not alive in colour 2.*more than half/);
});

test("rows that look like words or rules are still rows", async () => {
  await edgesOf("...\nRGB\n...\n\n.N.\n.G.\n.N.", { rule: "colours" });
  assert.equal(await edgesOf("***\n***\n***\n\n...\n...\n..."), "wrapped");
  await edgesOf("|---+----|\n|---+----|\n|---+----|\n\n|--------|\n|--+++---|\n|--------|");
});

test("3D layers may be left out when empty, but not differ in size", async () => {
  await edgesOf("Gen 0\nz = 0\n**\n**\nGen 1\nz = -1\n**\n**\nz = 1\n**\n**");
  assert.match(
    await refusal("Gen 0\nz = 0\n**.\n**.\n...\nGen 1\nz = -1\n**.\n**.\n...\nz = 1\n**.\n**.\n\n"),
    /layers of one generation differ/,
  );
});

test("symbols settle what cannot be inferred", async () => {
  const text = "....\n.qq.\n.pq.\n....\n\n....\n.qq.\n.pq.\n....";
  assert.match(await refusal(text), /3 kinds of cell/);
  await edgesOf(text, { symbols: "alive=p,alive=q" });
  assert.equal((await check(titled(solve(GLIDER, 3)), { symbols: "alive=." })).verdict === "right", false);
  await assert.rejects(check(text, { symbols: "zombie=p" }), { code: "BAD_ARGUMENT" });
});

for (const grid of ["life", "hex", "3d"]) {
  for (const variant of ["", "+zombies", "+colours", "+zombies+colours"]) {
    test(`what Vivarium prints is right under ${grid}${variant}, until a cell is changed`, async () => {
      const printed = await printedByEngine(grid + variant);
      await edgesOf(printed);
      const { mistake, message } = await check(printed.replace(/\.([^.]*)$/, "*$1"));
      assert.deepEqual([mistake?.grid, mistake?.expected, mistake?.got], [5, 0, 1], message);
    });
  }
}

async function printedByEngine(rule) {
  const board = await Board.open("", { rule });
  board.fillRandom({ min: { x: -3n, y: -3n, z: -1n }, max: { x: 2n, y: 2n, z: 1n } }, 0.4, 3);
  const printed = [];
  for (; printed.length < 5; board.advance(1)) {
    board.growFrame();
    printed.push(board.save("text"));
  }
  return printed.join("\n");
}

for (const rule of [
  "HighLife",
  "B2-a/S12",
  "B2/S013V",
  "B2o/S2m34H",
  "B013568/S01",
  "B3/S23:T8,7",
  "B36/S23:P7,9",
  "3D4,5/5",
  "3D1,2/1F",
]) {
  test(`any rule that the engine runs: ${rule}`, async () => {
    const printed = await printedByEngine(rule);
    await edgesOf(printed);
    assert.equal((await check(printed.replace(/\.([^.]*)$/, "*$1"))).mistake?.grid, 5);
  });
}

test("gzip and UTF-16", async () => {
  const text = titled(solve(GLIDER, 3));
  await edgesOf(gzipSync(text));
  await edgesOf(Buffer.from(`\ufeff${text}`, "utf16le"));
});

test("what cannot be checked is unreadable, with the reason", async () => {
  assert.match(await refusal(""), /No grid/);
  assert.match(
    await refusal("Traceback (most recent call last):\nIndexError: list index out of range"),
    /No grid|two generations/,
  );
  assert.match(await refusal("Generation 1\n.*.\n.*.\n.*."), /two generations/);
  assert.match(await refusal("Gen 2\n**\n**\nGen 1\n**\n**"), /not in order/);
  assert.match(await refusal("Gen 1\n*..\n...\nGen 2\n.?.\n..."), /3 kinds/);
  assert.match(await refusal("....\n.**.\n.**.\n....\n\n....\n.**.\n.**\n...."), /Line 8 is not as long/);
  await assert.rejects(check("", { rule: "B9/S" }), { code: "BAD_RULE" });
  await assert.rejects(check("", { edges: "round" }), { code: "BAD_ARGUMENT" });
});

test("the limits", async () => {
  assert.match(await refusal("Gen 0\n**\n**\nGen 100001\n**\n**"), /100,000/);
  assert.match(await refusal(".*.\n".repeat(2.2e6)), /8 MiB/);
  assert.match(await refusal("Gen 0\n**\n**\nGen 50000\n*.\n.*", { rule: "Seeds" }), /too long/);
});

test("an empty row of a table is a row, and not one of its rules", async () => {
  const frames = solve([".....", ".....", ".***.", ".....", "....."], 4);
  for (const dead of [" ", "-"]) {
    for (const rule of [[], [`${"+---".repeat(5)}+`]]) {
      const barred = (row) => `| ${[...row.replaceAll(".", dead)].join(" | ")} |`;
      const tables = frames.map((rows) => [...rule, ...rows.flatMap((row) => [barred(row), ...rule])]);
      const { verdict, message } = await check(titled(tables));
      assert.equal(verdict, "right", message);
    }
  }
});

test("rules round blank cells are no grids, and underlined cells are no rows", async () => {
  const ruled = (stroke) => (rows, n) => {
    const rule = stroke.repeat(rows[0].length);
    return [`Generation ${n}`, rule, ...rows.map((row) => row.replaceAll(".", " ")), rule].join("\n");
  };
  const underlined = (rows) =>
    rows.map((row) => `|${[...row].map((cell) => (cell === "*" ? "_X_" : "___")).join("|")}|\n`).join("");
  for (const write of [ruled("-"), ruled("_"), ruled("="), underlined]) {
    for (const start of [
      [".....", ".....", ".***.", ".....", "....."],
      ["...", "***", "..."],
    ]) {
      const [first, second] = solve(start, 2);
      const judged = (next) => check(`${[first, next].map(write).join("\n")}\n`);
      const right = await judged(second);
      assert.equal(right.verdict, "right", `${right.message}\n${write(first, 0)}`);
      const spoilt = second.with(second.length >> 1, ".".repeat(second.length));
      for (const next of [first, spoilt]) {
        const wrong = await judged(next);
        assert.equal(wrong.verdict, "wrong", `${wrong.message}\n${write(next, 1)}`);
      }
    }
  }
});

test("trimmed rows between rules are read, and a board on one line is not a row of wide cells", async () => {
  const ruled = (next) =>
    `Generation 0\n-----\n\n\n ***\n\n\n-----\nGeneration 1\n-----\n\n${next}\n\n-----\n`;
  assert.equal((await check(ruled("  *\n  *\n  *"))).verdict, "right");
  assert.notEqual((await check(ruled("\n ***\n"))).verdict, "right");
  assert.equal((await check(".../.*./...\n.../.../...\n")).verdict, "right");
  assert.equal((await check(".../***/...\n.../***/...\n")).verdict, "wrong");
});

/** Three generations of a glider, the second of which may have lost a cell. */
function gliderRecords(write, offset, isWrong = false) {
  const frames = solve(["......", "..*...", "...*..", ".***..", "......", "......"], 3);
  if (isWrong) frames[1][3] = frames[1][3].replace("*", ".");
  const records = (rows) =>
    rows.map((row, y) => [...row].map((cell, x) => ({ x: x + offset, y: y + offset, alive: cell === "*" })));
  return frames.map((rows, index) => `Generation ${index}\n${write(records(rows))}\n`).join("");
}

const living = (rows) => rows.flat().flatMap(({ x, y, alive }) => (alive ? { x, y } : []));
const eachLiving = (write, between) => (rows) => living(rows).map(write).join(between);

test("lists of records are judged, however they are indented and however long their numbers", async () => {
  const styles = [
    (rows) => JSON.stringify(living(rows)),
    (rows) => JSON.stringify(living(rows), null, 2),
    (rows) => JSON.stringify(rows.flat()),
    (rows) => JSON.stringify(rows.flat(), null, 2),
    eachLiving(({ x, y }) => `(${x}, ${y})`, ", "),
    eachLiving(({ x, y }) => `{"x": ${x}, "y": ${y}}`, "\n"),
    eachLiving(({ x, y }) => `    Cell {\n        x: ${x},\n        y: ${y},\n    },`, "\n"),
    eachLiving(({ x, y }) => `- x: ${x}\n  y: ${y}`, "\n"),
    eachLiving(({ x, y }) => `#<struct Cell x=${x}, y=${y}>`, ", "),
  ];
  for (const write of styles) {
    for (const offset of [0, -13, 1000, -100_000]) {
      const text = gliderRecords(write, offset);
      assert.equal((await check(text)).verdict, "right", text);
      assert.equal((await check(gliderRecords(write, offset, true))).verdict, "wrong", text);
    }
  }
});

test("a right program is not blamed for the brackets or digits of data that was not understood", async () => {
  const styles = [
    (rows) =>
      JSON.stringify(
        rows.map((row) => row.map(({ alive }) => ({ alive }))),
        null,
        2,
      ),
    (rows) =>
      JSON.stringify(
        rows.flat().map(({ x, y, alive }) => ({ x, y, dead: !alive })),
        null,
        2,
      ),
    eachLiving(({ x, y }) => `x = ${x}\ny = ${y}`, "\n"),
  ];
  for (const write of styles) {
    for (const offset of [0, 999]) {
      const text = gliderRecords(write, offset);
      assert.notEqual((await check(text)).verdict, "wrong", text);
    }
  }
});

test("a block's coordinates are a list, though they are made of two digits", async () => {
  for (const low of [0, -1, 8]) {
    const block = [0, 1, 2, 3].map((corner) => [low + (corner & 1), low + (corner >> 1)]);
    for (const write of [([x, y]) => `(${x}, ${y})`, ([x, y]) => `[${x}, ${y}]`, String]) {
      for (const between of [" ", "\n"]) {
        const text = [0, 1, 2].map((n) => `Generation ${n}\n${block.map(write).join(between)}\n`).join("");
        assert.equal((await check(text)).verdict, "right", text);
      }
    }
  }
});

test("a few digits or blocks from a text that was not understood are not judged as a board", async () => {
  for (const text of [
    "1x1 2x1 1x2 2x2\n1x1 2x1 1x2 2x2\n",
    "Generation 0\n0:\n1: 3\n2: 4\n3: 2 3 4\nGeneration 1\n0:\n1:\n2: 2 4\n3: 3 4\n4: 3\n",
    "Generation 0\n     \n ▀▀▀ \n     \nGeneration 1\n  ▄  \n  █  \n     \nGeneration 2\n     \n ▀▀▀ \n     \nGeneration 3\n  ▄  \n  ▄  \n     \n",
  ]) {
    const { verdict, message } = await check(text);
    assert.equal(verdict, "unreadable", `${message}\n${text}`);
  }
  assert.equal((await check("1 1 0\n1 0 0\n\n1 1 0\n1 1 0\n")).verdict, "right");
});

const BLINKER = [
  [".....", "..*..", "..*..", "..*..", "....."],
  [".....", ".....", ".***.", ".....", "....."],
];

test("text before the first row on its line is no part of it", async () => {
  await edgesOf("Size: _ O _\n\n_ O _\n\n_ O _\n\nGen 0\n_ _ _\n\nO O O\n\n_ _ _\n\nGen 1\n");
  const grids = [0, 1, 0].map((phase) => `${BLINKER[phase].join("\n")}\n`);
  for (const text of [
    `Rows? Columns? ${grids.join("\n")}`,
    grids.join("Press Enter..."),
    `Go${grids.join("\n")}`,
  ])
    assert.deepEqual((await check(text)).grids, grids, text);
});

test("a right program's output is never wrong, wherever it is cut", async () => {
  const frames = solve(GLIDER, 3);
  const cells = (rows) =>
    rows.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "*" ? `(${x}, ${y})` : [])));
  for (const text of [
    frames.map((rows) => `${rows.join("\n")}\n`).join("\n"),
    titled(frames.map((rows) => rows.map((row) => `|${row.replaceAll(".", " ")}|`))),
    titled(frames.map((rows) => rows.map((row) => row.replaceAll(".", " ").trimEnd()))),
    titled(frames.map((rows) => [`[${cells(rows).join(", ")}]`])),
    titled(frames.map(cells)),
    frames
      .map((rows) => JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell === "*")))))
      .join("\n"),
    "Gen 0\n.*.\n..*\n***\nGen 1\n*.*\n.**\n.*.\nGen 2\n..*\n*.*\n.**\n",
    titled(frames.map((rows) => rows.flatMap((row) => [row, ""]))),
    titled(frames.map((rows) => ["########", ...rows.map((row) => `#${row}#`), "########"])),
    `Size: ${frames.map((rows) => `${rows.join("\n")}\n`).join("\n")}`,
  ]) {
    for (let length = 0; length <= text.length; length++) {
      for (const end of text[length - 1] === "\n" ? ["", "^CTraceback:\nKeyboardInterrupt\n"] : [""]) {
        const { verdict, message } = await check(text.slice(0, length) + end);
        assert.notEqual(verdict, "wrong", `${message}\n${text.slice(0, length)}${end}`);
      }
    }
    await edgesOf(text);
  }
  const cut = `${[0, 1].map((phase) => `${BLINKER[phase].join("\n")}\n\n`).join("")}.....\n..*..\n`;
  assert.match((await check(cut)).message, /^Both generations are right.*left out/);
});

test("what stands round a blinker, or in its place, does not change the verdict", async () => {
  const phases = [
    ["...", "***", "..."],
    [".*.", ".*.", ".*."],
    ["..*", "***", "..."],
  ];
  const cells = (dead, alive, between) => (row) =>
    [...row].map((cell) => (cell === "*" ? alive : dead)).join(between);
  const each = (write) => (rows) => rows.map(write).join("\n");
  for (const print of [
    (rows, index) => `10:00:1${2 * index} tick\n${rows.join("\n")}`,
    (rows, index) => `${9 - index} generations left\n${rows.join("\n")}`,
    (rows) => `Press enter: ${each(cells(" ", "#", ""))(rows)}`,
    (rows) => `#####\n${each((row) => `#${cells(" ", "#", "")(row)}#`)(rows)}\n#####\n`,
    (rows) => `${each((row) => `${row} (${row.replaceAll(".", "").length})`)(rows)}\n`,
    ...[
      ["0", "1"],
      ["-", "#"],
      ["0", "255"],
      ["  0", "255"],
    ].map(
      ([dead, alive]) =>
        (rows) =>
          `${each(cells(dead, alive, " "))(rows)}\n`,
    ),
  ]) {
    const textOf = (order) => order.map((phase, index) => `${print(phases[phase], index)}\n`).join("");
    await edgesOf(textOf([0, 1, 0]));
    const { mistake, message } = await check(textOf([0, 1, 2]));
    assert.equal(mistake?.grid, 3, `${message}\n${textOf([0, 1, 2])}`);
  }
  await edgesOf("Start\n...\n***\n...\nAfter 2 generations:\n...\n***\n...\n");
  assert.equal((await check("0 0 0\n1 1 1\n0 0 0\n\n0 0 0\n1 1 1\n0 0 0\n")).verdict, "wrong");
});

test("a learner's letters mean what the grids show, and not what they might suggest", async () => {
  await edgesOf("-----\n-BCD-\n----A\n-----\n\n--B--\n--CD-\n--BB-\n-----\n", { rule: "colours" });
  await edgesOf("-----\n-----\n-AAA-\n-----\n-----\n\n-----\n--B--\n-AAA-\n--B--\n-----\n", {
    rule: "zombies",
  });
});

test("a board may be one column wide", async () => {
  await edgesOf("[[0], [1], [1], [1], [0]]\n[[0], [0], [1], [0], [0]]\n");
  assert.equal((await check("[[0], [1], [1], [1], [0]]\n[[0], [1], [1], [0], [0]]\n")).mistake.row, 2);
});

test("a domino that survives in wide cells is not taken for a block", async () => {
  for (const [dead, alive] of [
    ["  ", "██"],
    ["..", "##"],
    ["  ", "[]"],
  ]) {
    const text = titled(
      [0, 1].map(() =>
        ["...", ".*.", ".*.", "..."].map((row) => row.replace(/./g, (cell) => (cell === "*" ? alive : dead))),
      ),
    );
    assert.notEqual((await check(text)).verdict, "right", text);
    assert.equal((await check(text, { symbols: `alive=${alive}` })).verdict, "wrong", text);
  }
  await edgesOf(titled([0, 1].map(() => ["......", "..##..", "..##..", "......"])), { symbols: "alive=#" });
});

test("a blank cell keeps its column, and each single mistake among blanks is placed", async () => {
  const frames = solve([".......", "...*...", "....*..", "..***..", ".......", "......."], 3);
  for (const write of [(row) => `|${row}|`, (row) => `#${row}#`, (row) => row]) {
    for (let place = 0; place < 42; place++) {
      const [x, y] = [place % 7, Math.floor(place / 7)];
      const last = frames[2].with(y, [...frames[2][y]].with(x, frames[2][y][x] === "*" ? "." : "*").join(""));
      const text = titled(
        frames.with(2, last).map((rows) => rows.map((row) => write(row.replaceAll(".", " ")))),
      );
      const { mistake, message } = await check(text);
      assert.deepEqual(
        [mistake?.grid, mistake?.column, mistake?.row],
        [3, x + 1, y + 1],
        `${message}\n${text}`,
      );
    }
  }
});

test("clean dots and stars get a verdict, however wrong they are", async () => {
  const random = randomFrom(1);
  const noise = () =>
    Array.from({ length: 5 }, () => Array.from({ length: 8 }, () => random.pick("..*")).join(""));
  for (let round = 0; round < 50; round++) {
    const text = [noise(), noise()].map((rows) => `${rows.join("\n")}\n`).join("\n");
    const { verdict, diagnosis, mistake } = await check(text);
    assert.deepEqual([verdict, diagnosis, "row" in mistake], ["wrong", null, true], text);
  }
  const text =
    "........\n..*.....\n...*....\n.***....\n........\n\n...*****\n*.......\n........\n........\n........\n";
  assert.equal((await check(text)).diagnosis, "count-not-reset");
});

test("while several bugs fit, the coach says what it saw and gives a start to try", async () => {
  for (const [next, seen] of [
    [Array(6).fill("......"), /Every cell died/],
    [GLIDER, /No cell changed/],
  ]) {
    const { diagnosis, message, startToTry } = await check(titled([GLIDER, next]));
    assert.equal(diagnosis, null);
    assert.match(message, seen);
    assert.match(startToTry, /^([.*]{12}\n){9}$/);
  }
});
