/** What each classic bug of the kata is, and how to mend it. Most entries are named as the `diagnosis` is. */
import { allOf, oneOf, plural } from "./grammar.ts";

const any = (counts: number[]) => oneOf(counts.map(String)) || "–";
const neighbours = (counts: number[]) =>
  `${any(counts)} ${plural(counts.length > 1 ? 2 : (counts[0] ?? 0), { one: "neighbour", other: "neighbours" })}`;

export const bugs = {
  otherCounts: (changes: string[], birth: number[], survival: number[]) =>
    `Your program follows other counts: ${changes.join("; ")}. Check its comparisons: a dead cell is born only with ${any(birth)}, and a live one survives only with ${any(survival)}.`,
  counts: {
    alsoBorn: (counts: number[]) => `cells are also born with ${neighbours(counts)}`,
    notBorn: (counts: number[]) => `no cell is born with ${neighbours(counts)}`,
    alsoSurvive: (counts: number[]) => `cells also survive with ${neighbours(counts)}`,
    notSurvive: (counts: number[]) => `cells die with ${neighbours(counts)}`,
  },
  oneMore:
    "Your live cells behave as if they had one neighbour more. Check that a cell is not counted among its own neighbours, and then check your comparisons.",
  onlyLiveCells:
    "No cell is ever born. Dead cells are not in the list, so look at the neighbours of the live cells as well.",
  squareNeighbours: "Your program counts the eight neighbours of a square. A hexagon has only six.",
  twice: (which: string[]) => `Your program counts some neighbours twice: ${allOf(which)}.`,
  skips: (which: string[]) => `Your program skips some neighbours: ${allOf(which)}.`,
  skipsSome: "Your program skips some neighbours.",
  checkOffsets: (all: number) =>
    `Check the bounds of its loops, or its list of offsets: a cell has ${all} neighbours.`,
  direction: (sides: string[]) => `the one ${sides.join(" ")}`,
  wholeLayer: (side: string) => `all those ${side}`,
  side: {
    left: "left",
    right: "right",
    above: "above",
    below: "below",
    before: "in the layer before",
    after: "in the layer after",
  },

  "negative-index": (sides: string[]) =>
    `Your grid wraps round only ${allOf(sides)}, as index −1 does in Python. Test that each index is 0 or more before you use it.`,
  "skips-first": (firsts: string[]) =>
    `Your program never counts the neighbours in ${allOf(firsts)}. Index 0 is inside the grid: test for >= 0, not > 0.`,
  /** The words for those two bugs along the columns, the rows and the layers. */
  axes: {
    "negative-index": { 0: "to the left", 1: "above", 2: "before the first layer" },
    "skips-first": { 0: "the first column", 1: "the first row", 2: "the first layer" },
  },
  "counts-itself":
    "Your program counts each cell among its own neighbours. Skip the offset where every step is 0.",
  unchanged:
    "Your program gives back the board unchanged. Work out each cell’s next state, and check that it goes into the new board, not the old one.",
  "in-place":
    "Your program writes into the grid that it is still reading, so later cells see neighbours that have already changed. Read the old grid and write a new one (a deep copy, not a second name for it).",
  "shared-buffer":
    "Your program is right once, and from then on reads and writes one grid. After “grid = new”, both names are the same grid. Make a new grid for each generation, or swap the two.",
  "shared-rows":
    "Your program uses one list for every row, as [[0] * w] * h and Array(h).fill([…]) do, so all the rows are alike. Make a new list for each row.",
  "count-not-reset":
    "Your program carries the count of neighbours from one cell to the next. Set it back to 0 for each cell.",
  "swapped-axes":
    "Your program exchanges rows and columns. Use one order, such as grid[row][column], to read, to update and to print.",
  "frozen-border":
    "Your program never updates the outermost cells. Loop over every row and column, and count what lies outside as dead.",
  "spills-over":
    "Your program takes the end of one row for a neighbour of the start of the next, as a flat array does. Test the column as well as the whole index.",
  "fixed-window":
    "Your program prints a fixed frame, and cells have left it. If its grid is infinite, let the frame grow round the cells, or print their coordinates. If its grid has edges, the task is to do without them.",
  "mortal-zombies": "Your program lets zombies die. Keep a zombie as it is, before you look at its count.",
  "forgets-corpses":
    "Your program remembers a death for one generation only. Keep a corpse until something is born on it.",
  "recolours-survivors":
    "Your program recolours cells that stay alive. Choose a colour at birth only, and let a survivor keep its own.",
  "never-neutral":
    "Your program picks a parent’s colour when there is no majority. Unless more than half of the parents share a colour, make the newborn neutral.",
};
