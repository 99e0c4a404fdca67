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

export function nextBoard(board, program) {
  const { rule, edges, size, bug, hexagons = "left", kataCounts } = program;
  const isDeep = rule.startsWith("3d");
  let [birth, survival] = isDeep
    ? [[4], [4]]
    : rule.startsWith("hex") && !kataCounts
      ? [[2], [3, 4]]
      : [[3], [2, 3]];
  if (bug === "other-counts") survival = [...survival, survival.at(-1) + 1];
  const next = new Map(board);
  const source = bug === "in-place" ? next : board;
  const box =
    edges === "infinite" ? boxOf(board, 1, isDeep) : { low: [0, 0, 0], high: size.map((side) => side - 1) };
  const wrap = (along, side) => {
    if (edges === "wrapped" || (bug === "negative-index" && along < 0)) return (along + side) % side;
    return along;
  };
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
    const cell = source.get(String(place));
    const parents = steps
      .map((step) => source.get(String(place.map((along, axis) => wrap(along + step[axis], size[axis])))))
      .filter(isLiving);
    const count = parents.length + Number(bug === "counts-itself" && isLiving(cell));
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
  return next;
}

export function soup(random, { rule, size }) {
  const board = new Map();
  for (const place of placesIn({ low: [0, 0, 0], high: size.map((side) => side - 1) })) {
    const colour = rule.includes("colours") ? random.int(1, 3) : 0;
    if (random() < (rule.startsWith("3d") ? 0.2 : 0.38)) board.set(String(place), { kind: "alive", colour });
  }
  return board;
}
