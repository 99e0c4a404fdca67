/**
 * The comments and messages of the test files. They go into source code as they are, so they hold no double quotation
 * mark, backslash, brace, dollar or percent sign.
 */
export const testFiles = {
  title: (rule: string) => `Tests of the Game of Life, ${rule}.`,
  run: (file: string, program: string, command: string) =>
    `Save this file as ${file}, beside your ${program}, and run: ${command}`,
  runWithJUnit: (file: string) =>
    `Save this file as ${file} among your JUnit 5 tests, and give it the package line of your class Life.`,
  edges: {
    any: "The board may end in dead cells, wrap round or grow.",
    infinite: "The grid is infinite.",
    dead: "Cells beyond the edges count as dead.",
    wrapped: "Each side of the board is joined to the opposite one.",
  },
  legend: (symbols: string[]) => `In the pictures: ${symbols.join("; ")}.`,
  symbol: (symbol: string, state: number, name: string) => `'${symbol}' is ${state}, ${name}`,
  layers: "The layers stand side by side.",

  adapter: (shape: string) =>
    `The adapter. It takes ${shape}, and gives the next generation in the same form. If your program has another design, rewrite this alone.`,
  /** Two shapes for the adapter, in languages whose types say the rest. */
  indexed: (isDeep: boolean) => `the state of each cell, as board${isDeep ? "[z]" : ""}[y][x]`,
  cells: (place: string, hasStates: boolean) =>
    hasStates ? `the state at each ${place} that is not empty` : `the ${place} of each live cell`,
  helpers: "What follows reads, compares and draws the pictures.",
  ownResult: "The program gets its own last result, which shows a board that it reuses.",
  corner: "The coordinates of a picture's first cell, so that some cells have negative ones.",

  failure: (number: string, before: string, expected: string, got: string) =>
    `Generation ${number} is wrong.\n\nBefore:\n${before}\n\nExpected:\n${expected}\n\nGot:\n${got}\n`,
  or: "\n\nor:\n",
  outside: (cells: string) => `and outside the picture: ${cells}`,
};
