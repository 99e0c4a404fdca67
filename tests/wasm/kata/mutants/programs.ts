// Right programs as a learner would write them, for each variant of the kata, and their mutants.

export const COUNTS = {
  life: [{ birth: [3], survival: [2, 3] }],
  hex: [
    { birth: [2], survival: [3, 4] },
    { birth: [3], survival: [2, 3] },
  ],
  "3d": [{ birth: [4], survival: [4] }],
};

/** The corpse's state number follows those of the live cells, and the zombies' follow it. */
export const corpseOf = ({ colours }) => (colours ? 9 : 2);

/** Each kind of edge stores its hexagons in another layout. */
const HEXAGONS = {
  dead: "[[-1, 0], [1, 0], [y % 2 - 1, -1], [y % 2, -1], [y % 2 - 1, 1], [y % 2, 1]]",
  wrapped: "[[-1, -1], [0, -1], [-1, 0], [1, 0], [0, 1], [1, 1]]",
  infinite: "[[0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1]]",
};

/** The pieces of text that both languages share. `each("d#")` is "dx, dy", and `#` stands for an axis. */
function piecesOf(kata) {
  const axes = kata.grid === "3d" ? ["x", "y", "z"] : ["x", "y"];
  const each = (text, glue = ", ", order = axes) =>
    order.map((axis) => text.replaceAll("#", axis)).join(glue);
  const inward = (text, glue = "") => each(text, glue, axes.toReversed());
  const sizes = (measure) =>
    axes.toReversed().map((axis, depth) => `size_${axis} = ${measure(`board${"[0]".repeat(depth)}`)}`);
  const corpse = corpseOf(kata);
  return {
    axes,
    each,
    inward,
    sizes,
    corpse,
    dead: kata.zombies ? corpse : 0,
    least: kata.survival[0],
    most: kata.survival.at(-1),
  };
}

function python(kata) {
  const { grid, edges, zombies, colours, birth } = kata;
  const { axes, each, inward, sizes, corpse, dead, least, most } = piecesOf(kata);
  const hasStates = zombies || colours;
  const rules = `
def is_alive(state):
    return state > 0${zombies ? ` and state != ${corpse}` : ""}
${
  colours
    ? `
def colour_of(parents):
    colours = [${zombies ? "state - 10 if state >= 10 else " : ""}state - 1 for state in parents]
    for colour in range(8):
        if colours.count(colour) * 2 > len(colours):
            return colour
    return 0
`
    : ""
}
def next_state(state, around):
    parents = [other for other in around if is_alive(other)]
    count = len(parents)
    ${zombies ? `if state > ${corpse}:\n        return state` : ""}
    if is_alive(state):
        return ${dead} if count < ${least} or count > ${most} else state
    if count == ${birth[0]}:
        return ${zombies ? `(${corpse + 1} if state == ${corpse} else 1)` : 1}${colours ? " + colour_of(parents)" : ""}
    return state

def neighbours(${each("#")}):
    ${
      grid === "hex"
        ? `return [(x + dx, y + dy) for dx, dy in ${HEXAGONS[edges]}]`
        : `return [(${each("# + d#")}) ${inward("for d# in range(-1, 2) ")}if ${each("d# != 0", " or ")}]`
    }
`;
  if (edges === "infinite") {
    const state = (cell) => (hasStates ? `cells.get(${cell}, 0)` : `int(${cell} in cells)`);
    return `${rules}
def next_generation(cells):
    places = set(cells).union(*(neighbours(*cell) for cell in cells))
    states = {cell: next_state(${state("cell")}, [${state("near")} for near in neighbours(*cell)]) for cell in places}
    return {cell${hasStates ? ": state" : ""} for cell, state in states.items() if state != 0}
`;
  }
  const around =
    edges === "dead"
      ? `board${inward("[n#]")} for ${each("n#")} in neighbours(${each("#")}) if ${each("n# >= 0 and n# < size_#", " and ")}`
      : `board${inward("[n# % size_#]")} for ${each("n#")} in neighbours(${each("#")})`;
  return `${rules}
def next_generation(board):
    ${sizes((list) => `len(${list})`).join("\n    ")}
    result = ${axes.reduce((inner, axis) => `[${inner} for ${axis} in range(size_${axis})]`, "0")}
${axes
  .toReversed()
  .map((axis, depth) => `${"    ".repeat(depth + 1)}for ${axis} in range(0, size_${axis}):\n`)
  .join(
    "",
  )}${"    ".repeat(axes.length + 1)}result${inward("[#]")} = next_state(board${inward("[#]")}, [${around}])
    return result
`;
}

function javascript(kata) {
  const { grid, edges, zombies, colours, birth } = kata;
  const { each, inward, sizes, corpse, dead, least, most } = piecesOf(kata);
  const hasStates = zombies || colours;
  const rules = `
const isAlive = (state) => state > 0${zombies ? ` && state !== ${corpse}` : ""};
${
  colours
    ? `
function colourOf(parents) {
  const votes = Array(8).fill(0);
  for (const state of parents) votes[${zombies ? "state >= 10 ? state - 10 : " : ""}state - 1] += 1;
  return Math.max(0, votes.findIndex((count) => count > parents.length / 2));
}
`
    : ""
}
function nextState(state, around) {
  const parents = around.filter(isAlive);
  const count = parents.length;
  ${zombies ? `if (state > ${corpse}) return state;` : ""}
  if (isAlive(state)) return ${least === most ? `count === ${least}` : `count === ${least} || count === ${most}`} ? state : ${dead};
  if (count !== ${birth[0]}) return state;
  return ${zombies ? `(state === ${corpse} ? ${corpse + 1} : 1)` : 1}${colours ? " + colourOf(parents)" : ""};
}

function neighbours(${each("#")}) {
  ${
    grid === "hex"
      ? `return ${HEXAGONS[edges]}.map(([dx, dy]) => [x + dx, y + dy]);`
      : `const found = [];
  ${inward("for (let d# = -1; d# <= 1; d#++) ")}{
    if (${each("d# === 0", " && ")}) continue;
    found.push([${each("# + d#")}]);
  }
  return found;`
  }
}
`;
  if (edges === "infinite") {
    return `${rules}
export function nextGeneration(cells) {
  const states = new Map(cells.map(([${each("#")}, state]) => [String([${each("#")}]), ${hasStates ? "state" : 1}]));
  const stateAt = (place) => states.get(String(place)) ?? 0;
  const places = cells.flatMap(([${each("#")}]) => [[${each("#")}], ...neighbours(${each("#")})]);
  return [...new Map(places.map((place) => [String(place), place])).values()].flatMap((place) => {
    const state = nextState(stateAt(place), neighbours(...place).map(stateAt));
    return state === 0 ? [] : [${hasStates ? "[...place, state]" : "place"}];
  });
}
`;
  }
  const read =
    edges === "dead"
      ? `${each("n# < 0 || n# >= size_#", " || ")} ? 0 : board${inward("[n#]")}`
      : `board${inward("[(n# + size_#) % size_#]")}`;
  return `${rules}
function nextGeneration(board) {
  const ${sizes((list) => `${list}.length`).join(", ")};
  const result = structuredClone(board);
  ${inward("for (let # = 0; # < size_#; #++) ")}{
    const around = neighbours(${each("#")}).map(([${each("n#")}]) => ${read});
    result${inward("[#]")} = nextState(board${inward("[#]")}, around);
  }
  return result;
}
`;
}

export const PROGRAMS = Object.entries(COUNTS).flatMap(([grid, allCounts]) =>
  ["", "+zombies", "+colours", "+zombies+colours"].flatMap((switches) =>
    allCounts.flatMap((counts) =>
      ["dead", "wrapped", "infinite"].flatMap((edges) => {
        const [zombies, colours] = [switches.includes("zombies"), switches.includes("colours")];
        const kata = { rule: grid + switches, grid, edges, zombies, colours, ...counts };
        return [
          { kata, file: "life.py", source: python(kata) },
          { kata, file: "life.js", source: javascript(kata) },
        ];
      }),
    ),
  ),
);

/** Operators that stand between spaces. None of these changes can make one of the programs' loops endless. */
const OPERATORS = {
  "<": ["<=", ">"],
  "<=": ["<", "=="],
  ">": [">=", "<"],
  ">=": [">", "=="],
  "==": ["!=", ">=", "<="],
  "!=": ["==", ">"],
  "===": ["!==", ">=", "<="],
  "!==": ["===", ">"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "%": ["-"],
  "+=": ["=", "-="],
  and: ["or"],
  or: ["and"],
  "&&": ["||"],
  "||": ["&&"],
};

/** Every program that differs from this one by one operator or one constant. */
export function mutantsOf(program) {
  const { source } = program;
  return [...source.matchAll(/-?\b\d+\b|(?<= )([-+*/%<>=!&|]+|and|or)(?= )/g)].flatMap(
    ({ 0: old, index }) => {
      const replacements = /\d/.test(old) ? [Number(old) - 1, Number(old) + 1] : (OPERATORS[old] ?? []);
      const [before, after] = [source.slice(0, index), source.slice(index + old.length)];
      return replacements.map((text) => ({
        ...program,
        source: before + text + after,
        change: `${before.split("\n").at(-1)}«${old} → ${text}»${after.split("\n")[0]}`.trim(),
      }));
    },
  );
}
