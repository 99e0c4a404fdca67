// Random ways to print a run, put together from independent choices.
import { isLiving, placeOf } from "./learner.ts";

const PAIRS = [
  [".", "*"],
  [".", "#"],
  ["-", "O"],
  ["_", "X"],
  ["0", "1"],
  ["x", "o"],
  ["o", "x"],
  ["·", "●"],
  ["□", "■"],
  ["⬛", "⬜"],
  ["◻️", "◼️"],
  ["🌑", "🌕"],
  ["👩‍🌾", "🇫🇷"],
  ["░░", "██"],
  ["..", "[]"],
  ["false", "true"],
  ["False", "True"],
  ["dead", "alive"],
  ["M", "V"],
  ["D", "A"],
  ["~", "@"],
  ["-", "+"],
  ["0.", "1."],
  ["Cell.DEAD", "Cell.ALIVE"],
  [" ", "*"],
  [" ", "#"],
  ["  ", "██"],
  [" ", "O"],
  ["  ", "[]"],
  ["..", "##"],
  ["   ", " X "],
];
const VARIANTS = [
  { dead: ".", alive: ["*", "1", "2", "3"], corpse: "+", zombie: ["Z", "A", "B", "C"] },
  { dead: ".", alive: ["N", "R", "G", "B"], corpse: "x", zombie: ["n", "r", "g", "b"] },
  { dead: "_", alive: ["O", "R", "J", "B"], corpse: "†", zombie: ["Z", "Z", "Z", "Z"] },
  { dead: "⬛", alive: ["⚪", "🔴", "🟢", "🔵"], corpse: "💀", zombie: ["🧟", "🟥", "🟩", "🟦"] },
  { dead: "0", alive: ["1", "4", "5", "6"], corpse: "2", zombie: ["3", "7", "8", "9"] },
];
const TITLES = [
  () => "",
  (n) => `Generation ${n}`,
  (n) => `\nGénération n°${n} :`,
  (n) => `=== Step ${n} ===`,
  (n) => `--- ${n} ---`,
  (n) => `t=${n}`,
  (n) => `#${n}`,
  (n) => `\n${n}:`,
  (n, alive) => `Sukupolvi ${n} (${alive} solua)`,
  (n, alive) => `Tour ${n}\nPopulation : ${alive}`,
  (n) => `第${n}代`,
  () => "Voici la grille suivante",
  () => "-".repeat(41),
  () => "*".repeat(61),
  () => "\n\n",
];
const LAYERS = [
  (z) => `z = ${z}`,
  (z) => `Couche ${z + 1}`,
  (z) => `-- level ${z} --`,
  (z) => `Étage ${z}:`,
  () => "",
];
const PREAMBLES = [
  "",
  "",
  "$ python3 life.py\n",
  "C:\\Users\\zoe> java Main 10 10\nHow many generations? 25\n",
  "> life@1.0.0 start\n> node index.js\n\n",
];
const PREFIXES = [
  (line) => `12:03:${String(10 + (line % 50))}.${100 + line} [main] INFO  fr.dojo.Game - `,
  () => "life_1  | ",
  () => "[INFO] ",
  (line) => `2024-05-01T10:00:${String(10 + (line % 50))}Z `,
];

export function randomStyle(random, rule, frames) {
  const [dead, alive] = random.pick(PAIRS);
  const hasVariants = rule.includes("+");
  const symbols = hasVariants ? random.pick(VARIANTS) : { dead, alive: [alive] };
  const isWord = /\w[\w.]/.test(symbols.dead);
  const isBlank = !symbols.dead.trim();
  const separators = isWord
    ? [" ", ", ", "\t", " | "]
    : isBlank
      ? ["", "", " ", "|"]
      : ["", "", "", " ", " ", "  ", ",", ", ", "|", " | ", "\t", ":"];
  const separator = random.pick(symbols.alive[0] === "[]" ? ["", " "] : separators);
  const style = {
    symbols,
    separator,
    showsCorpses: random() < 0.5,
    sides: random.pick(
      symbols.alive[0] === "[]"
        ? [["", ""]]
        : [
            ["", ""],
            ["", ""],
            ["", ""],
            ["[", "]"],
            ["|", "|"],
            ["│ ", " │"],
          ],
    ),
    rule: random.pick([null, null, null, "box", "table"]),
    numbers: !isBlank && random() < 0.15,
    title: random.pick(TITLES),
    titleAfter: random() < 0.15,
    first: random.int(0, 1),
    layer: random.pick(LAYERS),
    preamble: random.pick(PREAMBLES),
    prefix: random() < 0.12 ? random.pick(PREFIXES) : null,
    prompt: random() < 0.1 ? random.pick(["Size: ", "Combien de lignes ? ", "> rows? "]) : "",
    isTrimmed: random() < 0.3,
    isColoured: random() < 0.1,
    newline: random() < 0.15 ? "\r\n" : "\n",
    list:
      frames === "listed" &&
      random.pick([
        ["(", ", ", ")", ", "],
        ["[", ",", "]", ","],
        ["", ",", "", " "],
        ["(", ";", ")", "\n"],
        ["Cell(", ", ", ")", ", "],
      ]),
  };
  // Padding inside a box cannot be told from a column of blank cells.
  if (isBlank && !separator && style.sides[0] === "│ ") style.sides = ["|", "|"];
  if (style.numbers || style.prefix || style.list || style.rule) style.prompt = "";
  if (isBlank && separator === "|") style.sides = ["|", "|"];
  if (style.sides[0] !== "|" && style.sides[0] !== "│ ") style.rule = null;
  if (rule.startsWith("3d") && !style.title(1).trim()) style.title = TITLES[1];
  return style;
}

export function tokenOf(cell, { symbols, showsCorpses }) {
  if (cell?.kind === "corpse" && showsCorpses) return symbols.corpse;
  return isLiving(cell) ? symbols[cell.kind][cell.colour] : symbols.dead;
}

function drawLayer(board, { low, high }, z, style) {
  const range = (axis) => Array.from({ length: high[axis] - low[axis] + 1 }, (_, index) => low[axis] + index);
  const paint = (cell) =>
    style.isColoured && isLiving(cell) ? `\x1b[1;32m${tokenOf(cell, style)}\x1b[0m` : tokenOf(cell, style);
  let rows = range(1).map(
    (y) =>
      style.sides[0] +
      range(0)
        .map((x) => paint(board.get(`${x},${y},${z}`)))
        .join(style.separator) +
      style.sides[1],
  );
  if (style.numbers) rows = rows.map((row, y) => `${String(y + style.first).padStart(2)} ${row}`);
  const line = `+${"-".repeat(range(0).length * (1 + style.separator.length))}+`;
  if (style.rule)
    rows = [line, ...(style.rule === "table" ? rows.flatMap((row) => [row, line]) : [...rows, line])];
  if (style.numbers)
    rows.unshift(
      `   ${range(0)
        .map((_, x) => x + style.first)
        .join(" ")}`,
    );
  return rows.join("\n");
}

function list(board, style, isDeep) {
  const [open, comma, close, between] = style.list;
  const label = (axis) => (open === "Cell(" ? `${"xyz"[axis]}=` : "");
  const cells = [...board.keys()].map(
    (key) =>
      open +
      placeOf(key)
        .slice(0, isDeep ? 3 : 2)
        .map((along, axis) => label(axis) + along)
        .join(comma) +
      close,
  );
  return between.includes(",") ? `[${cells.join(between)}]` : cells.join(between);
}

/** `run` is a list of { board, box }. */
export function printRun(run, style, isDeep) {
  const grids = run.map(({ board, box }, index) => {
    const layers = [];
    for (let z = box.low[2]; z <= box.high[2] && !style.list; z++) {
      const heading = style.layer(z - box.low[2]);
      layers.push(
        ...(isDeep && (heading || layers.length) ? [heading] : []),
        drawLayer(board, box, z, style),
      );
    }
    const prompt = index === 0 && !isDeep ? style.prompt : "";
    const grid = prompt + (style.list ? list(board, style, isDeep) : layers.join("\n"));
    const title = style.title(index + style.first, board.size);
    return style.titleAfter ? `${grid}\n${title}` : `${title}\n${grid}`;
  });
  const lines = grids
    .join("\n")
    .split("\n")
    .map((line, index) => (style.prefix?.(index) ?? "") + (style.isTrimmed ? line.trimEnd() : line));
  return `${style.preamble}${lines.join("\n")}\n`.replaceAll("\n", style.newline);
}
