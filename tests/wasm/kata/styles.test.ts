// Output as programs in several languages print it. Each style is tried right, and with one cell missing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";
import { check } from "../../../wasm/kata/index.ts";
import { nextBoard, randomFrom, soup } from "./learner.ts";

const rows = (grid, dead, alive, separator = "") =>
  grid.map((row) => row.map((cell) => (cell ? alive : dead)).join(separator));
const plain = (grid, dead = ".", alive = "*", separator = "") =>
  rows(grid, dead, alive, separator).join("\n");
const each = (grid, dead, alive, separator, wrap) => rows(grid, dead, alive, separator).map(wrap).join("\n");
const tall = (grid, dead, alive, lines) =>
  each(grid, dead, alive, "", (row) => Array(lines).fill(row).join("\n"));
const cells = (grid) => grid.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[x, y]] : [])));
const list = (grid, write, between) =>
  cells(grid)
    .map(([x, y]) => write(x, y))
    .join(between);
const columns = (grid, write) => grid[0].map((_, x) => write(x)).join("");

const STYLES = {
  "Python, print(grid)": (grid) =>
    `[${rows(grid, 0, 1, ", ")
      .map((row) => `[${row}]`)
      .join(", ")}]`,
  "Python, pprint": (grid, n) =>
    `step ${n}\n[${rows(grid, "False", "True", ", ")
      .map((row) => `[${row}]`)
      .join(",\n ")}]`,
  "Python, lists of characters": (grid) => `${each(grid, "' '", "'X'", ", ", (row) => `[${row}]`)}\n`,
  "Python, a list of strings": (grid) =>
    `[${rows(grid, ".", "#")
      .map((row) => `'${row}'`)
      .join(", ")}]`,
  "Python, end=' '": (grid, n) => `Gen ${n}\n${each(grid, ". ", "O ", "", String)}\n`,
  "Python, logging": (grid, n) =>
    `INFO:root:Generation ${n}\n${each(grid, ".", "X", "", (row) => `INFO:root:${row}`)}`,
  "Python, a set": (grid, n) =>
    `Generation ${n}: {${cells(grid)
      .map(([x, y]) => `(${x}, ${y})`)
      .join(", ")}}`,
  NumPy: (grid) =>
    `[${rows(grid, 0, 1, " ")
      .map((row) => `[${row}]`)
      .join("\n ")}]`,
  "NumPy, repr": (grid) =>
    `array([${rows(grid, "0.", "1.", ", ")
      .map((row) => `[${row}]`)
      .join(",\n       ")}])`,
  "NumPy, booleans": (grid, n) =>
    `Iteration: ${n}\n[${rows(grid, "False", " True", " ")
      .map((row) => `[${row}]`)
      .join("\n ")}]`,
  pandas: (grid) =>
    `${columns(grid, (x) => `  ${x}`).replace(/^/, " ")}\n${each(grid, 0, 1, "  ", (row, y) => `${y}  ${row}`)}`,
  R: (grid) =>
    `    ${columns(grid, (x) => ` [,${x + 1}]`)}\n${each(grid, "    0", "    1", "", (row, y) => `[${y + 1},]${row}`)}`,
  Octave: (grid) => `grid =\n\n${each(grid, "   0", "   1", "", String)}\n`,
  Julia: (grid) => `${grid.length}×${grid[0].length} Matrix{Int64}:\n${each(grid, " 0", " 1", " ", String)}`,
  "Java, deepToString": (grid, n) =>
    `Tour ${n} : [${rows(grid, "false", "true", ", ")
      .map((row) => `[${row}]`)
      .join(", ")}]`,
  "Java, records": (grid) =>
    `[${cells(grid)
      .map(([x, y]) => `Cell[x=${x}, y=${y}]`)
      .join(", ")}]`,
  "Java, cells in brackets": (grid, n) => `Génération ${n} :\n${plain(grid, "[ ]", "[X]")}\n`,
  "Java, a bar after each cell": (grid) =>
    `${each(grid, " |", "*|", "", (row) => `|${row}`)}\n${"-".repeat(grid[0].length * 2 + 1)}`,
  "Java, logger": (grid, n) =>
    `Jan 05, 2025 10:15:0${n} AM dojo.Life print\nINFO: \n${plain(grid, "-", "*")}\n`,
  "JavaScript, console.log": (grid) => inspect(grid, { breakLength: 200, compact: 1 }),
  "JavaScript, console.log of a wide array": (grid) => inspect(grid),
  "JavaScript, JSON": (grid, n) => JSON.stringify({ generation: n, grid }),
  "JavaScript, JSON objects": (grid) => JSON.stringify(cells(grid).map(([x, y]) => ({ x, y }))),
  "JavaScript, a Set of keys": (grid) => inspect(new Set(cells(grid).map(String))),
  "JavaScript, console.table": (grid) => {
    const line = (left, middle, right) => `${left}─────────${columns(grid, () => `${middle}───`)}${right}`;
    const body = each(grid, "0", "1", " │ ", (row, y) => `│ ${y}       │ ${row} │`);
    return `${line("┌", "┬", "┐")}\n│ (index) ${columns(grid, (x) => `│ ${x} `)}│\n${line("├", "┼", "┤")}\n${body}\n${line("└", "┴", "┘")}`;
  },
  "JavaScript, Jest": (grid) =>
    `  console.log\n${each(grid, ".", "*", "", (row) => `    ${row}`)}\n\n      at Object.log (life.test.js:14:11)\n`,
  "C, a box of hashes": (grid) =>
    `${"#".repeat(grid[0].length + 2)}\n${each(grid, " ", "o", "", (row) => `#${row}#`)}\n${"#".repeat(grid[0].length + 2)}\n`,
  "C, a box of its live cell": (grid, n) =>
    `gen ${n}\n${"#".repeat(grid[0].length + 2)}\n${each(grid, ".", "#", "", (row) => `#${row}#`)}\n${"#".repeat(grid[0].length + 2)}`,
  "a padded box of blanks": (grid, n) => `Step ${n}\n${each(grid, " ", "O", " ", (row) => `│ ${row} │`)}`,
  "C, %2d": (grid, n) => `\nAfter ${n} steps:\n${plain(grid, " 0", " 1")}`,
  "C, background colours": (grid) =>
    `\x1b[H${each(grid, "  ", "\x1b[07m  \x1b[m", "", (row) => `${row}\x1b[K`)}`,
  "C++, two colours of one block": (grid, n) =>
    `Generation ${n}\n${plain(grid, "\x1b[90m█\x1b[0m", "\x1b[32m█\x1b[0m")}`,
  "C++, a prompt after each": (grid) =>
    `${plain(grid, ".", "0", " ")}\nPress Enter to continue (q to quit)...`,
  "C#, a double box": (grid, n) =>
    `╔${"═".repeat(grid[0].length * 2)}╗\n${each(grid, "  ", "██", "", (row) => `║${row}║`)}\n╚${"═".repeat(grid[0].length * 2)}╝\nGeneration: ${n}  Alive: ${cells(grid).length}`,
  "C#, chess letters": (grid) =>
    `  ${columns(grid, (x) => ` ${"ABCDEFGHIJ"[x]}`)}\n${each(grid, " .", " O", "", (row, y) => `${grid.length - y} ${row}`)}\n`,
  "Go, Println": (grid) =>
    `[${rows(grid, "false", "true", " ")
      .map((row) => `[${row}]`)
      .join(" ")}]`,
  "Go, a form feed": (grid) => `\f${plain(grid, " ", "*")}`,
  "Rust, Debug": (grid, n) => `tick ${n}\n${each(grid, "Dead", "Alive", ", ", (row) => `[${row}]`)}`,
  "Rust, structs": (grid, n) =>
    `Tick ${n}\n${cells(grid)
      .map(([x, y]) => `Cell { x: ${x}, y: ${y} }`)
      .join("\n")}`,
  "Ruby, trimmed lines": (grid, n) => `-- tick ${n} --\n${each(grid, " ", "o", "", (row) => row.trimEnd())}`,
  Haskell: (grid) =>
    `fromList [${cells(grid)
      .map(([x, y]) => `(${x},${y})`)
      .join(",")}]`,
  Clojure: (grid) =>
    `#{${cells(grid)
      .map(([x, y]) => `[${x} ${y}]`)
      .join(" ")}}`,
  "PHP, HTML": (grid, n) => `<h2>Generation ${n}</h2>\n${each(grid, "-", "X", "", (row) => `${row}<br>`)}`,
  "Kotlin, emoji and two spaces": (grid, n) => `Round ${n}\n${plain(grid, "  ", "🦠")}`,
  "rows that are named": (grid, n) =>
    `Étape ${n}/4\n${each(grid, 0, 1, " ", (row, y) => `Ligne ${y} : ${row}`)}`,
  "rows that are numbered on both sides": (grid) =>
    `${each(grid, ".", "#", " ", (row, y) => `${y + 1} ${row} ${y + 1}`)}\n`,
  "a rule of the dead cell": (grid) => `${plain(grid, "-", "X")}\n${"-".repeat(30)}`,
  "a rule of the live cell, as wide as the rows": (grid) => `${plain(grid)}\n${"*".repeat(grid[0].length)}`,
  "blanks between rules as wide as the rows": (grid, n) =>
    `Generation ${n}\n${"-".repeat(9)}\n${plain(grid, " ")}\n${"-".repeat(9)}`,
  "blanks above a rule of underscores": (grid) => `${plain(grid, " ", "#")}\n${"_".repeat(9)}`,
  "underlined cells of two letters": (grid) => `${each(grid, "____", "_XX_", "|", (row) => `|${row}|`)}\n`,
  "underlined cells": (grid) => `${each(grid, "___", "_X_", "|", (row) => `|${row}|`)}\n`,
  "underlined cells under a lid": (grid) =>
    `${columns(grid, () => " ___")}\n${each(grid, "___", "_X_", "|", (row) => `|${row}|`)}\n`,
  "cells of three characters between bars": (grid) => `${plain(grid, "...", "###", "|")}\n`,
  "double spacing": (grid, n) => `Generation ${n}\n\n${rows(grid, ".", "*", "   ").join("\n\n")}\n`,
  "a table with no sides": (grid) =>
    `${rows(grid, " . ", " X ", "|").join(`\n${columns(grid, () => "---+").slice(0, -1)}\n`)}\n`,
  Markdown: (grid, n) => `## Generation ${n}\n\n\`\`\`\n${plain(grid, "⬜", "⬛")}\n\`\`\`\n`,
  CSV: (grid) => `${plain(grid, 0, 1, ";")}\n`,
  "CSV with empty fields": (grid, n) => `generation ${n}\n${plain(grid, "", "x", ",")}`,
  "one line for each board": (grid, n) => `${n}: ${rows(grid, ".", "o").join("/")}`,
  plaintext: (grid, n) =>
    `Generation ${n}\n${each(grid, ".", "O", "", (row) => row.replace(/(?<=.)\.+$/, ""))}`,
  "dashes between cells": (grid) => `${plain(grid, "O", "X", "-")}\n`,
  "a legend": (grid, n) =>
    `${n ? "" : "Légende : # vivante, . morte\nTaille : 7 x 9\n\n"}*** Tour ${n} ***\n${plain(grid, ".", "#")}`,
  "the input, echoed": (grid, n) =>
    `${n ? "" : `You entered:\n${plain(grid)}\n\n`}Generation ${n}\n${plain(grid)}\n`,
  comments: (grid, n) => `# generation ${n}\n${each(grid, ".", "o", " ", (row) => `# ${row}`)}`,
  "indented JSON of booleans": (grid, n) =>
    JSON.stringify({ generation: n, cells: grid.map((row) => row.map(Boolean)) }, null, 2),
  "JSON of cell records": (grid) => JSON.stringify(grid.map((row) => row.map((cell) => ({ alive: !!cell })))),
  "JSON of keys": (grid) => JSON.stringify(cells(grid).map((at) => at.join("-"))),
  "JSON with a size": (grid) => JSON.stringify({ size: [9, 7], cells: cells(grid) }),
  "JSON with a width": (grid) => JSON.stringify({ cells: cells(grid), size: { width: 9, height: 7 } }),
  "Kotlin, data classes": (grid, n) =>
    `Gen ${n}\n${each(grid, "Cell(state=DEAD)", "Cell(state=ALIVE)", ", ", (row) => `[${row}]`)}`,
  "Go, structs": (grid) => `[[${rows(grid, "{false}", "{true}", " ").join("] [")}]]`,
  "Rust, pretty tuples": (grid) =>
    `{\n${list(grid, (x, y) => `    (\n        ${x},\n        ${y},\n    ),\n`, "")}}`,
  "Haskell, a constructor": (grid) => `[${list(grid, (x, y) => `Cell ${x} ${y}`, ",")}]`,
  Lisp: (grid) => `(${list(grid, (x, y) => `(${x} . ${y})`, " ")})`,
  Smalltalk: (grid) => `a Set(${list(grid, (x, y) => `(${x}@${y})`, " ")})`,
  XML: (grid) => `<board>\n${list(grid, (x, y) => `  <cell x="${x}" y="${y}"/>`, "\n")}\n</board>`,
  SQL: (grid) =>
    ` x | y \n---+---\n${list(grid, (x, y) => ` ${x} | ${y}`, "\n")}\n(${cells(grid).length} rows)\n`,
  "NumPy, scalars": (grid) => `{${list(grid, (x, y) => `(np.int64(${x}), np.int64(${y}))`, ", ")}}`,
  "NumPy, wrapped rows": (grid) =>
    `[[${rows(grid, "False", " True", " ")
      .map((row) => row.replace(/ (.{5})$/, "\n  $1"))
      .join("]\n [")}]]`,
  "a notebook": (grid, n) => `Out[${n + 3}]: [[${rows(grid, 0, 1, ", ").join("], [")}]]`,
  "whole numbers as floats": (grid) => `[${list(grid, (x, y) => `(${x}.0, ${y}.0)`, ", ")}]`,
  "a title with bounds": (grid, n) =>
    `Generation ${n}, bounds (0, 0) to (9, 7)\n${list(grid, (x, y) => `(${x}, ${y})`, " ")}`,
  "a title with a total": (grid, n) => `Generation ${n}/10\n${list(grid, (x, y) => `${x},${y}`, " ")}`,
  "a first row on the title's line": (grid, n) => `Generation ${n}: ${plain(grid)}`,
  "booleans with nothing between": (grid, n) => `Generation ${n}\n${plain(grid, "false", "true")}`,
  "HTML entities": (grid, n) =>
    `Generation ${n}<br>${each(grid, "&nbsp;", "&#9632;", "", (row) => `${row}<br/>`)}`,
  "1 for dead and 2 for alive": (grid, n) => `Generation ${n}\n${plain(grid, 1, 2, " ")}`,
  "each grid in two sets of symbols": (grid, n) => `Generation ${n}\n${plain(grid)}\n\n${plain(grid, 0, 1)}`,
  "a cursor that steps over the dead": (grid, n) => `Generation ${n}\n${plain(grid, "\x1b[C", "#")}`,
  "cells two lines tall": (grid, n) => `Generation ${n}\n${tall(grid, ".", "#", 2)}`,
  "cells of three by three": (grid) => `${tall(grid, "...", "###", 3)}\n`,
  "cells of two by two, on blanks": (grid, n) => `Generation ${n}\n${tall(grid, "  ", "██", 2)}`,
  "a time before x:y": (grid, n) => `[12:30:0${n}] ${list(grid, (x, y) => `${x}:${y}`, " ")}`,
  "a count after each row": (grid, n) =>
    `Generation ${n}\n${each(grid, ".", "*", "", (row) => `${row}  (${row.split("*").length - 1} alive)`)}`,
};

const size = [9, 7, 1];
const GLIDER = new Map(
  ["3,1", "4,2", "2,3", "3,3", "4,3"].map((at) => [`${at},0`, { kind: "alive", colour: 0 }]),
);
const STARTS = { "a glider": GLIDER, "a soup": soup(randomFrom(5), { rule: "life", size }) };

function runFrom(start, spoils) {
  const boards = [start];
  let missing = null;
  while (boards.length < 4) {
    const board = nextBoard(boards.at(-1), { rule: "life", edges: "dead", size });
    if (spoils && boards.length === 2) {
      missing = [...board.keys()].find((key) => /^[3-5],[34]/.test(key));
      board.delete(missing);
    }
    boards.push(board);
  }
  const grids = boards.map((board) =>
    Array.from({ length: size[1] }, (_, y) =>
      Array.from({ length: size[0] }, (_, x) => Number(board.has(`${x},${y},0`))),
    ),
  );
  return { grids, missing: missing?.split(",").map(Number) };
}

for (const [name, write] of Object.entries(STYLES)) {
  test(name, async () => {
    for (const start of Object.values(STARTS)) {
      const text = `${runFrom(start, false).grids.map(write).join("\n")}\n`;
      const right = await check(text);
      assert.equal(right.verdict, "right", `${right.message}\n${text}`);
      const { grids, missing } = runFrom(start, true);
      const { mistake, message } = await check(`${grids.map(write).join("\n")}\n`);
      const place =
        mistake && ("x" in mistake ? [mistake.x, mistake.y] : [mistake.column - 1, mistake.row - 1]);
      assert.deepEqual(
        [mistake?.grid, place],
        [name === "the input, echoed" ? 4 : 3, missing.slice(0, 2)],
        `${message}\n${text}`,
      );
    }
  });
}

/** Each could be read as some board on which a right program is wrong. */
const REFUSED = {
  "a shortened row": [
    /in place of some cells/,
    (grid) => `${each(grid, 0, 1, " ", (row) => ` [${row.slice(0, 6)}...${row.slice(-6)}]`)}\n`,
  ],
  "rows that are left out": [
    /in place of some cells/,
    (grid) =>
      `[[${rows(grid, 0, 1, " ")
        .toSpliced(3, 1)
        .join("]\n [")
        .replace(/((?:.*\n){3})/, "$1 ...\n")}]]`,
  ],
  "a shortened list": [/in place of some cells/, (grid) => inspect(cells(grid), { maxArrayLength: 4 })],
  "a test's report": [
    /expected grid against/,
    (grid) => `Expected:\n${plain(grid)}\nActual:\n${plain(grid)}`,
  ],
  "a cursor that is moved to the living": [
    /moving the cursor/,
    (grid) => `\x1b[2J${list(grid, (x, y) => `\x1b[${y + 1};${x + 1}H#`, "")}`,
  ],
  pixels: [/as pixels/, (grid) => `[${list(grid, (x, y) => `(${20 * x}, ${20 * y})`, ", ")}]`],
  "a size above each list": [
    /board’s size/,
    (grid, n) => `Step ${n}\n7 9\n${list(grid, (x, y) => `${x} ${y}`, "\n")}`,
  ],
  "another field among the cells": [
    /./,
    (grid) => `World(corner=(0, 0), cells={${list(grid, (x, y) => `(${x}, ${y})`, ", ")}})`,
  ],
  "a board with no line breaks": [/./, (grid, n) => `Generation ${n}\n${rows(grid, ".", "#").join("")}`],
  "a line for each cell": [
    /line breaks/,
    (grid, n) => `Generation ${n}\n${rows(grid, ".\n", "#\n").join("\n")}`,
  ],
  "live cells that are narrower than dead ones": [
    /same width/,
    (grid, n) => `Generation ${n}\n${plain(grid, "  ", "#")}`,
  ],
  "live cells that are wider than dead ones": [
    /same width/,
    (grid, n) => `Generation ${n}\n${plain(grid, " ", "[]")}`,
  ],
  "rows as binary numbers": [
    /not as long/,
    (grid, n) => `Generation ${n}\n${each(grid, 0, 1, "", (row) => Number.parseInt(row, 2).toString(2))}`,
  ],
  "a cursor that is moved to every cell": [
    /moving the cursor/,
    (grid) =>
      `\x1b[H${grid.flatMap((row, y) => row.map((cell, x) => `\x1b[${y + 1};${x + 1}H${cell ? "#" : "."}`)).join("")}`,
  ],
  "rows whose last word is wrapped": [
    /./,
    (grid, n) =>
      `Generation ${n}\n${each(grid, "dead", "alive", " ", (row) => row.replace(/ (\w+)$/, "\n$1"))}`,
  ],
  "half blocks": [
    /./,
    (grid, n) =>
      `Generation ${n}\n${[0, 2, 4, 6].map((y) => columns(grid, (x) => " ▀▄█"[grid[y][x] + 2 * (grid[y + 1]?.[x] ?? 0)])).join("\n")}`,
  ],
};

for (const [name, [reason, write]] of Object.entries(REFUSED)) {
  test(`no verdict on ${name}`, async () => {
    for (const start of Object.values(STARTS)) {
      const text = `${runFrom(start, false).grids.map(write).join("\n")}\n`;
      const { verdict, message } = await check(text);
      assert.equal(verdict, "unreadable", `${message}\n${text}`);
      assert.match(message, reason);
    }
  });
}

test("a block that dies is not taken for two wide cells, wherever it stands", async () => {
  const board = (left, top) =>
    Array.from({ length: 6 }, (_, y) =>
      Array.from({ length: 8 }, (_, x) => [0, 1].includes(x - left) && [0, 1].includes(y - top)),
    );
  const verdictOn = async (grids, dead, alive) =>
    (await check(grids.map((grid, n) => `Generation ${n}\n${plain(grid, dead, alive)}\n`).join(""))).verdict;
  for (const [left, top] of [
    [1, 1],
    [2, 1],
    [1, 2],
    [2, 2],
    [4, 2],
  ]) {
    const [block, empty] = [board(left, top), board(9, 9)];
    assert.equal(await verdictOn([block, empty], ".", "*"), "wrong");
    assert.equal(await verdictOn([block, empty, empty], 0, 1), "wrong");
    assert.notEqual(await verdictOn([block, empty], " ", "#"), "right");
    assert.equal(await verdictOn([block, empty], "  ", "██"), "wrong");
    assert.equal(await verdictOn([block, empty], "  ", "🟩"), "wrong");
    assert.equal(await verdictOn([block, block], ".", "*"), "right");
    assert.equal(await verdictOn([block, block], "  ", "██"), "unreadable");
  }
});

test("the ends of wide cells are not the sides of a box", async () => {
  const write = (grid, n) => `Generation ${n}\n${tall(grid, "    ", "████", 2)}\n`;
  const { verdict, message } = await check(runFrom(GLIDER, false).grids.map(write).join(""));
  assert.equal(verdict, "right", message);
});
