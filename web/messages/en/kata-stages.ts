/**
 * The stages of the kata page. Each has its rule, what to do about it, and up to three hints. A hint says where to look
 * or which question to ask, and never gives the code. Code stands between backquotes.
 */
import { oneOf } from "../../../wasm/messages/en/grammar.ts";

/** What a stage's words depend on. `corpse` and `zombie` are state numbers. */
export interface StageFacts {
  neighbours: number;
  birth: number[];
  survival: number[];
  corpse: number;
  zombie: number;
  isPython: boolean;
  isInfinite: boolean;
}

type Words = (facts: StageFacts) => string;
type Stage = Record<"rule" | "task" | "first", Words> & { second?: Words; third?: Words };

const any = (counts: number[]) => oneOf(counts.map(String));

const stage: Record<keyof typeof title, Stage> = {
  underpopulation: {
    rule: ({ survival }) => `A live cell with fewer than ${survival[0]} live neighbours dies.`,
    task: () => "Count the live neighbours of each cell, and make the lonely ones die.",
    first: ({ isPython }) =>
      `Begin with a small function of its own, which counts the live neighbours of one cell. See what it gives with \`${isPython ? "print" : "console.log"}\`: what you print is shown under the test.`,
    second: () =>
      "Two loops, each over the steps −1, 0 and 1, reach the nine cells of the square round a cell. The one in the middle is not its own neighbour.",
    third: ({ isPython, isInfinite }) =>
      isInfinite
        ? "A neighbour that is not among the cells that you were given is dead."
        : `A cell on an edge has fewer neighbours, so check that a row and a column exist before you read them.${isPython ? " Beware: in Python the index −1 is no error, and gives the last item." : ""}`,
  },
  survival: {
    rule: ({ survival }) => `A live cell with ${any(survival)} live neighbours lives on.`,
    task: () =>
      "Keep those cells alive. If your program already does, the test passes at once: that happens in a kata.",
    first: () =>
      "If a cell dies that should live, print its count of neighbours, and compare it with the picture.",
    second: () =>
      "All the cells change at once. So count in the board that you were given, and write only in the new one.",
  },
  overpopulation: {
    rule: ({ survival }) => `A live cell with more than ${survival.at(-1)} live neighbours dies.`,
    task: () => "Make crowded cells die too, and keep the earlier tests green.",
    first: () => "You have the count already. A live cell now has two reasons to die, and either is enough.",
    second: () => "Try your comparisons on the counts just below, at and just above each limit.",
  },
  reproduction: {
    rule: ({ birth }) => `A dead cell with exactly ${any(birth)} live neighbours is born.`,
    task: () => "So far only live cells could change. Now bring dead ones to life.",
    first: () => "Does your program count the neighbours of dead cells, or only those of live ones?",
    second: () =>
      "There are two questions, and the first decides the second: is the cell alive, and what is its count?",
  },
  staysDead: {
    rule: () => "Any other dead cell stays dead.",
    task: () => "Make sure that nothing is born with one neighbour too few, or one too many.",
    first: () =>
      "“Exactly” is not “at least”, and a count that keeps a cell alive may not be one that gives birth.",
  },
  example: {
    rule: () => "The five rules together make the next generation.",
    task: () =>
      "This is the example that comes with the kata. Work it out in your head first, and then see whether your program agrees.",
    first: () => "This board is wider than it is high. Does your program mix up rows and columns anywhere?",
  },
  patterns: {
    rule: () => "Some patterns stand still, some repeat, and some travel.",
    task: ({ isInfinite }) =>
      `Your function now gets its own result, generation after generation.${isInfinite ? "" : " It also gets boards with cells on their edges: count what lies beyond as dead, or join each side to the opposite one."} When all is green, play it under Board.`,
    first: () =>
      "If the first generation is right and the second is wrong, look for a board that is kept from one call to the next.",
    second: () =>
      "If only cells on the edges are wrong, work out by hand which neighbours a corner has, and print the ones that you count.",
    third: () =>
      "With every test green, tidy up. Could the counting and the rules each be a function of its own?",
  },
  infinite: {
    rule: () => "The grid has no edges, so a glider travels for ever.",
    task: () =>
      "No list of rows can hold that. Your function now takes and returns the coordinates of cells, which may be negative. The rules stay, but the loops must change.",
    first: () =>
      "You cannot visit every cell of an infinite grid. Which cells could be alive in the next generation? They are never far from those that are alive now.",
    second: ({ isPython }) =>
      isPython
        ? "`(x, y) in cells` says whether a set holds a cell. `set()` makes an empty set, and `add` puts a cell in it, once only."
        : 'In JavaScript two arrays are never equal, even if they hold the same numbers. To look a cell up in a `Set` or a `Map`, use a text such as `"3,4"` as its key.',
    third: () => "To begin afresh, Reset has a starter for this form.",
  },
  zombies: {
    rule: () => "A cell that dies and then comes back to life is a zombie, and can never die.",
    task: ({ corpse, zombie, isInfinite }) =>
      `A cell that dies now leaves a corpse (state \`${corpse}\`), which stays, and counts as dead. A birth on a corpse makes a zombie (state \`${zombie}\`), which counts as alive.${isInfinite ? " Each cell now comes with its state." : ""}`,
    first: () => "Adding up the neighbours no longer counts the live ones. Which states are alive?",
    second: () => "Take each state in turn, and write down on paper what it can become, and when.",
    third: () => "A corpse and a zombie that have no neighbours at all must still be in your result.",
  },
  colours: {
    rule: () =>
      "A newborn takes the colour of more than half of its live neighbours, or else the neutral colour. A survivor keeps its own.",
    task: ({ corpse, zombie, isInfinite }) =>
      `A live cell’s state now says its colour: \`1\` is neutral, and \`2\` to \`8\` are the seven colours.${zombie < 0 ? "" : ` A corpse is now \`${corpse}\`. Zombies are \`${zombie}\` to \`${zombie + 7}\`, in the same order, and get their colour as any newborn does.`} Colours never change which cells live.${isInfinite ? " Each cell comes with its state." : ""}`,
    first: () =>
      "A live cell is no longer always a 1. Look for each place where your program supposes that it is.",
    second: () =>
      "A count is no longer enough for a birth. What if you gathered the live neighbours themselves?",
    third: () => "The commonest colour is not always a majority. Neutral parents vote like any other.",
  },
  hexagons: {
    rule: ({ birth, survival }) =>
      `The cells are hexagons, with 6 neighbours. A cell is born with ${any(birth)}, and survives with ${any(survival)}.`,
    task: () =>
      "The board is stored as before, and drawn with each row half a cell left of the one above. So two of the old neighbours, `(x+1, y-1)` and `(x-1, y+1)`, no longer touch `(x, y)`. If you prefer, keep the square grid’s counts (born with 3, survives with 2 or 3): the tests accept those too.",
    first: () =>
      "Only two things change: which cells are neighbours, and the counts. Is each written in one place only?",
    second: () => "A list of the steps that lead to the neighbours may now be simpler than two loops.",
  },
  "3d": {
    rule: ({ birth, survival }) =>
      `In space a cell has 26 neighbours: 8 in its layer, 9 above and 9 below. It is born with ${any(birth)}, and survives with ${any(survival)}.`,
    task: () =>
      "Each cell gains a third coordinate, z. The example shows one layer, and its dots and rings are the cells of the layers on either side.",
    first: () => "Wherever your program does something for x and for y, it must now do it for z.",
    second: () =>
      "A cube of 3 by 3 by 3 has 27 cells. Which one is not a neighbour? The cells straight above and below are.",
  },
};

const title = {
  underpopulation: "Underpopulation",
  survival: "Survival",
  overpopulation: "Overpopulation",
  reproduction: "Reproduction",
  staysDead: "Stays dead",
  example: "The kata’s example",
  patterns: "Patterns",
  infinite: "Infinite grid",
  zombies: "Zombies",
  colours: "Colours",
  hexagons: "Hexagons",
  "3d": "3D",
};

export const kataStages = {
  introduction: (neighbours: number) =>
    `The world is a grid of cells, each alive or dead. At each generation they all change at once, each according to the ${neighbours} cells round it, its neighbours.`,
  title,
  stage,
  /** The names and the comment in a starter. */
  starter: {
    board: "board",
    result: "result",
    layer: "layer",
    row: "row",
    cell: "cell",
    cells: "cells",
    state: "state",
    legend: "is 1 for a live cell, 0 for a dead one.",
    todo: "Your turn: what does this cell become?",
  },
};
