import { number } from "./grammar.ts";

/**
 * Errors found before the engine is reached. They are a topic of their own because a page's main thread needs
 * only these.
 */
export const input = {
  noSimd:
    "Vivarium needs WebAssembly SIMD, which is missing or turned off here. A recent Firefox, Chrome, Edge, Safari or Node has it.",
  notASource: "A pattern must be a string or a Uint8Array.",
  sourceTooLarge: "The text is larger than the limit of 256 MiB.",
  damagedGzip: "The gzip file is damaged or cut short.",
  notARuleFile: (rule: string) => `For “${rule}”, rules must give a string, a Uint8Array or undefined.`,
  emptyRuleFile: (rule: string) => `The rule file of “${rule}” is empty.`,
  notACount: (text: string) => `“${text}” is not a whole number. Write it like 1,000,000, 1e30 or 2^100.`,
  countTooLarge: "Generations go up to 2^1000, about 10^301.",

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
    threads: "a whole number, 1 or more",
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
};
