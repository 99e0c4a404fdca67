// A kata solution as a learner writes it, right or with a bug. It shares nothing with the coach's simulator.
// A board is a map from "x,y,z" to { kind: "alive" | "corpse" | "zombie", colour }.

export function randomFrom(seed) {
  let state = seed * 7919 + 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let warming = 0; warming < 5; warming++) random();
  random.int = (low, high) => low + Math.floor(random() * (high - low + 1));
  random.pick = (choices) => choices[random.int(0, choices.length - 1)];
  return random;
}

export const COMBINATIONS = ["life", "hex", "3d"].flatMap((grid) =>
  ["", "+zombies", "+colours", "+zombies+colours"].map((variants) => grid + variants),
);

const STEPS = [-1, 0, 1];
const CUBE = STEPS.flatMap((z) => STEPS.flatMap((y) => STEPS.map((x) => [x, y, z]))).filter((step) =>
  step.some(Boolean),
);
const SQUARE = CUBE.filter(([, , z]) => z === 0);
/** Whether a diagonal step from (x, y) leads to a neighbour, in each way of storing hexagons. */
export const HEXAGONS = {
  left: (dx, dy) => dx === dy,
  right: (dx, dy) => dx !== dy,
  oddRows: (dx, _dy, _x, y) => dx === (y % 2 ? 1 : -1),
  evenRows: (dx, _dy, _x, y) => dx === (y % 2 ? -1 : 1),
  oddColumns: (_dx, dy, x) => dy === (x % 2 ? 1 : -1),
  evenColumns: (_dx, dy, x) => dy === (x % 2 ? -1 : 1),
};

export const isLiving = (cell) => cell?.kind === "alive" || cell?.kind === "zombie";
export const placeOf = (key) => key.split(",").map(Number);

export function boxOf(board, margin = 0, isDeep = false) {
  const places = [...board.keys()].map(placeOf);
  const by = (axis) => (axis < 2 || isDeep ? margin : 0);
  const far = (pick, sign) =>
    [0, 1, 2].map((axis) => pick(...places.map((place) => place[axis])) + sign * by(axis));
  return places.length
    ? { low: far(Math.min, -1), high: far(Math.max, 1) }
    : { low: [0, 0, 0], high: [-1, -1, -1] };
}

export function* placesIn({ low, high }) {
  for (let z = low[2]; z <= high[2]; z++) {
    for (let y = low[1]; y <= high[1]; y++) for (let x = low[0]; x <= high[0]; x++) yield [x, y, z];
  }
}

const countsOf = ({ rule, kataCounts }) => {
  if (rule.startsWith("3d")) return [[4], [4]];
  return rule.startsWith("hex") && !kataCounts ? [[2], [3, 4]] : [[3], [2, 3]];
};

/** `generation` is that of `board`. */
export function nextBoard(board, program, generation = 0) {
  const { rule, edges, size, bug, hexagons = "left" } = program;
  if (bug === "unchanged") return board;
  const isDeep = rule.startsWith("3d");
  let [birth, survival] = countsOf(program);
  if (bug === "other-counts") survival = [...survival, survival.at(-1) + 1];
  const next = new Map(board);
  const source = bug === "in-place" || (bug === "shared-buffer" && generation > 0) ? next : board;
  const box =
    edges === "infinite" ? boxOf(board, 1, isDeep) : { low: [0, 0, 0], high: size.map((side) => side - 1) };
  const wrap = (along, side) => {
    if (edges === "wrapped" || (bug === "negative-index" && along < 0)) return (along + side) % side;
    return along;
  };
  const read = ([x, y, z]) => {
    if (bug === "skips-first" && (x === 0 || y === 0)) return undefined;
    if (bug === "spills-over") {
      const index = x + size[0] * (y + size[1] * z);
      const row = Math.floor(index / size[0]);
      return source.get(String([index % size[0], row % size[1], Math.floor(row / size[1])]));
    }
    return source.get(String([x, y, z].map((along, axis) => wrap(along, size[axis]))));
  };
  let carried = 0;
  for (const place of placesIn(box)) {
    const [x, y] = place;
    const isOuter = place.some(
      (along, axis) => (axis < 2 || isDeep) && (along === 0 || along === box.high[axis]),
    );
    if (bug === "frozen-border" && isOuter) continue;
    let steps = isDeep ? CUBE : SQUARE;
    if (rule.startsWith("hex"))
      steps = steps.filter(([dx, dy]) => !dx || !dy || HEXAGONS[hexagons](dx, dy, x, y));
    if (bug === "missing-neighbours") steps = steps.filter(([dx, dy, dz]) => (isDeep ? dz < 1 : !dx || !dy));
    if (bug === "counts-twice") steps = [...steps, [1, 0, 0]];
    const cell = source.get(String(place));
    const parents = steps
      .map((step) => read(place.map((along, axis) => along + step[axis])))
      .filter(isLiving);
    const count = carried + parents.length + Number(bug === "counts-itself" && isLiving(cell));
    if (bug === "count-not-reset") carried = count;
    const majority = parents.find(
      ({ colour }) => parents.filter((other) => other.colour === colour).length > parents.length / 2,
    );
    const colour = (majority ?? (bug === "never-neutral" ? parents[0] : undefined))?.colour ?? 0;
    let fate = cell;
    if (!isLiving(cell)) {
      if (birth.includes(count)) fate = { kind: cell ? "zombie" : "alive", colour };
      else if (bug === "forgets-corpses") fate = undefined;
    } else if (survival.includes(count) || (cell.kind === "zombie" && bug !== "mortal-zombies")) {
      if (bug === "recolours-survivors") fate = { ...cell, colour };
    } else {
      fate = rule.includes("zombies") ? { kind: "corpse", colour: 0 } : undefined;
    }
    if (fate) next.set(String(place), fate);
    else next.delete(String(place));
  }
  if (bug !== "shared-rows") return next;
  const lastRow = ([x, , z]) => next.get(String([x, box.high[1], z]));
  return new Map(
    [...placesIn(box)].flatMap((place) => (lastRow(place) ? [[String(place), lastRow(place)]] : [])),
  );
}

export function soup(random, { rule, size }) {
  const board = new Map();
  for (const place of placesIn({ low: [0, 0, 0], high: size.map((side) => side - 1) })) {
    const colour = rule.includes("colours") ? random.int(1, 3) : 0;
    if (random() < (rule.startsWith("3d") ? 0.2 : 0.38)) board.set(String(place), { kind: "alive", colour });
  }
  return board;
}

const SMALL = ["***", "*/*/*", "**/**", "*/*", "**", "*", ".*/**", ".*./..*/***", ".**/**./.*.", ".***/***."];

/** One of the small patterns with which people first try their program, anywhere on the board. */
export function smallPattern(random, { rule, size }) {
  const rows = random.pick(SMALL).split("/");
  const [left, top] = [random.int(0, size[0] - rows[0].length), random.int(0, size[1] - rows.length)];
  const cell = () => ({ kind: "alive", colour: rule.includes("colours") ? random.int(1, 3) : 0 });
  return new Map(
    rows.flatMap((row, y) =>
      [...row].flatMap((each, x) => (each === "*" ? [[`${left + x},${top + y},0`, cell()]] : [])),
    ),
  );
}
