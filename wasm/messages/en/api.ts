import { number } from "./grammar.ts";

/** Errors and notices of the JavaScript API, and of scripts in patterns. */
export const api = {
  disposed: "This universe has been disposed.",
  unknownOption: (name: string, options: readonly string[]) =>
    `The option “${name}” is unknown and was ignored. The options are ${options.join(", ")}.`,
  cannotAwaitRuleFile: (rule: string) =>
    `Assigning a rule cannot wait for the promise that rules gave for “${rule}”. Assign the text of its file.`,
  tooLargeForSvg: "This pattern is too large for an SVG picture. Save it as Macrocell.",

  wrongArgument: (name: string, expected: string, given: string) =>
    `${name} must be ${expected}, not ${given}.`,
  /** What an argument must be, for `wrongArgument`. */
  expected: {
    wholeNumber: "a whole number",
    bigint: "a bigint from 2^53 on, as such a number is inexact",
    notNegative: "0 or more",
    atLeast: (least: bigint) => `${least} or more`,
    atMost: (most: number) => `at most ${number(most)}`,
    lessThan: (limit: string) => `less than ${limit}`,
    between: (least: number, most: number) => `from ${least} to ${most}`,
    fraction: "a number from 0 to 1",
    bytes: "a positive number of bytes",
    state: "a state number",
    oneOf: (choices: readonly string[]) => `one of ${choices.join(", ")}`,
    string: "a string",
    object: "an object",
    function: "a function",
    ruleFinder: "a function of a name",
    signal: "an AbortSignal",
    universe: "a Universe",
    about: "{ name, author, comments }, with strings",
  },

  zip: {
    noPattern: "The zip archive holds no pattern file. Scripts are never run.",
    firstOpened: (patterns: number, path: string) =>
      `The zip archive holds ${number(patterns)} patterns; “${path}” was opened.`,
    cutShort: "The zip archive is damaged: it is cut short.",
    damagedDirectory: "The zip archive is damaged: its list of files cannot be read.",
    damagedFile: (path: string) =>
      `The zip archive is damaged: “${path}” does not match its size or checksum.`,
    encrypted: (path: string) => `In the zip archive, “${path}” is encrypted. Unpack it first.`,
    unknownCompression: (path: string) =>
      `In the zip archive, “${path}” is compressed in an unusual way. Unpack it first.`,
  },

  script: {
    skipped: (commands: string) => `Skipped in the LifeViewer script: ${commands}.`,
    skippedCells: (commands: string, cellCommands: string) =>
      `Skipped in the LifeViewer script: ${commands}. The cells may be wrong without ${cellCommands}.`,
    formatLosesPastes: (generation: bigint) =>
      `This pattern’s script adds cells at generation ${generation}, and this format cannot keep that. Use RLE or Macrocell.`,
  },
};
