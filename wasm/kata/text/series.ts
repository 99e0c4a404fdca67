/** Puts the grids of a parse in order as generations: which start a run, which repeat another, and how far apart. */
import { coachText } from "../../messages/index.ts";
import { emptyGrid, same, sameCells } from "../grid.ts";
import type { Printout, Run, Trust } from "../judge.ts";
import { MOST_GENERATIONS, Unreadable } from "../limits.ts";
import { hasWord, shapeOf } from "./lines.ts";
import { isClosed, type Parse, type Printed } from "./parse.ts";
import { numberIn, type Title, titlesOf } from "./titles.ts";

/** A printed grid. Its `index` counts all of those in the text, from 0. */
export interface Generation extends Printed {
  index: number;
  title: Title | null;
}

export interface Series extends Printout {
  parse: Parse;
  /** Every grid of the text, including those that no run holds. */
  all: Generation[];
  runs: (Omit<Run, "grids"> & { grids: Generation[] })[];
  trust: Trust;
}

const labelOf = ({ gap }: Printed) => shapeOf(gap.findLast(hasWord) ?? "");
const isCopy = (a?: Printed, b?: Printed) => Boolean(a && b && same(a.corner, b.corner) && sameCells(a, b));

export function generationsOf({ grids, after, form }: Parse): Generation[] {
  if (grids.length > MOST_GENERATIONS) throw new Unreadable(coachText.limit.generations(MOST_GENERATIONS));
  const { titles, unused } = titlesOf([...grids.map(({ gap }) => gap), after]);
  const all = grids.map(({ corner, size, cells, gap }, index) => ({
    corner,
    size,
    cells,
    gap,
    index,
    title: titles[index] ?? null,
  }));
  // A title with nothing under it is an empty board, unless every board is printed in full.
  const isFixed =
    form === "framed" && grids.length > 1 && grids.every(({ size }) => same(size, grids[0]?.size ?? size));
  return [
    ...all,
    ...(isFixed ? [] : unused).map((title, index) => ({
      ...emptyGrid(),
      gap: [],
      index: all.length + index,
      title,
    })),
  ];
}

/** Drops the grids that only show the generation before once more, as an echo of the input or a final state does. */
function withoutEchoes(all: Generation[]): Generation[] {
  return all.filter((grid, index) => {
    const before = all[index - 1];
    if (!before || !isCopy(grid, before)) return true;
    if (grid.title && before.title) return grid.title.number !== before.title.number;
    const isLastWord = index === all.length - 1 && labelOf(grid) !== labelOf(before);
    const neighbour = all[index === 1 ? 2 : index - 2];
    return !((index === 1 || isLastWord) && neighbour && !isCopy(grid, neighbour));
  });
}

/** The ways to count the generations between the grids of a run, likeliest first. */
function stepsOf(grids: Generation[]): number[][] {
  const steps = grids.map((grid, index) => {
    const before = grids[index - 1];
    if (!before?.title || !grid.title) return 1;
    const step = Number(grid.title.number - before.title.number);
    // "Before" and "After" may both stand under one generation's title.
    if (step < 0 || (step === 0 && labelOf(grid) === labelOf(before)))
      throw new Unreadable(coachText.doubt.outOfOrder(before.title.number, grid.title.number));
    return step || 1;
  });
  // An untitled start is generation 0 or 1, or the one before the next. "After 4 generations" says which.
  const second = grids[0]?.title ? 0 : Number(grids[1]?.title?.number ?? 0);
  if (
    steps.reduce((sum, step) => sum + step, second - 1) > MOST_GENERATIONS + 1 ||
    Math.max(...steps.slice(0, 2)) > MOST_GENERATIONS
  )
    throw new Unreadable(coachText.limit.generations(MOST_GENERATIONS));
  if (/^\d+ /.test(grids[1]?.title?.name ?? "") && second > 0) return [steps.with(1, second)];
  if (second > 1) return [...new Set([second - 1, second, 1])].map((first) => steps.with(1, first));
  // Numbers in words that are not known may count generations too.
  const numbers = grids.map(({ gap, title }) => (title ? null : numberIn(gap)) ?? Number.NaN);
  const leaps = numbers.map((number, index) => (index ? number - (numbers[index - 1] ?? 0) : 1));
  return leaps.every((leap) => leap > 0 && leap <= 1000) && leaps.some((leap) => leap > 1)
    ? [steps, leaps]
    : [steps];
}

/** The ways to read a parse as runs of generations, likeliest first. There are none if it has a single grid. */
export function seriesOf(parse: Parse): Series[] {
  const all = generationsOf(parse);
  const { form, tokens, trust } = parse;
  const runOf = (grids: Generation[], steps: number[]) => ({
    grids,
    steps,
    generation: Number((grids[0]?.title?.number ?? 0n) % 2n ** 32n),
  });
  const base = { parse, all, form, tokens, trust };
  // Each example of a list is a run of its own: a start under one label, and the next grid under another.
  const labels = all.map(labelOf);
  const starts = [...all.keys()].filter(
    (index) => labels[index] === labels[0] && labels[index + 1] === labels[1],
  );
  if (labels[0] && labels[1] && labels[0] !== labels[1] && !labels[1].includes("0") && starts.length > 1)
    return [{ ...base, runs: starts.map((index) => runOf(all.slice(index, index + 2), [1, 1])) }];

  const seriesFor = (grids: Generation[], level: Trust) =>
    (grids.length < 2 ? [] : stepsOf(grids)).map(
      (steps, way): Series => ({
        ...base,
        runs: [runOf(grids, steps)],
        mayHaveGaps: grids.some(({ title }) => !title),
        trust: way === 0 || level === "far-fetched" ? level : grids[1]?.title ? "possible" : "far-fetched",
      }),
    );
  const grids = withoutEchoes(all);
  const [first, last] = [grids[0], grids.at(-1)];
  const outer = (first?.size[2] ?? 1) > 1 ? 2 : 1;
  const isCutShort =
    first &&
    last &&
    form === "framed" &&
    !isClosed(parse) &&
    grids.slice(0, -1).every(({ size }) => same(size, first.size)) &&
    last.size[0] <= first.size[0] &&
    last.size[outer] < first.size[outer] &&
    (last.size[0] === first.size[0] || last.size[1] === 1);
  if (!isCutShort) return seriesFor(grids, trust);
  const whole = seriesFor(grids, "far-fetched").map((each) => ({
    ...each,
    parse: { ...parse, doubt: coachText.doubt.cutShort },
  }));
  return [
    ...whole,
    ...seriesFor(grids.slice(0, -1), trust).map((each) => ({ ...each, parse: { ...parse, isCutShort } })),
  ];
}
