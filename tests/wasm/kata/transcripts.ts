// Whole transcripts under every kind of grid, as learners' programs print them.
// A style takes a run: generations, each of layers, each of rows of 0 and 1.
import { nextBoard, randomFrom, soup } from "./learner.ts";

const rows = (grid, dead = ".", alive = "*", separator = "") =>
  grid.map((row) => row.map((cell) => (cell ? alive : dead)).join(separator));
const plain = (...style) => rows(...style).join("\n");
const each = (grid, dead, alive, separator, wrap, between = "\n") =>
  rows(grid, dead, alive, separator).map(wrap).join(between);
const cells = (grid) => grid.flatMap((row, y) => row.flatMap((cell, x) => (cell ? [[x, y]] : [])));
const list = (grid, write, between = ", ") => cells(grid).map(write).join(between);
const columns = (grid, write) => grid[0].map((_, x) => write(x)).join("");
const beside = (grids, write, between) =>
  grids[0].map((_, y) => grids.map((grid) => write(grid)[y]).join(between(y))).join("\n");

const flat = (write, program = {}) => ({
  program,
  print: (run) => run.map(([grid], n) => write(grid, n)).join("\n"),
});
const whole = (write) => ({ program: {}, print: (run) => write(run.map(([grid]) => grid)) });
const hex = (hexagons, write) => flat(write, { rule: "hex", hexagons });
const deep = (write) => ({
  program: { rule: "3d", size: [5, 4, 3] },
  print: (run) => run.map(write).join("\n"),
});

export const READ = {
  "Scala, lists": flat((g) => `List(${each(g, 0, 1, ", ", (row) => `List(${row})`, ", ")})`),
  "Scala, a vector a line": flat((g) => `${each(g, "false", "true", ", ", (row) => `Vector(${row})`)}\n`),
  "Scala, a set": flat((g) => `HashSet(${list(g, ([x, y]) => `Cell(${x},${y})`)})`),
  "F#, arrays": flat((g) => `[|${each(g, 0, 1, "; ", (row) => `[|${row}|]`, ";\n  ")}|]`),
  "OCaml, lists": flat((g) => `- : int list list =\n[${each(g, 0, 1, "; ", (row) => `[${row}]`, "; ")}]`),
  "Lisp, lists": flat((g) => `(${each(g, 0, 1, " ", (row) => `(${row})`, " ")})`),
  "Lisp, an array": flat((g) => `#2A(${each(g, "NIL", "T", " ", (row) => `(${row})`, "\n    ")})`),
  "Elixir, atoms": flat((g) => `[\n${each(g, ":dead", ":alive", ", ", (row) => `  [${row}]`, ",\n")}\n]`),
  "Elixir, a MapSet": flat((g) => `MapSet.new([${list(g, ([x, y]) => `{${x}, ${y}}`)}])`),
  "Lua, tables": flat((g) => `{${each(g, 0, 1, ",", (row) => `{${row}}`, ",")}}`),
  "Python, tuples": flat((g) => `(${each(g, 0, 1, ", ", (row) => `(${row})`, ", ")})`),
  "Python, enums": flat(
    (g) => `${each(g, "<State.DEAD: 0>", "<State.ALIVE: 1>", ", ", (row) => `[${row}]`)}\n`,
  ),
  "Python, a dict of the living": flat((g) => `{${list(g, ([x, y]) => `(${x}, ${y}): True`)}}`),
  "Python, a dict of all cells": flat(
    (g) =>
      `{${g.flatMap((row, y) => row.map((cell, x) => `(${x}, ${y}): ${cell ? "True" : "False"}`)).join(", ")}}`,
  ),
  "a line for every cell": flat(
    (g, n) =>
      `Tour ${n}\n${g.flatMap((row, y) => row.map((cell, x) => `Cellule (${x}, ${y}) : ${cell ? "vivante" : "morte"}`)).join("\n")}`,
  ),
  "a sentence for each live cell": flat(
    (g, n) => `Génération ${n}\n${list(g, ([x, y]) => `Cellule vivante en (${x}, ${y})`, "\n")}`,
  ),
  "x and y with no brackets": flat((g, n) => `Step ${n}\n${list(g, ([x, y]) => `x=${x} y=${y}`, "\n")}`),
  "C#, points": flat((g, n) => `Gen ${n}: ${list(g, ([x, y]) => `{X=${x},Y=${y}}`, " ")}`),
  "Go, a map": flat((g) => `map[${list(g, ([x, y]) => `{${x} ${y}}:true`, " ")}]`),
  "Swift, optionals": flat((g) => `${each(g, "nil", "Optional(true)", ", ", (row) => `[${row}]`)}\n`),
  PyTorch: flat(
    (g) => `tensor([${each(g, 0, 1, ", ", (row) => `[${row}]`, ",\n        ")}], dtype=torch.int32)`,
  ),
  "NumPy, with a type": flat(
    (g) => `array([${each(g, 0, 1, ", ", (row) => `[${row}]`, ",\n       ")}], dtype=int8)`,
  ),
  "JSON, a cell a line": flat((g) => JSON.stringify(g, null, 2)),
  "Rust, pretty Debug": flat(
    (g) => `[\n${each(g, "        false,", "        true,", "\n", (row) => `    [\n${row}\n    ],`)}\n]`,
  ),
  "Rust, dbg!": flat(
    (g) => `[src/main.rs:42:9] &grid = [\n${each(g, ".", "#", "", (row) => `    "${row}",`)}\n]`,
  ),
  "Julia, one line": flat((g) => `Bool[${rows(g, 0, 1, " ").join("; ")}]`),
  psql: flat(
    (g) => `  line\n-----------\n${each(g, ".", "X", "", (row) => ` ${row}`)}\n(${g.length} rows)\n`,
  ),
  pytest: whole(
    (run) =>
      `${"=".repeat(20)} test session starts ${"=".repeat(20)}\nplatform linux -- Python 3.11.2, pytest-7.4.0\ncollected 9 items\n\ntest_life.py ........F [100%]\n\n${"-".repeat(20)} Captured stdout call ${"-".repeat(20)}\n${run.map((g) => plain(g)).join("\n\n")}\n${"=".repeat(20)} 1 failed, 8 passed in 0.12s ${"=".repeat(20)}`,
  ),
  "unittest's dots": whole(
    (run) =>
      `${run.map((g) => plain(g)).join("\n\n")}\n\n.....\n${"-".repeat(70)}\nRan 5 tests in 0.002s\n\nOK`,
  ),
  "RSpec's dots": whole(
    (run) =>
      `Randomized with seed 4242\n....\n\n${run.map((g, n) => `Generation ${n}\n${plain(g)}`).join("\n\n")}\n\nFinished in 0.0123 seconds\n4 examples, 0 failures`,
  ),
  "PHPUnit's dots": whole(
    (run) =>
      `PHPUnit 10.5.1 by Sebastian Bergmann and contributors.\n\n${run.map((g) => plain(g)).join("\n\n")}\n\n...\n\nTime: 00:00.012, Memory: 6.00 MB\n\nOK (3 tests, 3 assertions)`,
  ),
  "go test -v": whole(
    (run) =>
      `=== RUN   TestGlider\n${run.map((g, n) => `    life_test.go:31: generation ${n}\n${each(g, ".", "#", "", (row) => `        ${row}`)}`).join("\n")}\n--- PASS: TestGlider (0.00s)\nPASS\nok  \tlife\t0.002s`,
  ),
  Maven: whole(
    (run) =>
      `[INFO] ${"-".repeat(55)}\n[INFO]  T E S T S\n[INFO] ${"-".repeat(55)}\n[INFO] Running fr.dojo.GrilleTest\n${run.map((g) => plain(g, "-", "O", " ")).join("\n\n")}\n[INFO] Tests run: 4, Failures: 0, Errors: 0, Skipped: 0\n[INFO] BUILD SUCCESS`,
  ),
  Cucumber: flat(
    (g, n) =>
      `    ${n ? "Alors la grille devient" : "Soit la grille"} # steps.rb:${n ? 14 : 3}\n${each(g, ".", "x", " | ", (row) => `      | ${row} |`)}`,
  ),
  "colons after a log prefix": flat(
    (g, n) => `INFO:root:Generation ${n}\n${each(g, 0, 1, ":", (row) => `INFO:root:${row}`)}`,
  ),
  "French ordinals": flat(
    (g, n) =>
      `${n ? `${n}${n > 1 ? "ᵉ" : "ʳᵉ"} génération` : "État initial"} :\n${plain(g, "·", "■", " ")}\n`,
  ),
  "a countdown": flat((g, n) => `Tours restants : ${3 - n}\n${plain(g)}`),
  "a clock": flat((g, n) => `t = ${n * 500} ms\n${plain(g)}`),
  "a clock in seconds": flat((g, n) => `t=${(n * 0.5).toFixed(1)}s\n${plain(g)}`),
  "a frame time": flat((g, n) => `${plain(g)}\nframe: ${12 + 2 * n} ms\n`),
  "a number of turns to play": flat((g, n) => `${n ? "" : "Nombre de tours : 3\n"}${plain(g)}\n`),
  "emoji titles": flat((g, n) => `🧬 Génération ${n} 🧬 | 👥 ${cells(g).length}\n${plain(g, "💀", "😀")}\n`),
  "keycap row numbers": flat((g, n) => `Jour ${n}\n${each(g, "⬜", "🟩", "", (row, y) => `${y + 1}️⃣${row}`)}`),
  "a wall of emoji": flat(
    (g) =>
      `${"🧱".repeat(g[0].length + 2)}\n${each(g, "⬛", "🟨", "", (row) => `🧱${row}🧱`)}\n${"🧱".repeat(g[0].length + 2)}\n`,
  ),
  "rows numbered with zeros": flat((g, n) => `Gen ${n}\n${each(g, 0, 1, "", (row, y) => `0${y}: ${row}`)}`),
  "rows as assignments": flat((g) => `${each(g, 0, 1, ", ", (row, y) => `grid[${y}] = [${row}]`)}\n`),
  "a Markdown table": flat(
    (g, n) =>
      `### Tour ${n}\n|   |${columns(g, (x) => ` ${x} |`)}\n|---|${columns(g, () => "---|")}\n${each(g, " ", "X", " | ", (row, y) => `| ${y} | ${row} |`)}\n`,
  ),
  "a row on every line of an HTML table": flat(
    (g) => `<table>\n${each(g, "<td>.</td>", "<td>X</td>", "", (row) => `<tr>${row}</tr>`)}\n</table>`,
  ),
  "hexagons, odd rows indented": hex(
    "oddRows",
    (g, n) => `Tour ${n}\n${each(g, "⬡", "⬢", " ", (row, y) => " ".repeat(y % 2) + row)}`,
  ),
  "hexagons, even rows of brackets": hex(
    "evenRows",
    (g) => `${each(g, "( )", "(o)", " ", (row, y) => "  ".repeat(1 - (y % 2)) + row)}\n`,
  ),
  "hexagons, a numbered rhombus": hex(
    "right",
    (g, n) => `Gen ${n}\n${each(g, ".", "O", " ", (row, y) => `${" ".repeat(y)}${y} ${row}`)}`,
  ),
  "hexagons, with slanted sides": hex(
    "right",
    (g) => `${each(g, ".", "O", " ", (row, y) => `${" ".repeat(y)}\\ ${row} \\`)}\n`,
  ),
  "hexagons, axial coordinates": hex("right", (g) => `{${list(g, ([x, y]) => `Hex(q=${x}, r=${y})`)}}`),
  "3D, NumPy": deep(
    (layers) =>
      `[${layers.map((g) => `[${each(g, 0, 1, " ", (row) => `[${row}]`, "\n  ")}]`).join("\n\n ")}]`,
  ),
  "3D, JSON": deep((layers) => JSON.stringify(layers)),
  "3D, Octave": deep((layers) =>
    layers.map((g, z) => `ans(:,:,${z + 1}) =\n\n${plain(g, "   0", "   1")}\n`).join("\n"),
  ),
  "3D, cycles and negative layers": deep(
    (layers, n) =>
      `${n ? `After ${n} cycles:` : "Before any cycles:"}\n\n${layers.map((g, z) => `z=${z - 1}\n${plain(g, ".", "#")}\n`).join("\n")}`,
  ),
  "3D, both numbers in each heading": deep((layers, n) =>
    layers.map((g, z) => `Génération ${n}, niveau ${z + 1}/3\n${plain(g)}`).join("\n"),
  ),
  "3D, coordinates": deep(
    (layers) => `{${layers.flatMap((g, z) => cells(g).map(([x, y]) => `(${x}, ${y}, ${z})`)).join(", ")}}`,
  ),
};

/** These need not be read, but must get no false verdict. */
export const REFUSED = {
  "3D, R": deep((layers) =>
    layers
      .map(
        (g, z) =>
          `, , ${z + 1}\n\n    ${columns(g, (x) => ` [,${x + 1}]`)}\n${each(g, "    0", "    1", "", (row, y) => `[${y + 1},]${row}`)}\n`,
      )
      .join("\n"),
  ),
  "hexagons, cube coordinates": hex(
    "right",
    (g, n) => `Step ${n}: ${list(g, ([x, y]) => `(${x}, ${y}, ${-x - y})`)}`,
  ),
  "hexagons, doubled coordinates": hex(
    "oddRows",
    (g, n) => `Step ${n}: ${list(g, ([x, y]) => `(${2 * x + (y % 2)}, ${y})`)}`,
  ),
  "hexagons, columns on alternate lines": hex(
    "oddColumns",
    (g, n) =>
      `Gen ${n}\n${g.flatMap((row) => [0, 1].map((odd) => row.map((cell, x) => (x % 2 === odd ? ".O"[cell] : " ")).join(" "))).join("\n")}`,
  ),
  "3D, coordinates by layer": deep(
    (layers, n) =>
      `Gen ${n}\n${layers.map((g, z) => `z=${z}: ${list(g, ([x, y]) => `(${x}, ${y})`)}`).join("\n")}`,
  ),
};

const pairs = (run) => run.slice(1).map((grid, n) => [run[n], grid]);
export const SIDE_BY_SIDE = {
  "a run in one row": whole((run) => beside(run, rows, () => "   ")),
  "a run in one row, a space apart": whole((run) => beside(run, rows, () => " ")),
  "a run under its titles": whole(
    (run) => `${run.map((_, n) => `Gen ${n}`.padEnd(12)).join("")}\n${beside(run, rows, () => "   ")}`,
  ),
  "steps, a gap apart": whole((run) =>
    pairs(run)
      .map((pair) => beside(pair, rows, () => "    "))
      .join("\n\n"),
  ),
  "steps, a space apart": whole((run) =>
    pairs(run)
      .map((pair) => beside(pair, rows, () => " "))
      .join("\n\n"),
  ),
  "steps, a tab apart": whole((run) =>
    pairs(run)
      .map((pair) =>
        beside(
          pair,
          (g) => rows(g, 0, 1, " "),
          () => "\t",
        ),
      )
      .join("\n\n"),
  ),
  "steps, a bar apart": whole((run) =>
    pairs(run)
      .map(
        (pair, n) =>
          `Step ${n}\n${beside(
            pair,
            (g) => rows(g, ".", "#", " "),
            () => " | ",
          )}`,
      )
      .join("\n"),
  ),
  "steps in brackets": whole((run) =>
    pairs(run)
      .map((pair) =>
        beside(
          pair,
          (g) => rows(g, 0, 1, ", ").map((row) => `[${row}]`),
          () => " ",
        ),
      )
      .join("\n\n"),
  ),
  "steps with an arrow": whole((run) =>
    pairs(run)
      .map((pair) => beside(pair, rows, (y) => (y === 3 ? " -> " : "    ")))
      .join("\n\n"),
  ),
  "steps with arrows": whole((run) =>
    pairs(run)
      .map((pair) => beside(pair, rows, () => " => "))
      .join("\n\n"),
  ),
  "steps in boxes of blanks": whole((run) =>
    pairs(run)
      .map((pair) =>
        beside(
          pair,
          (g) => rows(g, " ").map((row) => `|${row}|`),
          () => "  ",
        ),
      )
      .join("\n\n"),
  ),
  "two grids to a row": whole((run) =>
    [run.slice(0, 2), run.slice(2)].map((pair) => beside(pair, rows, () => "  ")).join("\n\n"),
  ),
  "two to a row, in blanks": whole((run) =>
    [run.slice(0, 2), run.slice(2)]
      .map(
        (pair, n) =>
          `Gen ${2 * n}        Gen ${2 * n + 1}\n${beside(
            pair,
            (g) => rows(g, " "),
            () => "    ",
          )}`,
      )
      .join("\n"),
  ),
  "layers in a row": deep((layers, n) => `Generation ${n}\n${beside(layers, rows, () => "   ")}`),
  "layers in a row, under headings": deep(
    (layers, n) => `Generation ${n}\nz=0     z=1     z=2\n${beside(layers, rows, () => " | ")}\n`,
  ),
};

/** Four generations of a soup. If `spoils`, the third lacks a cell. */
export function transcriptOf(style, seed, spoils) {
  const program = { rule: "life", edges: "dead", size: [9, 7, 1], ...style.program };
  const [width, height, depth] = program.size;
  const boards = [soup(randomFrom(seed), program)];
  let missing = null;
  while (boards.length < 4) {
    const board = nextBoard(boards.at(-1), program);
    if (spoils && boards.length === 2) {
      missing = [...board.keys()].find((key) => /^[2-6],[2-4]/.test(key)) ?? [...board.keys()][0];
      board.delete(missing);
    }
    boards.push(board);
  }
  const times = (length, make) => Array.from({ length }, (_, index) => make(index));
  const run = boards.map((board) =>
    times(depth, (z) => times(height, (y) => times(width, (x) => Number(board.has(`${x},${y},${z}`))))),
  );
  return { text: `${style.print(run)}\n`, rule: program.rule, missing: missing?.split(",").map(Number) };
}

/** "right" if the verdict is what the transcript deserves, else "unreadable" or "false". */
export function outcomeOf({ missing }, { verdict, mistake }) {
  if (verdict === "unreadable") return verdict;
  if (!missing) return verdict === "right" ? "right" : "false";
  if (mistake?.grid !== 3) return "false";
  const place =
    "x" in mistake
      ? [mistake.x, mistake.y, mistake.z]
      : [mistake.column - 1, mistake.row - 1, (mistake.layer ?? 1) - 1];
  return place.every((along, axis) => (along ?? 0) === missing[axis]) ? "right" : "false";
}
