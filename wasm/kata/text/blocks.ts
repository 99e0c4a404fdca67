/** Gathers rows into blocks, each of which is a grid or one layer of it. */
import { commonest } from "./lines.ts";
import type { Candidate } from "./margins.ts";
import { withPromptsSplit } from "./rows.ts";

export interface Block {
  rows: string[];
  lines: Candidate[];
  /** The lines since the block before. */
  gap: string[];
}

export interface Blocks {
  blocks: Block[];
  /** The lines after the last block. */
  after: string[];
}

/** A board has this many rows at least, wherever that is in doubt. */
export const LEAST_ROWS = 3;

export const widthOf = ({ rows }: Block) => rows.reduce((most, row) => Math.max(most, row.length), 0);
export const isRectangle = ({ rows }: Block) => rows.every((row) => row.length === rows[0]?.length);
/** The last block is left out of this, as it may have been cut short. */
export const haveOneSize = (blocks: Block[]) =>
  blocks.length > 1 &&
  new Set(
    blocks.slice(0, Math.max(2, blocks.length - 1)).map((block) => `${widthOf(block)} ${block.rows.length}`),
  ).size === 1;

/** How strongly a gap parts two blocks: a line of text more than any number of blank lines. */
export const weightOf = (gap: string[]) =>
  gap.length + 2 ** 20 * gap.filter((line) => /[^ \t]/.test(line)).length;

/** Cuts the rows into blocks at each gap, unless it has the weight of those `inside` a block. */
export function cut(lines: Candidate[], inside = 0): Blocks {
  const blocks: Block[] = [];
  let gap: string[] = [];
  for (const line of lines) {
    if (line.row === null) {
      gap.push(line.text);
      continue;
    }
    if (blocks.length === 0 || (gap.length > 0 && weightOf(gap) !== inside))
      blocks.push({ rows: [], lines: [], gap });
    blocks.at(-1)?.rows.push(line.row);
    blocks.at(-1)?.lines.push(line);
    gap = [];
  }
  return { blocks, after: weightOf(gap) > inside ? gap : [] };
}

/** A gap lies inside the blocks if it parts every row, as a table's rule does, or is a blank that breaks up equal ones. */
function cutBetweenGrids(lines: Candidate[], isDeep: boolean): Blocks {
  const found = cut(lines);
  const gaps = found.blocks
    .slice(1)
    .flatMap(({ gap }) => (gap.some((line) => /[\p{L}\d\f]/u.test(line)) ? [] : weightOf(gap)));
  if (found.blocks.every(({ rows }) => rows.length === 1)) {
    const joined = cut(lines, commonest(gaps));
    return joined.blocks.every(isRectangle) &&
      (joined.blocks.length > 1 ||
        gaps.length >= LEAST_ROWS * 2 - 1 ||
        /[+┼]/.test(found.blocks[1]?.gap[0] ?? ""))
      ? joined
      : found;
  }
  const joined = isDeep || haveOneSize(found.blocks) ? found : cut(lines, 1);
  return joined.blocks.every(isRectangle) && haveOneSize(joined.blocks) ? joined : found;
}

/** The blocks of a text. A prompt's line holds a row if that makes the blocks equal, or if every block has one. */
export function blocksOf(lines: Candidate[], isDeep: boolean): Blocks {
  const found = cutBetweenGrids(lines, isDeep);
  const split = withPromptsSplit(lines);
  if (split.length === lines.length) return found;
  const prompted = cutBetweenGrids(split, isDeep);
  const heights = ({ blocks }: Blocks, end?: number) =>
    new Set(blocks.slice(0, end).map(({ rows }) => rows.length)).size;
  const prompts = split.filter(
    ({ number, row }, index) =>
      row === null && split[index + 1]?.number === number && split[index + 1]?.row !== null,
  );
  const areMarked = prompts.every(({ text }) => /[:?>=] ?$/.test(text));
  return heights(prompted) < heights(found) ||
    (areMarked && (heights(prompted, -1) < 2 || heights(found, -1) > 1))
    ? prompted
    : found;
}

/** The blocks without a border of some live symbol, if each has one. It may be a box, or a rule as wide as the rows. */
export function withoutBorders(lines: Candidate[]): Blocks | null {
  const symbolOf = (line: string | null = null) =>
    /^\s*([#*@=█\ue000-\uf8ff])(?:\1{3,}|(?: \1){3,})\s*$/.exec(line ?? "")?.[1];
  const inner = lines.flatMap(({ row }) => (row && !symbolOf(row) ? row.slice(1, -1) : [])).slice(0, 200);
  const background = commonest(
    inner.some((row) => row.includes("  ")) ? inner.join("") : inner.join("").replaceAll(" ", ""),
  );
  const symbol = lines.map(({ row }) => symbolOf(row)).find((each) => each && each !== background);
  if (!symbol) return null;
  // A full row inside a grid looks the same, so only grids with nothing else between them may share a border.
  const mayShare = cut(lines).blocks.length === 1;
  const isOuter = (index: number) => mayShare || !lines[index - 1]?.row || !lines[index + 1]?.row;
  const { blocks, after } = cut(
    lines.map((line, index) =>
      symbolOf(line.row) === symbol && isOuter(index) ? { ...line, text: symbol.repeat(4), row: null } : line,
    ),
  );
  const isBordered = ({ gap }: Block, index: number) =>
    [gap.at(-1), (blocks[index + 1]?.gap ?? after)[0]].map(symbolOf).includes(symbol);
  const hasSides = blocks.every(({ rows }) =>
    rows.every((row) => row.startsWith(symbol) && row.endsWith(symbol)),
  );
  const areAlike = haveOneSize(blocks) || (hasSides && blocks.length === 2);
  if (!areAlike || !blocks.every(isBordered) || (blocks[0]?.rows.length ?? 0) < LEAST_ROWS) return null;
  const withBars = (row: string) => (hasSides ? `|${row.slice(1, -1)}|` : row);
  return { blocks: blocks.map((block) => ({ ...block, rows: block.rows.map(withBars) })), after };
}
