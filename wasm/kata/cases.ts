/** Small named boards with their next generation, in the order in which one would write the tests. */

import type { Offset, RuleInfo } from "../bindings/types.ts";
import {
  boundsOf,
  emptyGrid,
  type Frame,
  type Grid,
  gridOf,
  ORIGIN,
  reframed,
  same,
  sameCells,
  union,
  widened,
} from "./grid.ts";
import type { Message } from "./language.ts";
import { fail } from "./language.ts";
import { layoutOf, NATIVE } from "./layouts.ts";
import { EDGE_KINDS, type Edges } from "./readings.ts";
import { type EdgeKind, isKataRule, simulatorOf } from "./simulator.ts";
import { stateOf } from "./symbols.ts";

export interface KataCase {
  name: Message;
  start: Grid;
  next: Grid;
  /** Where the edges matter and any kind will do: what each kind gives. */
  nextByEdges?: Record<EdgeKind, Grid>;
}

type Start = [en: string, fr: string, grid: Grid | null, keepsFrame?: boolean];

/** Mulberry32, so that the cases are the same everywhere. */
function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

function filled(size: Offset, cell: () => number): Grid {
  const grid = emptyGrid({ corner: ORIGIN, size });
  return { ...grid, cells: grid.cells.map(cell) };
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

const stepper = (rule: RuleInfo, edges: EdgeKind) =>
  simulatorOf({ rule, layout: layoutOf(NATIVE, rule), edges, flaws: {} });

/** One cell, and neighbours spread round it. */
function surrounded(rule: RuleInfo, middle: number, neighbours: number[]): Grid {
  const total = rule.neighbours.length;
  const spread = (index: number) => rule.neighbours[(1 + index * (total === 8 ? 3 : 5)) % total] ?? ORIGIN;
  const stride = new Set(rule.neighbours.map((_, index) => spread(index))).size === total;
  return gridOf([
    [ORIGIN, middle],
    ...neighbours.map((state, index): [Offset, number] => [
      stride ? spread(index) : (rule.neighbours[index] ?? ORIGIN),
      state,
    ]),
  ]);
}

function fiveRules(rule: RuleInfo): Start[] {
  const { birth, survival, neighbours } = rule;
  const counted = (en: string, fr: string, middle: number, count: number | undefined): Start[] => {
    if (count === undefined || count < 0 || count > neighbours.length || count + middle === 0) return [];
    const [cellEn, cellFr] = middle
      ? ["a live cell", "une cellule vivante"]
      : ["a dead cell", "une cellule morte"];
    return [
      [
        `${en}: ${cellEn} with ${count} neighbour${count === 1 ? "" : "s"}`,
        `${fr} : ${cellFr} avec ${count} voisin${count > 1 ? "s" : ""}`,
        surrounded(rule, middle, Array(count).fill(1)),
      ],
    ];
  };
  const [fewest = neighbours.length + 1] = survival;
  const barren = [...neighbours.keys()].map((count) => count + 1).filter((count) => !birth.includes(count));
  return [
    ...[...new Set([0, fewest - 1])].flatMap((count) =>
      count < fewest ? counted("underpopulation", "sous-population", 1, count) : [],
    ),
    ...survival.slice(0, 3).flatMap((count) => counted("survival", "survie", 1, count)),
    ...counted("overpopulation", "surpopulation", 1, (survival.at(-1) ?? neighbours.length) + 1),
    ...birth.slice(0, 2).flatMap((count) => counted("reproduction", "reproduction", 0, count)),
    ...[
      barren.findLast((count) => count < (birth[0] ?? 0)),
      barren.find((count) => count > (birth[0] ?? 0)),
    ].flatMap((count) => counted("stays dead", "reste morte", 0, count)),
  ];
}

const FLAT_SHAPES = ["**/**", "***", ".*./..*/***", "*./**", "**", "*../.**/.*."];
const DEEP_SHAPES = ["*./** **/..", "**/.. ../**", "**/../../** ../**/**/.."];

/** The first still life, oscillator and glider among some known shapes. Not every rule has each. */
function objects(rule: RuleInfo): Start[] {
  const step = stepper(
    { ...rule, zombies: false, colours: false, states: rule.states.slice(0, 2) },
    "infinite",
  );
  const found: Partial<Record<"still" | "oscillator" | "glider", Grid>> = {};
  for (const shape of (rule.grid === "3d" ? DEEP_SHAPES : FLAT_SHAPES).map(drawn)) {
    const first = reframed(shape, boundsOf(shape));
    for (let period = 1, grid = first; period <= 4; period++) {
      grid = step(grid);
      grid = reframed(grid, boundsOf(grid));
      if (!sameCells(grid, first)) continue;
      found[same(grid.corner, first.corner) ? (period === 1 ? "still" : "oscillator") : "glider"] ??= first;
      break;
    }
  }
  return [
    ["a still life", "une structure stable", found.still ?? null],
    ["an oscillator", "un oscillateur", found.oscillator ?? null],
    ["a glider", "un planeur", found.glider ?? null],
  ];
}

function variants(rule: RuleInfo): Start[] {
  const [parents = 3] = rule.birth;
  const [survives = 2] = rule.survival;
  const [corpse, zombie] = [stateOf(rule, "corpse"), stateOf(rule, "zombie")];
  const colour = (number: number) => stateOf(rule, "alive", 1 + (number % 7));
  const some = (count: number, state: (index: number) => number = () => 1) =>
    Array.from({ length: count }, (_, index) => state(index));
  const majority = some(parents, (index) => colour(Number(parents > 2 && index === 0)));
  const zombies: Start[] = [
    ["a corpse stays", "un cadavre reste", surrounded(rule, corpse, [1])],
    [
      "a corpse is no neighbour",
      "un cadavre n’est pas un voisin",
      surrounded(
        rule,
        0,
        some(parents, (index) => (index ? 1 : corpse)),
      ),
    ],
    [
      "a birth on a corpse makes a zombie",
      "une naissance sur un cadavre fait un zombie",
      surrounded(rule, corpse, some(parents)),
    ],
    ["a zombie never dies alone", "un zombie ne meurt jamais de solitude", surrounded(rule, zombie, [])],
    [
      "a zombie never dies in a crowd",
      "un zombie ne meurt jamais dans la foule",
      surrounded(rule, zombie, some(Math.min(6, rule.neighbours.length))),
    ],
    [
      "a zombie is a live neighbour",
      "un zombie est un voisin vivant",
      surrounded(
        rule,
        0,
        some(parents, () => zombie),
      ),
    ],
  ];
  const colours: Start[] = [
    [
      "a newborn takes the majority's colour",
      "une naissance prend la couleur majoritaire",
      surrounded(rule, 0, majority),
    ],
    [
      "with no majority a newborn is neutral",
      "sans majorité, une naissance est neutre",
      surrounded(rule, 0, some(parents, colour)),
    ],
    [
      "a survivor keeps its colour",
      "une survivante garde sa couleur",
      surrounded(
        rule,
        colour(0),
        some(survives, () => colour(1)),
      ),
    ],
  ];
  const both: Start = [
    "a zombie takes the majority's colour",
    "un zombie prend la couleur majoritaire",
    surrounded(rule, corpse, majority),
  ];
  return [
    ...(rule.zombies ? zombies : []),
    ...(rule.colours ? colours : []),
    ...(rule.zombies && rule.colours ? [both] : []),
  ];
}

const MOST_DRAWS = 400;

/** A start of this size with a birth beyond its frame, from ever denser draws. Some rules have none. */
function outgrowing(rule: RuleInfo, size: Offset, density: number): Grid | null {
  // A seed of its own leaves the other cases as they are, however many draws it takes.
  const random = seeded(3);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const grid = filled(size, () => Number(random() < density + ((1 - density) * draw) / MOST_DRAWS));
    if (outgrows(rule, grid)) return grid;
  }
  return null;
}

const outgrows = (rule: RuleInfo, grid: Grid) =>
  !same(union(grid, boundsOf(stepper(rule, "infinite")(grid))).size, grid.size);

export function casesOf(rule: RuleInfo, edges: Edges): KataCase[] {
  if (!isKataRule(rule)) {
    fail(
      "UNSUPPORTED_RULE",
      `There are no cases for ${rule.label.en}: they exist for birth and survival counts on a grid whose rule has no edges.`,
      `Il n’y a pas de cas pour ${rule.label.fr} : ils existent pour les règles à nombres de naissance et de survie, sans bords.`,
    );
  }
  const isDeep = rule.grid === "3d";
  const random = seeded(2);
  const choose = (states: number[]) => states[Math.floor(random() * states.length)] ?? 0;
  const palette = (kind: "alive" | "zombie") =>
    (rule.colours ? [0, 1, 1, 2, 2, 3] : [0]).map((colour) => stateOf(rule, kind, colour));
  const mixed = (density: number) => () => {
    const isSpecial = rule.zombies && random() < 0.25;
    return random() < density
      ? choose(palette(isSpecial ? "zombie" : "alive"))
      : isSpecial
        ? stateOf(rule, "corpse")
        : 0;
  };
  const sparse = isDeep ? 0.16 : 0.35;
  const atEdges = () => filled(isDeep ? [5, 4, 3] : [7, 5, 1], () => Number(random() < sparse * 1.2));
  const [onEdges, again] = [atEdges(), atEdges()];
  // Only a birth beyond the frame tells an infinite grid from dead edges.
  const telling = [onEdges, again].some((grid) => outgrows(rule, grid))
    ? null
    : outgrowing(rule, again.size, sparse * 1.2);
  const starts: Start[] = [
    ...fiveRules(rule),
    ["the kata's example", "l’exemple du kata", drawn("......../....*.../...**.../........"), !isDeep],
    ...objects(rule),
    ["cells on the edges", "des cellules sur les bords", onEdges, true],
    ["cells on the edges, again", "encore des cellules sur les bords", telling ?? again, true],
    ...variants(rule),
    ...[sparse, sparse * 1.5, 0.8].map(
      (density, index): Start => [
        `soup ${index + 1}`,
        `soupe ${index + 1}`,
        filled(isDeep ? [5, 4, 3] : [10, 7, 1], mixed(density)),
        edges !== "any",
      ],
    ),
  ];

  const infinite = stepper(rule, "infinite");
  const atOrigin = (grid: Grid) => ({ ...grid, corner: ORIGIN });
  return starts.flatMap(([en, fr, cells, keepsFrame]) => {
    if (!cells) return [];
    const frame: Frame = keepsFrame
      ? cells
      : widened(union(boundsOf(cells), boundsOf(infinite(cells))), [2, 2, isDeep ? 2 : 0]);
    const start = atOrigin(reframed(cells, frame));
    const [grown, dead, wrapped] = EDGE_KINDS.map((kind) => {
      const next = stepper(rule, kind)(start);
      return atOrigin(reframed(next, union(start, boundsOf(next))));
    }) as [Grid, Grid, Grid];
    const byEdges = { infinite: grown, dead, wrapped };
    const matters = !sameCells(grown, dead) || !sameCells(dead, wrapped);
    return {
      name: { en, fr },
      start,
      next: byEdges[edges === "any" ? "dead" : edges],
      ...(edges === "any" && matters && { nextByEdges: byEdges }),
    };
  });
}
