/** Small named boards with their next generation, in the order in which one would write the tests. */
import { fail } from "../bindings/errors.ts";
import type { Offset, RuleInfo } from "../bindings/types.ts";
import { casesText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import {
  between,
  type Cell,
  cellAt,
  cellsOf,
  endOf,
  type Frame,
  type Grid,
  gridOf,
  minus,
  ORIGIN,
  perAxis,
  reframed,
  same,
  sameCells,
  union,
  widened,
} from "./grid.ts";
import { EDGE_KINDS, type EdgeKind, type Edges, native, step } from "./judge.ts";
import { fromBoard, NATIVE } from "./layouts.ts";
import { isCounted, type Rule, ruleIn, stateOf } from "./rule.ts";

const FIVE_RULES = ["underpopulation", "survival", "overpopulation", "reproduction", "staysDead"] as const;

/** What a case is there to test. */
export type Topic =
  | (typeof FIVE_RULES)[number]
  | ("example" | "still" | "oscillator" | "glider" | "edges" | "zombies" | "colours" | "soup");

const ABOUT_ONE_CELL: Topic[] = [...FIVE_RULES, "zombies", "colours"];

export interface KataCase {
  topic: Topic;
  name: Message;
  start: Grid;
  /** Where the cell that the name speaks of lies, if it speaks of one. */
  middle: Offset | null;
  next: Grid;
  /** Where the edges matter and any kind will do: what each kind gives. */
  nextByEdges?: Record<EdgeKind, Grid>;
  /** For how many generations a function is run on its own results. */
  generations: number;
}

/** Loose cells are in the engine's layout, and are given a frame with room round them. A grid keeps its own. */
type Start = [topic: Topic, name: Message, cells: Cell[] | Grid | undefined, generations?: number];

const { name: names } = casesText;
/** Enough for a glider to move, and for the oscillators to come back. */
const SEVERAL = 4;

export function checkHasCases(rule: RuleInfo): void {
  if (!isCounted(rule)) fail("UNSUPPORTED_RULE", casesText.noCases(rule.label));
}

/** Rows are parted by `/`, and layers by a space. */
function drawn(picture: string): Grid {
  const layers = picture.split(" ").map((layer) => layer.split("/"));
  const size: Offset = [layers[0]?.[0]?.length ?? 0, layers[0]?.length ?? 0, layers.length];
  return {
    corner: ORIGIN,
    size,
    cells: Uint8Array.from(layers.flat().join(""), (cell) => Number(cell === "*")),
  };
}

/** One cell, and `count` neighbours spread round it. */
function surrounded(
  { neighbours }: RuleInfo,
  middle: number,
  count: number,
  state = (_index: number) => 1,
): Cell[] {
  const stride = [neighbours.length === 8 ? 3 : 5, 1].find((each) => neighbours.length % each > 0) ?? 1;
  const around = Array.from(
    { length: count },
    (_, index): Cell => [neighbours[(1 + index * stride) % neighbours.length] ?? ORIGIN, state(index)],
  );
  return [[ORIGIN, middle], ...around];
}

/**
 * A live cell with so many neighbours, placed so that nothing is born. The cases before reproduction can then pass
 * before it is written. Where no such start is found, as on most hexagons, this gives the usual one.
 */
function withoutBirths(plain: Rule, count: number): Cell[] {
  const { info } = plain;
  const choices = info.grid === "3d" ? 0 : 2 ** info.neighbours.length;
  const starts = Array.from({ length: choices }, (_, chosen) => [
    ORIGIN,
    ...info.neighbours.filter((_, way) => chosen & (1 << way)),
  ])
    .filter(({ length }) => length === count + 1)
    .map((places) => places.map((at): Cell => [at, 1]));
  const hasNoBirth = (start: Grid) =>
    cellsOf(step(plain, "infinite", start)).every(([at]) => cellAt(start, at));
  const usual = surrounded(info, 1, count);
  return [usual, ...starts].find((cells) => hasNoBirth(gridOf(cells))) ?? usual;
}

function fiveRules(plain: Rule): Start[] {
  const { birth, survival, neighbours } = plain.info;
  const counted = (topic: (typeof FIVE_RULES)[number], middle: number, counts: (number | undefined)[]) =>
    [...new Set(counts)].flatMap((count = -1): Start[] => {
      if (count < 0 || count > neighbours.length || count + middle === 0) return [];
      return middle
        ? [[topic, names.live(names[topic], count), withoutBirths(plain, count)]]
        : [[topic, names.dead(names[topic], count), surrounded(plain.info, 0, count)]];
    });
  const [fewest = neighbours.length + 1] = survival;
  const [born = 0] = birth;
  const barren = [...neighbours.keys()].map((count) => count + 1).filter((count) => !birth.includes(count));
  return [
    ...counted("underpopulation", 1, fewest > 0 ? [0, fewest - 1] : []),
    ...counted("survival", 1, survival.slice(0, 3)),
    ...counted("overpopulation", 1, [(survival.at(-1) ?? neighbours.length) + 1]),
    ...counted("reproduction", 0, birth.slice(0, 2)),
    ...counted("staysDead", 0, [
      barren.findLast((count) => count < born),
      barren.find((count) => count > born),
    ]),
  ];
}

const FLAT_SHAPES = ["**/**", "***", ".*./..*/***", "*./**", "**", "*../.**/.*."];
const DEEP_SHAPES = ["*./** **/..", "**/.. ../**", "**/../../** ../**/**/.."];

/** The first still life, oscillator and glider among some known shapes. Not every rule has each. */
function objects(plain: Rule): Start[] {
  const found: Partial<Record<"still" | "oscillator" | "glider", Cell[]>> = {};
  for (const first of (plain.info.grid === "3d" ? DEEP_SHAPES : FLAT_SHAPES).map((shape) =>
    reframed(drawn(shape)),
  )) {
    for (let period = 1, grid = first; period <= SEVERAL; period++) {
      grid = reframed(step(plain, "infinite", grid));
      if (!sameCells(grid, first)) continue;
      found[same(grid.corner, first.corner) ? (period === 1 ? "still" : "oscillator") : "glider"] ??=
        cellsOf(first);
      break;
    }
  }
  return (["still", "oscillator", "glider"] as const).map((kind) => [
    kind,
    names[kind],
    found[kind],
    SEVERAL,
  ]);
}

function variants(rule: RuleInfo): Start[] {
  const [[parents = 3], [survives = 2]] = [rule.birth, rule.survival];
  const [corpse, zombie] = [stateOf(rule, "corpse"), stateOf(rule, "zombie")];
  const colour = (number: number) => stateOf(rule, "alive", 1 + (number % 7));
  const majority = (index: number) => colour(Number(parents > 2 && index === 0));
  const zombies: Start[] = [
    ["zombies", names.corpseStays, surrounded(rule, corpse, 1)],
    ["zombies", names.corpseIsNoNeighbour, surrounded(rule, 0, parents, (index) => (index ? 1 : corpse))],
    ["zombies", names.rises, surrounded(rule, corpse, parents)],
    ["zombies", names.zombieAlone, surrounded(rule, zombie, 0)],
    ["zombies", names.zombieInCrowd, surrounded(rule, zombie, Math.min(6, rule.neighbours.length))],
    ["zombies", names.zombieIsNeighbour, surrounded(rule, 0, parents, () => zombie)],
  ];
  const colours: Start[] = [
    ["colours", names.majority, surrounded(rule, 0, parents, majority)],
    ["colours", names.noMajority, surrounded(rule, 0, parents, colour)],
    ["colours", names.survivorsColour, surrounded(rule, colour(0), survives, () => colour(1))],
  ];
  const both: Start[] = [["colours", names.zombiesColour, surrounded(rule, corpse, parents, majority)]];
  return [
    ...(rule.zombies ? zombies : []),
    ...(rule.colours ? colours : []),
    ...(rule.zombies && rule.colours ? both : []),
  ];
}

/** Two soups that touch their edges. The second has a birth beyond its frame, if ever denser draws find one. */
function onEdges(plain: Rule, size: Offset, density: number): Start[] {
  const DRAWS = 400;
  const draw = (seed: number) => native.soup(plain, size, density + ((1 - density) * seed) / DRAWS, seed);
  const outgrows = (grid: Grid) => !same(union(grid, reframed(step(plain, "infinite", grid))).size, size);
  const seed = Array.from({ length: DRAWS - 1 }, (_, index) => index + 1).find((each) =>
    outgrows(draw(each)),
  );
  return [
    ["edges", names.onEdges, draw(0)],
    ["edges", names.onEdgesAgain, draw(seed ?? 1)],
  ];
}

/** Offset rows and columns keep their neighbours only if they move by an even number. */
export const withEvenCorner = ({ offsetAxis }: Rule, frame: Frame) =>
  between(
    perAxis((axis) => (axis === offsetAxis ? frame.corner[axis] & ~1 : frame.corner[axis])),
    endOf(frame),
  );

/** The cases of a rule, laid out as the rule says. */
export function casesOf(rule: Rule, edges: Edges): KataCase[] {
  const { info, layout } = rule;
  const isDeep = info.grid === "3d";
  const withoutVariants = { zombies: false, colours: false };
  const sparse = isDeep ? 0.16 : 0.35;
  const example = drawn("......../....*.../...**.../........");
  const soups = [sparse, sparse * 1.5, 0.8].map((density, index) =>
    native.soup(rule, isDeep ? [5, 4, 3] : [10, 7, 1], density, index),
  );
  const plain = { ...ruleIn(info, NATIVE), ...withoutVariants };
  const starts: Start[] = [
    ...fiveRules(plain),
    ["example", names.example, isDeep ? cellsOf(example) : example],
    ...objects(plain),
    ...onEdges({ ...rule, ...withoutVariants }, isDeep ? [5, 4, 3] : [7, 5, 1], sparse * 1.2),
    ...variants(info),
    ...soups.map(
      (soup, index): Start => ["soup", names.soup(index + 1), edges === "any" ? cellsOf(soup) : soup, 2],
    ),
  ];

  const withRoom = (cells: Cell[]) => {
    const grid = gridOf(cells.map(([at, state]) => [fromBoard(layout, at), state]));
    const frame = widened(union(grid, reframed(step(rule, "infinite", grid))), [2, 2, isDeep ? 2 : 0]);
    return reframed(grid, withEvenCorner(rule, frame));
  };
  return starts.flatMap(([topic, name, cells, generations = 1]) => {
    if (!cells) return [];
    const framed = Array.isArray(cells) ? withRoom(cells) : cells;
    const start = { ...framed, corner: ORIGIN };
    const [infinite, dead, wrapped] = EDGE_KINDS.map((kind) => {
      const next = step(rule, kind, start);
      return { ...reframed(next, union(start, reframed(next))), corner: ORIGIN };
    }) as [Grid, Grid, Grid];
    const byEdges = { infinite, dead, wrapped };
    const matters = edges === "any" && !(sameCells(infinite, dead) && sameCells(dead, wrapped));
    return {
      topic,
      name,
      start,
      middle: ABOUT_ONE_CELL.includes(topic) ? minus(ORIGIN, framed.corner) : null,
      generations,
      next: byEdges[edges === "any" ? "dead" : edges],
      ...(matters && { nextByEdges: byEdges }),
    };
  });
}
