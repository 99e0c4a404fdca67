/** Where one generation ends and the next begins, when that is not simply at each gap between blocks. */
import { coachText } from "../../messages/index.ts";
import { emptyGrid, ORIGIN, same } from "../grid.ts";
import { Unreadable } from "../limits.ts";
import { isDead } from "../symbols.ts";
import { LEAST_ROWS, weightOf } from "./blocks.ts";
import { isClosed, type Parse, type Printed } from "./parse.ts";
import { numberIn, titleOf } from "./titles.ts";

/** The lengths, up to a limit, of the two or more equal parts into which a count can be cut. */
export const divisorsOf = (count: number, least: number) =>
  Array.from({ length: Math.min(count >> 1, 200) }, (_, index) => index + 1).filter(
    (part) => part >= least && count % part === 0,
  );

const farFetched = (parse: Parse, grids: Printed[]): Parse => ({
  ...parse,
  grids,
  trust: "far-fetched",
  doubt: coachText.doubt.oneGeneration,
});

/** A single block may be several grids with nothing between them. */
export function withCuts(parse: Parse): Parse[] {
  const [only, other] = parse.grids;
  if (!only || other || parse.form === "listed") return [parse];
  const [width, height] = only.size;
  const cutInto = (rows: number) =>
    Array.from({ length: height / rows }, (_, index): Printed => {
      const cells = only.cells.subarray(index * rows * width, (index + 1) * rows * width);
      return { corner: ORIGIN, size: [width, rows, 1], cells, gap: index ? [] : only.gap };
    });
  return [parse, ...divisorsOf(height, LEAST_ROWS).map((rows) => farFetched(parse, cutInto(rows)))];
}

/** Numbered layers may leave out the empty ones. */
function stacked(layers: Printed[], parse: Parse): Printed {
  const numbers = layers.map(({ gap }) => numberIn(gap) ?? Number.NaN);
  const [first = 0] = numbers;
  const areNumbered = numbers.every(
    (number, index) => number > (numbers[index - 1] ?? first - 1) && number < first + 1000,
  );
  const depths = numbers.map((number, index) => (areNumbered ? number - first : index));
  const [width = 0, height = 0] = [0, 1].map((axis) =>
    Math.max(...layers.map(({ size }) => size[axis] ?? 0)),
  );
  const grid = emptyGrid({ corner: ORIGIN, size: [width, height, (depths.at(-1) ?? 0) + 1] });
  grid.cells.fill(Math.max(0, parse.tokens.findIndex(isDead)));
  for (const [index, { cells }] of layers.entries())
    grid.cells.set(cells, width * height * (depths[index] ?? 0));
  return { ...grid, gap: layers[0]?.gap ?? [] };
}

/** For each layer, whether it starts a generation. Null if nothing in the text says so. */
function firstLayersOf(gaps: string[][]): boolean[] | null {
  let generation: bigint | undefined;
  const byTitle = gaps.map((lines) => {
    const before = generation;
    generation = lines.flatMap((line) => titleOf(line) ?? []).at(-1)?.number ?? generation;
    return generation !== before;
  });
  const numbers = gaps.map(numberIn);
  const rises = (index: number) => (numbers[index] ?? Number.NaN) > (numbers[index - 1] ?? Number.NaN);
  const byNumber = numbers.map(
    (number, index) =>
      number !== null && !rises(index) && numbers.some((_, each) => each < 1000 && rises(each)),
  );
  if (byTitle.slice(1).includes(true))
    return byTitle.map((starts, index) => starts || Boolean(byNumber[index]));
  const lightest = gaps
    .slice(1)
    .reduce((least, gap) => Math.min(least, weightOf(gap)), Number.POSITIVE_INFINITY);
  const ways = [
    gaps.map((gap) => weightOf(gap) > lightest),
    byNumber,
    gaps.map((gap) => gap.at(-1) === gaps[0]?.at(-1)),
  ];
  return ways.find((starts) => starts.slice(1).includes(true) && starts.slice(1).includes(false)) ?? null;
}

/** Makes 3D grids of a parse's layers. */
export function withLayersStacked(flat: Parse): Parse[] {
  const { grids: layers, form, tokens } = flat;
  if (form === "listed") return [flat];
  // The layers that are left out may hold the only dead cells.
  const parse = tokens.length > 1 || tokens.some(isDead) ? flat : { ...flat, tokens: [...tokens, "."] };
  const stacksOf = (starts: (index: number) => boolean) => {
    const firsts = [...layers.keys()].filter((index) => index === 0 || starts(index));
    return firsts.map((first, index) => layers.slice(first, firsts[index + 1]));
  };
  const isEven = (stack: Printed[]) =>
    form === "open" || stack.every(({ size }) => same(size, stack[0]?.size ?? size));
  const gridsOf = (stacks: Printed[][]) => stacks.map((stack) => stacked(stack, parse));
  const starts = firstLayersOf(layers.map(({ gap }) => gap));
  if (starts) {
    const stacks = stacksOf((index) => starts[index] ?? false);
    const isCutShort =
      !isClosed(parse) && !isEven(stacks.at(-1) ?? []) && isEven(stacks.at(-1)?.slice(0, -1) ?? []);
    if (isCutShort) stacks.pop();
    if (!stacks.every(isEven)) throw new Unreadable(coachText.doubt.unevenLayers);
    // Among trimmed rows, a blank line between layers looks like an empty row.
    if (form === "open" && stacks.every(({ length }) => length === 1))
      return [{ ...farFetched(parse, gridsOf(stacks)), doubt: coachText.doubt.hiddenEdges }];
    return [{ ...parse, grids: gridsOf(stacks), ...(isCutShort && { isCutShort, after: [""] }) }];
  }
  const guesses = [layers.length, ...divisorsOf(layers.length, 1)].map((depth) =>
    stacksOf((index) => index % depth === 0),
  );
  return guesses
    .filter((stacks) => stacks.every(isEven))
    .map((stacks, index) =>
      index === 0 && stacks.length === 1
        ? { ...parse, grids: gridsOf(stacks) }
        : farFetched(parse, gridsOf(stacks)),
    );
}
