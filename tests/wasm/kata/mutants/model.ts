// Life with each known bug, written from the manual. It shares nothing with the coach, so that it can check it.
import { COUNTS, corpseOf } from "./programs.ts";

const product = (...lists) =>
  lists.reduce((all, list) => all.flatMap((some) => list.map((item) => [...some, item])), [[]]);
const upTo = (count) => [...Array(count).keys()];
const subsetsOf = (items) =>
  upTo(2 ** items.length - 1).map((bits) => items.filter((_, place) => ((bits + 1) >> place) & 1));
const axesOf = ({ grid }) => upTo(grid === "3d" ? 3 : 2);
const indexOf = ([width, height], [x, y, z]) => x + width * (y + height * z);
const placeOf = ([width, height], index) => [
  index % width,
  Math.floor(index / width) % height,
  Math.floor(index / width / height),
];
const modulo = (value, size) => ((value % size) + size) % size;
const isAlive = (kata, state) => state > 0 && !(kata.zombies && state === corpseOf(kata));

const CUBE = product([-1, 0, 1], [-1, 0, 1], [-1, 0, 1]).filter((offset) => offset.some(Boolean));
const SQUARE = CUBE.filter(([, , dz]) => dz === 0);
const without = (isLeftOut) => SQUARE.filter(([dx, dy]) => !isLeftOut(dx, dy));
/** A layout gives the offsets of a cell's neighbours. A hexagon lacks two corners of its square. */
const LAYOUTS = {
  life: [() => SQUARE],
  "3d": [() => CUBE],
  hex: [1, -1].flatMap((side) => [
    () => without((dx, dy) => dx * dy === side),
    ([, y]) => without((dx, dy) => dy && dx === (y & 1 ? side : -side)).sort((a, b) => a[1] - b[1]),
    ([x]) => without((dx, dy) => dx && dy === (x & 1 ? side : -side)),
  ]),
};

/** Every way of being right that the coach must accept. */
const rightModels = (kata) =>
  product(
    COUNTS[kata.grid],
    LAYOUTS[kata.grid],
    kata.edges === "infinite" ? ["infinite"] : ["dead", "wrapped"],
  ).map(([counts, layout, edges]) => ({ ...kata, ...counts, layout, edges }));

function stateAt({ corner, size, cells }, at) {
  const place = at.map((value, axis) => value - corner[axis]);
  return place.every((value, axis) => value >= 0 && value < size[axis]) ? cells[indexOf(size, place)] : 0;
}

/** The states that a cell finds round it. */
function around(model, board, at) {
  const { size, cells } = board;
  return model.layout(at).map((offset) => {
    const near = at.map((value, axis) => value + offset[axis]);
    if (model.spills) return model.spills(cells, indexOf(size, near)) ?? 0;
    const wraps = (value, axis) => model.edges === "wrapped" || (value < 0 && model.wrapsLow?.includes(axis));
    const place = near.map((value, axis) => (wraps(value, axis) ? modulo(value, size[axis]) : value));
    return model.skipsFirst?.some((axis) => place[axis] === 0) ? 0 : stateAt(board, place);
  });
}

/** `seen` is what the program made of this cell. A bug that leaves a choice open follows it. */
function fate(model, state, parents, count, seen) {
  const corpse = corpseOf(model);
  const colourOf = (state) => (state > corpse ? state - corpse - 1 : state - 1);
  const colours = parents.map(colourOf);
  const majority = colours.find(
    (colour) => 2 * colours.filter((each) => each === colour).length > colours.length,
  );
  const isLive = isAlive(model, state);
  if (state > corpse && !model.zombiesDie) return state;
  // A table of other counts is filled in as each count is first met.
  if (model.table) model.table[[isLive, count]] ??= isAlive(model, seen);
  const lives = model.table?.[[isLive, count]] ?? (isLive ? model.survival : model.birth).includes(count);
  if (!lives && state > corpse) return model.zombiesDie === "to a corpse" ? corpse : 0;
  if (!lives) return isLive ? (model.zombies ? corpse : 0) : model.forgetsCorpses ? 0 : state;
  if (isLive && !model.recolours) return state;
  if (isLive)
    return state - colourOf(state) + (majority ?? (model.recolours === "or keeps" ? colourOf(state) : 0));
  const picked = model.picksAParent ? (colours.find((colour) => colour === colourOf(seen)) ?? colours[0]) : 0;
  return (state ? corpse + 1 : 1) + (majority ?? picked ?? 0);
}

function reframed(board, corner, size, from = (at) => at) {
  const stateOf = (index) =>
    stateAt(board, from(placeOf(size, index).map((value, axis) => value + corner[axis])));
  return { corner, size, cells: upTo(size[0] * size[1] * size[2]).map(stateOf) };
}

function step(model, start, generation, seen) {
  if (model.isUnchanged) return start;
  const margin = upTo(3).map((axis) => Number(model.edges === "infinite" && axis in axesOf(model)));
  const corner = start.corner.map((value, axis) => value - margin[axis]);
  const size = start.size.map((value, axis) => value + 2 * margin[axis]);
  const board = reframed(start, corner, size);
  const isInPlace = model.order && generation >= (model.inPlaceFrom ?? 0);
  const next = { ...board, cells: isInPlace ? board.cells : [...board.cells] };
  const order = model.order ?? [2, 1, 0];
  const shared = new Map();
  const sharedKey = (place) => String(place.filter((_, axis) => !model.shares?.includes(axis)));
  let count = 0;
  for (const loops of product(...order.map((axis) => upTo(size[axis])))) {
    const place = upTo(3).map((axis) => loops[order.indexOf(axis)]);
    const at = place.map((value, axis) => value + corner[axis]);
    const index = indexOf(size, place);
    const state = board.cells[index];
    const parents = around(model, board, at).flatMap((other, which) =>
      isAlive(model, other) ? Array(model.weights?.[which] ?? 1).fill(other) : [],
    );
    if (!model.carries || loops.slice(-model.carries).every((value) => value === 0)) count = 0;
    count += parents.length + Number(Boolean(model.countsItself) && isAlive(model, state));
    // A program with an infinite grid never looks at empty space.
    const isUnseen = model.edges === "infinite" && !state && parents.length === 0;
    const isFrozen = model.frozen?.some(([axis, end]) => place[axis] === end * (size[axis] - 1));
    const frozen = model.emptiesBorder ? 0 : state;
    next.cells[index] = isUnseen
      ? 0
      : isFrozen
        ? frozen
        : fate(model, state, parents, count, stateAt(seen, at));
    if (model.shares && (next.cells[index] || model.writesZeros))
      shared.set(sharedKey(place), next.cells[index]);
  }
  if (model.shares)
    next.cells = next.cells.map((_, index) => shared.get(sharedKey(placeOf(size, index))) ?? 0);
  const swap = (values) => model.swaps.map((axis) => values[axis]);
  return model.swaps ? reframed(next, swap(corner), swap(size), swap) : next;
}

function textOf({ edges }, { corner, size, cells }) {
  if (edges !== "infinite") return `${size} ${cells}`;
  return [...cells]
    .map((state, index) =>
      state ? `${placeOf(size, index).map((value, axis) => value + corner[axis])}=${state} ` : "",
    )
    .join("");
}

const behavesAs = (model, runs) =>
  runs.every(({ start, grids, failure }) => {
    const isModelled = (grid, generation) =>
      textOf(model, step(model, grids[generation - 1] ?? start, generation, grid)) === textOf(model, grid);
    return !failure && grids.every(isModelled);
  });

/**
 * How many times each neighbour is counted, if the program follows the model otherwise. Each birth is a linear
 * equation in those numbers, and Gauss's elimination solves them. `behavesAs` checks the result.
 */
function likelyWeights(model, runs) {
  const births = runs.flatMap(({ start, grids: [next] }) =>
    [...start.cells].flatMap((state, index) => {
      const at = placeOf(start.size, index).map((value, axis) => value + start.corner[axis]);
      const isBorn = next && !isAlive(model, state) && isAlive(model, stateAt(next, at));
      return isBorn ? [around(model, start, at).map((other) => Number(isAlive(model, other)))] : [];
    }),
  );
  const columns = upTo(model.layout([0, 0, 0]).length);
  const rows = births.map((row) => [...row, model.birth[0]]);
  const pivots = [];
  for (const column of columns) {
    const pivot = rows.find((row) => !pivots.includes(row) && Math.abs(row[column]) > 1e-6);
    pivots.push(pivot);
    for (const row of rows.filter((row) => pivot && row !== pivot)) {
      const factor = row[column] / pivot[column];
      for (const place of row.keys()) row[place] -= factor * pivot[place];
    }
  }
  const solved = pivots.map((row, column) => (row ? Math.round(row.at(-1) / row[column]) : 0));
  // If few neighbours are counted, births are too rare or too much alike to settle the equations.
  const inEveryBirth = columns.map((column) =>
    Number(births.length > 0 && births.every((row) => row[column])),
  );
  const subsets = columns.length > 8 ? [] : product(...columns.map(() => [0, 1]));
  return [solved, inEveryBirth, ...subsets].filter((weights) =>
    weights.every((weight) => weight >= 0 && weight < 9),
  );
}

const ORDERS = product(upTo(3), upTo(3), upTo(3)).filter((order) => new Set(order).size === 3);
const options = (choices) =>
  product(...Object.values(choices)).map((values) =>
    Object.fromEntries(Object.keys(choices).map((key, place) => [key, values[place]])),
  );
const when = (condition, variants) => (condition ? variants : []);

/** Offset hexagons have a list of neighbours for each parity. In one of them, a neighbour is lost, or stands for another. */
function slipsInOneList(model, isRepeated) {
  const slips = product([0, 1], [0, 1], upTo(6), isRepeated ? upTo(6) : [-1]).filter(
    ([, , lost, other]) => lost !== other,
  );
  const layoutOf =
    ([axis, parity, lost, other]) =>
    (at) => {
      const all = model.layout(at);
      return (at[axis] & 1) === parity ? [...all.toSpliced(lost, 1), ...all.slice(other, other + 1)] : all;
    };
  return when(
    model.grid === "hex",
    slips.map((slip) => ({ layout: layoutOf(slip) })),
  );
}

/** The variants of each bug, as changes to a right model. */
const BUGS = {
  "other-counts": () => [{ table: {} }],
  "counts-itself": () => [{ countsItself: true }],
  "in-place": () => options({ order: ORDERS }),
  "missing-neighbours": (model, runs) => [
    ...options({
      weights: likelyWeights(model, runs).filter((all) => all.includes(0)),
      countsItself: [false, true],
    }),
    ...slipsInOneList(model, false),
  ],
  "counts-twice": (model, runs) => [
    ...options({
      weights: likelyWeights(model, runs).filter((all) => all.includes(2)),
      countsItself: [false, true],
    }),
    ...slipsInOneList(model, true),
  ],
  "frozen-border": (model) =>
    options({ frozen: subsetsOf(product(axesOf(model), [0, 1])), emptiesBorder: [false, true] }),
  "negative-index": (model) => when(model.edges === "dead", options({ wrapsLow: subsetsOf(axesOf(model)) })),
  "swapped-axes": () =>
    options({
      swaps: [
        [1, 0, 2],
        [2, 1, 0],
        [0, 2, 1],
      ],
    }),
  "mortal-zombies": () => options({ zombiesDie: ["to a corpse", "to nothing"] }),
  "forgets-corpses": () => [{ forgetsCorpses: true }],
  "recolours-survivors": () => options({ recolours: ["or turns neutral", "or keeps"] }),
  "never-neutral": () => [{ picksAParent: true }],
  unchanged: () => [{ isUnchanged: true }],
  "shared-rows": () =>
    options({
      shares: subsetsOf([1, 2]),
      writesZeros: [false, true],
      order: ORDERS,
      inPlaceFrom: [Infinity],
    }),
  "shared-buffer": () => options({ order: ORDERS, inPlaceFrom: [1] }),
  "count-not-reset": () => options({ carries: [1, 2, 3], order: ORDERS, inPlaceFrom: [Infinity] }),
  "spills-over": () =>
    options({
      spills: [
        (cells, index) => cells[index],
        (cells, index) => cells.at(index),
        (cells, index) => cells.at(index % cells.length),
      ],
    }),
  "skips-first": (model) => options({ skipsFirst: subsetsOf(axesOf(model)) }),
};

export const DIAGNOSES = Object.keys(BUGS);

/** `runs` holds a program's answers, each with its `start`. */
export const isRight = (kata, runs) => rightModels(kata).some((model) => behavesAs(model, runs));

export const isTrue = (diagnosis, kata, runs) =>
  rightModels(kata).some((model) =>
    BUGS[diagnosis]?.(model, runs).some((bug) => behavesAs({ ...model, ...bug }, runs)),
  );

/** Boards of every density, whose live cells have from one to all of the rule's states. */
export function randomBoards(kata, random, count = 48) {
  const below = (limit) => Math.floor(random() * limit);
  const corpse = corpseOf(kata);
  const live = upTo(kata.zombies ? 2 * corpse : corpse).filter((state) => isAlive(kata, state));
  return upTo(count).map((number) => {
    const isUsed = (axis) => axis in axesOf(kata);
    const size = upTo(3).map((axis) => (isUsed(axis) ? 3 + below(kata.grid === "3d" ? 4 : 10) : 1));
    const corner = upTo(3).map((axis) => (isUsed(axis) && kata.edges === "infinite" ? below(20) - 15 : 0));
    // Births in 3D need few neighbours, so most boards are sparse. The first ones are, to tell programs apart soon.
    const density = (((number + count / 3) % count) / (count - 1)) ** 2;
    const palette = number % 3 ? upTo(1 + below(4)).map(() => live[below(live.length)]) : live;
    const state = () =>
      random() < density ? palette[below(palette.length)] : kata.zombies && random() < 0.3 ? corpse : 0;
    return { corner, size, cells: Uint8Array.from(upTo(size[0] * size[1] * size[2]), state) };
  });
}
