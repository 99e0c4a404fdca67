// Texts whose layout, symbols or end might mislead the reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../../wasm/kata/index.ts";
import { edgesOf, GLIDER, solve, titled } from "./printed.ts";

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
