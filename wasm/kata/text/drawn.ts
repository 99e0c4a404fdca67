/** Boards that are drawn in rows. This puts together lines, rows, blocks and cells. */
import type { RuleInfo } from "../../bindings/types.ts";
import { coachText } from "../../messages/index.ts";
import { emptyGrid, ORIGIN, same } from "../grid.ts";
import type { Trust } from "../judge.ts";
import { layoutShownBy } from "../layouts.ts";
import { Unreadable } from "../limits.ts";
import { characterOf } from "../rule.ts";
import { BLANK, isDead } from "../symbols.ts";
import {
  type Block,
  type Blocks,
  blocksOf,
  cut,
  haveOneSize,
  isRectangle,
  LEAST_ROWS,
  widthOf,
  withoutBorders,
} from "./blocks.ts";
import { cellsOf, type Notation, notationsOf } from "./cells.ts";
import { withRowsOnLines } from "./data.ts";
import { type Aliases, commonest } from "./lines.ts";
import { type Candidate, candidatesOf, withRows } from "./margins.ts";
import type { Parse, Printed } from "./parse.ts";
import { blankRows, evenRows, withPromptsSplit } from "./rows.ts";
import { titleOf } from "./titles.ts";

/** Empty, corpse, and eight colours of the living and of zombies. */
const MOST_SYMBOLS = 18;
/** The characters that are printed as wide as two spaces. */
const EMOJI = /[\ue000-\uf8ff\p{Emoji_Presentation}]/gu;

/** `height` is how many lines each cell takes. */
function gridOf({ rows, gap }: Block, notation: Notation, height: number): Printed {
  const { left, right, pitch } = notation;
  const width = Math.ceil(((rows[0]?.length ?? 0) - left - right) / pitch);
  const { size, cells } = emptyGrid({ corner: ORIGIN, size: [width, Math.ceil(rows.length / height), 1] });
  for (let y = 0; y < size[1]; y++) cells.set(cellsOf(rows[y * height] ?? "", notation), y * width);
  return { corner: ORIGIN, size, cells, gap };
}

/** Whether there are two different patterns, which would hardly both fit wide or tall cells by chance. */
function showTwoPatterns(grids: Printed[]): boolean {
  const patternOf = ({ size, cells }: Printed) => `${size} ${cells.map((cell) => Number(cell !== cells[0]))}`;
  const isCropped = !same(grids[0]?.size ?? ORIGIN, grids[1]?.size ?? ORIGIN);
  const patterns = grids
    .slice(0, 50)
    .filter(({ cells }) => isCropped || cells.some((cell) => cell !== cells[0]));
  return new Set(patterns.map(patternOf)).size > 1;
}

/** A space inside each side of a box is padding, and not a dead cell, if the live cells come right up to it. */
function withoutPadding(notation: Notation, rows: string[]): Notation[] {
  const { left, right, pitch } = notation;
  const isBlankAt = (x: number) => rows.every((row) => row.at(x) === BLANK);
  const isPadded =
    pitch === 1 &&
    left > 0 &&
    isBlankAt(left) &&
    isBlankAt(-right - 1) &&
    !isBlankAt(left + 1) &&
    !isBlankAt(-right - 2);
  return isPadded && rows.every(({ length }) => length - left - right > 5)
    ? [{ ...notation, left: left + 1, right: right + 1 }]
    : [];
}

/** The blocks as grids, for each size of cell that they allow. */
function parsesOf(
  { blocks, after }: Blocks,
  form: Parse["form"],
  rule: RuleInfo,
  mostSymbols: number,
): Parse[] {
  const rows = blocks.flatMap((block) => block.rows);
  if (rows.length === 0 || !blocks.every(isRectangle)) return [];
  const repeats = (times: number) =>
    blocks.every(
      ({ rows }, index) =>
        (rows.length % times === 0 || (index > 0 && index === blocks.length - 1)) &&
        rows.every((row, y) => row === rows[y - (y % times)]),
    );
  const tall = blocks.some(({ rows }) => new Set(rows).size > 1) ? [4, 3, 2].filter(repeats).slice(0, 1) : [];
  const notations = notationsOf(rows, rule.states.map(characterOf), mostSymbols);
  const ways = notations
    .flatMap((each) => [...withoutPadding(each, rows), each])
    .flatMap((notation) =>
      [...tall, 1].map((height) => ({
        notation,
        height,
        grids: blocks.map((block) => gridOf(block, notation, height)),
      })),
    );
  const isShown =
    ways.length > 1 && !notations[0]?.symbols.every(isDead) && showTwoPatterns(ways[0]?.grids ?? []);
  // Nobody doubles the kata's own symbols or digits to make them square, and large cells are rare.
  const isLikely = ({ notation: { width, symbols }, height }: (typeof ways)[number]) =>
    height === 1 && width < 4 && (width === 1 || !symbols.every((symbol) => /^[.*+\dZA-G]+$/.test(symbol)));
  let [lineCount, last] = [0, 0];
  for (const { lines } of blocks) {
    for (const { row, number } of lines)
      if (row && number !== last) [lineCount, last] = [lineCount + 1, number];
  }
  const indents =
    blocks[0]?.lines.map(({ text, row }) => text.indexOf(row ?? "") + (row ?? "").search(/[^\s|[]/)) ?? [];
  return ways
    .filter((way) => isShown || isLikely(way))
    .map(({ notation, grids }, index) => ({
      tokens: notation.symbols.map((symbol) => symbol.trim() || BLANK),
      grids,
      after,
      form,
      trust: isShown && index > 0 ? "possible" : "settled",
      pictured: notation.symbols.some((symbol) => !symbol.trim()) ? undefined : layoutShownBy(indents),
      lineCount,
    }));
}

const withTrust = (parses: Parse[], trust: Trust, doubt?: Parse["doubt"]) =>
  parses.map((parse) => ({ ...parse, trust, doubt }));

/** Trimmed rows get their blanks back. Between titles an empty line is a row, and otherwise it may part two grids. */
function trimmedParses(lines: Candidate[], rule: RuleInfo, mostSymbols: number): Parse[] {
  const parse = ({ blocks, after }: Blocks) => {
    const width = blocks.reduce((most, block) => Math.max(most, widthOf(block)), 0);
    const padded = blocks.map((block) => ({ ...block, rows: block.rows.map((row) => row.padEnd(width)) }));
    return parsesOf({ blocks: padded, after }, "open", rule, mostSymbols);
  };
  const haveOneHeight = (blocks: Block[]) => new Set(blocks.map(({ rows }) => rows.length)).size === 1;
  const hasInk = ({ rows }: Block) => rows.some((row) => row.trim());
  const heights = cut(lines)
    .blocks.filter(hasInk)
    .map(({ rows }) => rows.length);
  // Empty lines are an empty grid only if there are as many as the other grids have, or one fewer at the end.
  const isGrid = (block: Block) =>
    hasInk(block) || (block.rows.length > 1 && heights.every((height) => block.rows.length >= height - 1));
  const notRows = new Set(
    cut(lines)
      .blocks.filter((block) => !isGrid(block))
      .flatMap((block) => block.lines),
  );
  const titled = cut(lines.map((line) => (notRows.has(line) ? { ...line, row: null } : line)));
  // The first grid may take in the blank lines before it, or lose an empty row to a prompt.
  const [first, second] = titled.blocks;
  if (first && second && !titleOf(first.gap.at(-1) ?? "") && haveOneHeight(titled.blocks.slice(1))) {
    while (first.rows.length > second.rows.length && first.rows[0] === "") first.rows.shift();
    if (
      first.rows.length === second.rows.length - 1 &&
      /[?:]$/.test(first.gap.at(-1) ?? "") &&
      !/\d/.test(first.gap.at(-1) ?? "")
    )
      first.rows.unshift("");
  }
  if (second) return parse(titled);
  const parted = cut(withRows(lines, (row) => row || null));
  return withTrust([...parse(titled), ...parse(parted)], "far-fetched", coachText.doubt.hiddenEdges);
}

function blankParses(candidates: Candidate[], rule: RuleInfo, mostSymbols: number): Parse[] {
  const lines = blankRows(candidates, rule);
  const found = blocksOf(lines, rule.grid === "3d");
  const isPadded =
    lines.every(({ row }) => row !== "") &&
    found.blocks.every(isRectangle) &&
    lines.some(({ row }) => row?.endsWith(" "));
  // Rows that keep their blanks, and yet differ in length, have cells of different widths.
  if (!isPadded && lines.some(({ row, text }) => row?.trim() && text.endsWith("  "))) return [];
  const parses = isPadded
    ? parsesOf(found, "framed", rule, mostSymbols)
    : trimmedParses(withPromptsSplit(lines, true), rule, mostSymbols);
  return parses.filter(({ tokens }) => tokens.includes(BLANK));
}

/** Each grid of these parses is one layer deep. */
export function drawnIn(text: string, rule: RuleInfo, aliases: Aliases, mostSymbols: number): Parse[] {
  const candidates = candidatesOf(withRowsOnLines(text), rule, aliases);
  const lines = evenRows(candidates, rule);
  const [found, inner] = [blocksOf(lines, rule.grid === "3d"), withoutBorders(lines)];
  const plain = parsesOf(found, "framed", rule, mostSymbols);
  const bordered = inner ? parsesOf(inner, "framed", rule, mostSymbols) : [];
  const even = bordered.length > 0 ? [...bordered, ...withTrust(plain, "possible")] : plain;
  // Dashes may be rules round blank cells, and blanks may be what is left of rows that were trimmed here.
  const isFixed = haveOneSize(found.blocks) && (found.blocks[0]?.rows.length ?? 0) >= LEAST_ROWS;
  if (
    even.some(
      ({ tokens }) =>
        tokens.length > 1 && (tokens.some((token) => isDead(token) && !/[-_ ]/.test(token)) || isFixed),
    )
  )
    return even;

  // With no dead symbol in sight, spaces are cells if that accounts for more lines, or if there is only one other symbol.
  const doubled = withRows(candidates, (row) => row.replace(EMOJI, "$&$&"));
  const hasEmoji = doubled.some(({ row }, index) => row !== candidates[index]?.row);
  const blank = [
    ...(hasEmoji ? blankParses(doubled, rule, mostSymbols) : []),
    ...blankParses(candidates, rule, mostSymbols),
  ];
  const [a, b] = [plain[0] ?? even[0], blank[0]];
  const hasSpaces = candidates.some(({ row }) => row?.includes(" "));
  if (b && (!a || (hasSpaces && (a.tokens.length === 1 || b.lineCount > a.lineCount)))) return blank;
  if (a?.tokens.length === 1 && candidates.some(({ row }) => row?.trim() && row.endsWith("  ")))
    throw new Unreadable(coachText.doubt.unevenColumns);
  if (even.length > 0) return even;

  const ragged = found.blocks.find((block) => !isRectangle(block));
  const width = commonest(ragged?.rows.map(({ length }) => length) ?? []);
  const odd = ragged?.lines.find(({ row }) => row?.length !== width);
  if (odd) throw new Unreadable(coachText.doubt.unevenRow(odd.number));
  const anyKinds = parsesOf(found, "framed", rule, MOST_SYMBOLS).slice(-1);
  if (anyKinds.length === 0 && found.blocks.some(({ rows }) => rows.length > 1))
    throw new Unreadable(coachText.doubt.unevenColumns);
  return anyKinds;
}
