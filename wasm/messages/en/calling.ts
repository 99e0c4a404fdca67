import { allOf, number } from "./grammar.ts";

/** What can go wrong when the coach calls a learner's function, and the notices of `--watch`. */
export const calling = {
  unknownLanguage: (file: string) =>
    `--call takes a Python file (.py) or a JavaScript file (.js, .mjs or .cjs), and “${file}” is neither. For another language, use --exec.`,
  cannotStart: (program: string, cause: string) =>
    `Cannot start ${program}: ${cause}. Install it, and check that its folder is on the PATH.`,
  noFunction: (name: string, functions: readonly string[], canBeNamed: boolean) =>
    `The file has no function called ${name} outside a class. ${
      functions.length > 0
        ? `It has ${allOf(functions)}. If the one that gives the next board is there, rename it${canBeNamed ? `, or put its name after the file’s, as in FILE:${functions[0]}` : ""}. If not, write`
        : "Write"
    } one that takes a board and returns the next.`,

  /** `error` is in the programming language's own words. */
  thrown: {
    error: (file: string, line: number, error: string) =>
      `The program failed at line ${line} of ${file}:\n${error}`,
    syntax: (file: string, line: number, error: string) =>
      `There is a syntax error at line ${line} of ${file}, or just before it:\n${error}`,
    exit: (file: string, line: number, _error: string) =>
      `The program exits at line ${line} of ${file}. The function must return the next board instead.`,
    input: (file: string, line: number, _error: string) =>
      `The program asks for input at line ${line} of ${file}, and nobody is there to type. The function gets the board as its argument.`,
    inCall: (error: string) =>
      `The function failed when it was called with a board as its only argument:\n${error}`,
    inFile: (error: string) => `The file could not be loaded:\n${error}`,
  },
  withAdvice: (failure: string, advice: string) => `${failure}\n${advice}`,
  /** By the kind of error. */
  advice: {
    syntax:
      "Look for a bracket, a brace, a quotation mark, a comma or a colon that is missing or one too many, or for = in place of ==.",
    indentation:
      "The lines of one block must start with the same spaces, and a line that ends in a colon must have an indented line under it.",
    name: "That name has no value at this point. Check its spelling and its capitals, and that it is defined before it is used (in JavaScript, with let or const).",
    index:
      "This usually means that an index is outside the board. A cell on an edge has fewer neighbours: check that a row or a column exists before you read it.",
    none: "None is what a function gives when it ends without return. Check that each of yours returns its result, and does not just print it.",
    import: "That module is not available. Check its spelling, or do without it: the kata needs no library.",
  },
  returnsNothing:
    "Your function returns nothing, and leaves its board as it was. End it with return, followed by the new board.",
  stopped: {
    timedOut: (seconds: number) =>
      `The program did not finish in ${number(seconds)} s, and was stopped. Look for a loop that never ends.`,
    flood: (mebibytes: number) =>
      `The program printed more than ${mebibytes} MiB, and was stopped. Look for a loop that never ends, or print less.`,
    exited: (status: number) =>
      `The program ended, with exit status ${status}, before it gave a board. It must not exit or wait for input.`,
    killed: (signal: string) =>
      `The program was ended by ${signal} before it gave a board. It may have run out of memory.`,
  },
  whileLoading: (failure: string, guard: string) =>
    `${failure}\nThis happened while the file was being loaded, before the coach called the function. ${guard}`,
  guard: {
    page: "Only the function is needed: remove the code outside it that plays the game.",
    python: 'If the file also plays the game, put that code under the line if __name__ == "__main__":',
    javascript:
      "If the file also plays the game, move that code to another file, or put it inside if (process.argv[1] === import.meta.filename) { … } in an ES module, and if (require.main === module) { … } otherwise.",
  },
  given: (failure: string, shape: string) => `${failure}\nThe function was given ${shape}.`,
  onOwnResult: (failure: string, call: number) =>
    `${failure}\nThis happened on call ${call}, when the function was given its own last result.`,

  /** `expected` is one of the first four entries. A `place` is written as in code: [2][0], or (2, 0). */
  shape: {
    rows: "a list of rows, each a list of numbers",
    layers: "a list of layers, each a list of rows of numbers",
    python: (axes: string, hasStates: boolean): string =>
      hasStates ? `a dict from (${axes}) to a state` : `a set of (${axes})`,
    javascript: (axes: string, hasStates: boolean) => `an array of [${axes}${hasStates ? ", state" : ""}]`,
    notABoard: (expected: string, given: string) =>
      `The function must return ${expected}, but it gave ${given}.`,
    notAList: (expected: string, place: string, given: string) =>
      `The function must return ${expected}, but ${place} of its result is ${given}, which is not a list.`,
    ragged: (place: string, length: number, first: string, firstLength: number) =>
      `In the function’s result, ${place} has length ${length} and ${first} has length ${firstLength}. They must be the same. Each row needs one value for each cell, dead or alive: check where you add them.`,
    notAState: (place: string, given: string, last: number) =>
      `In the function’s result, the cell at ${place} is ${given}. A cell must be ${
        last === 1 ? "0 for dead or 1 for alive" : `a whole number from 0 to ${last}`
      }.`,
    notACell: (expected: string, given: string) =>
      `The function must return ${expected}, with whole numbers as coordinates, but its result holds ${given}.`,
    twoStates: (place: string) =>
      `The function’s result holds the cell at ${place} twice, in different states. List each cell once.`,
    tooSmall: (result: string, given: string) =>
      `The function’s result has ${result}, and its board had ${given}. Check that every cell is added to its row, and every row to the result, and that return comes after the loops.`,
    tooLarge: (cells: number) =>
      `The function’s result has more than ${number(cells)} cells. It must be as large as the board that it was given.`,
    tooFarApart: (cells: number) =>
      `The function’s cells are so far apart that a box round them holds more than ${number(cells)} cells. Check how it works out coordinates.`,
    promise: "The function gave a promise of a board. Remove async, and return the board itself.",
    generator:
      "The function gave a generator or an iterator. Gather the whole of the next board, and give it with return instead of yield.",
  },

  watch: {
    waiting: "Waiting for a file to be saved (Ctrl+C to stop).",
    keepsChanging: (files: readonly string[]) =>
      `Run after run, source files have changed meanwhile, so the program seems to write them: ${allOf(files)}. If the changes were yours, save once more.`,
  },
};
