/** What the engine explains to the page: why a cell changes, what a rule does, what a save would lose. */
import { number, oneOf, plural } from "./grammar.ts";

const liveNeighbours = (count: bigint) => plural(count, { one: "live neighbour", other: "live neighbours" });

export const explanations = {
  /** The heading of the explanation of one cell. */
  verdict: {
    underpopulation: "Underpopulation",
    survival: "Survival",
    overpopulation: "Overpopulation",
    reproduction: "Reproduction",
    staysDead: "Stays dead",
    dies: "Dies",
    zombie: "Zombie",
    rises: "Reproduction on a corpse",
    ageing: "Ageing",
    wall: "Wall",
    blinks: "Blinks",
    fixed: "Fixed",
    killed: "Killed",
    forcedBirth: "Forced birth",
    line: (line: bigint) => `Line ${line} of the rule`,
    noLine: "No line matches",
    tree: "The rule’s tree",
  },
  /** Each is the `consequence` of `why.count`. */
  consequence: {
    tooFew: "too few to survive",
    survives: "just right to live on",
    tooMany: "too many to survive",
    born: "just right for a birth",
    noBirth: "no birth here",
    noSurvival: "the rule does not let it survive",
    neverDies: "a zombie never dies",
    rises: "a zombie rises",
    fades: "it fades whatever they do",
    nothingLives: "nothing can live here",
    erased: "a wall erases it",
    swaps: "it swaps with its twin state, whatever is around it",
    neverChanges: "it never changes",
    killed: "a neighbour kills it, whatever the count",
    givenLife: "a neighbour gives it life, whatever the count",
    needsParent: "a birth here needs a parent of state 1",
  },
  /** The sentences under that heading. */
  why: {
    sentences: (sentences: string[]) => sentences.join(" "),
    count: (count: bigint, consequence: string) => `${count} ${liveNeighbours(count)}: ${consequence}.`,
    majority: (colour: string) => `Colour majority: ${colour}.`,
    noMajority: "No colour has a majority, so it is neutral.",
    becomes: (state: bigint, name: string) => `It becomes state ${state}: ${name}.`,
    weightedCount: (count: bigint) => `By weight, the count is ${count}.`,
    countWithItself: (count: bigint) => `With the cell itself, that makes ${count}.`,
    birthTakes: (counts: string[]) => `A birth takes ${oneOf(counts)}.`,
    survivalTakes: (counts: string[]) => `Survival takes ${oneOf(counts)}.`,
    matchingLine: (line: string) => `The first line that matches is ${line}`,
    treeGives: (state: string) => `For these neighbours it gives: ${state}.`,
    unchanged: "The cell stays as it is.",
    staysAlive: "A live cell stays alive.",
    wolframBit: (above: string, index: bigint, rule: bigint, bit: bigint) =>
      `The three cells above read ${above}, which is ${index} in binary, and bit ${index} of ${rule} is ${bit}.`,
  },
  /** The items of a list of counts. */
  counts: {
    exactly: (count: bigint) => `${count}`,
    between: (low: bigint, high: bigint) => `${low} to ${high}`,
  },
  /** The sentences that describe a rule. */
  description: {
    neighbours: (count: bigint) => `Each cell has ${count} neighbours.`,
    birth: (counts: string[], highest: bigint) =>
      `A dead cell with ${oneOf(counts)} ${liveNeighbours(highest)} is born.`,
    noBirth: "No cell is ever born.",
    survival: (counts: string[]) =>
      `A live cell with ${oneOf(counts)} survives; with any other count, it dies.`,
    noSurvival: "Every live cell dies at once.",
    arrangements: "Birth and survival depend on how the live ones are arranged.",
    background: "The view shows the cells that differ from the background.",
    zombies: "A cell that dies leaves a corpse. A birth on a corpse is a zombie, which never dies.",
    colours: "A newborn takes the colour of more than half of its parents, or else the neutral colour.",
    generations: "A dying cell fades for a while, and blocks births.",
    history: "Cells leave a trail where they have lived.",
    super:
      "Of the 26 states, the odd ones are alive. They add trails, marks, walls, labels and colours that newborn cells inherit.",
    investigator:
      "States 2 to 20 stay in place. They count as alive or as dead, and some kill their neighbours or give them life.",
    neighbourhood: (count: bigint, shape: string, range: bigint) =>
      `Each cell has ${number(count)} ${plural(count, { one: "neighbour", other: "neighbours" })}, in ${shape} of range ${range}.`,
    weights: "Each cell there counts for its weight, the middle one too.",
    stateWeights: "That weight is multiplied by the weight of its state.",
    countsItself: "A live cell counts itself as one more.",
    neighboursAndStates: (neighbours: bigint, states: bigint) =>
      `Each cell has ${neighbours} neighbours, and one of ${states} states.`,
    table: "The first line of a table that matches gives its next state.",
    tree: "A tree gives its next state.",
    wolfram: (rule: bigint) =>
      `Wolfram’s rule ${rule} is one-dimensional: each row gives the row below, and live cells stay alive.`,
    wolframBirths: (rows: string[]) =>
      `A cell is born when the three above it are one of: ${oneOf(rows)} (1 is alive).`,
    plane: "Everything beyond the edges stays dead.",
    torus: "Opposite edges are joined.",
    shiftedTorus: "Opposite edges are joined, one pair with a shift.",
    kleinBottle: "Opposite edges are joined, one pair with a twist: a Klein bottle.",
    crossSurface: "Opposite edges are joined with a twist: a cross-surface.",
    sphere: "The top is joined to the left, and the bottom to the right: a sphere.",
  },
  /** Each is the `shape` of `description.neighbourhood`. */
  shape: {
    square: "a square",
    diamond: "a diamond",
    disc: "a disc",
    euclideanDisc: "a Euclidean disc",
    checkerboard: "a checkerboard",
    alignedCheckerboard: "an aligned checkerboard",
    cross: "a cross",
    saltire: "a diagonal cross",
    star: "a star",
    hash: "a hash sign",
    hexagon: "a hexagon",
    asterisk: "an asterisk",
    tripod: "a tripod",
    gaussian: "a square, weighted towards its middle,",
    triangles: "a patch of triangles",
    custom: "a custom shape",
    weighted: "a weighted shape",
  },
  /** What to tell whoever saves a pattern. */
  warning: {
    farCells:
      "Golly keeps 32-bit positions in this format, and will put these cells elsewhere. Macrocell keeps their place.",
    cubeTooLarge: (side: bigint) =>
      `Golly will refuse this file: its 3D grid is at most ${side} cells a side.`,
    macrocellIn3d: "Only Vivarium reads Macrocell in 3D. Golly reads RLE.",
    macrocellLargerThanLife: "Golly cannot read Macrocell under a Larger than Life rule. Give it RLE.",
    macrocellBlinking:
      "Golly refuses Macrocell under a rule whose background blinks (B0 without S8). Give it RLE.",
    macrocellMap: "Golly 3.3 runs a MAP rule upside down from Macrocell. Give it RLE.",
    cropped:
      "The frame had grown too large to read, and was cropped around the cells. All of them are shown.",
    ruleIgnored:
      "Other programs may pass over the rule in this format, and run plain Life. RLE keeps the rule.",
    ruleAsCells: "LifeViewer will read the digits of the rule as cells.",
  },
};
