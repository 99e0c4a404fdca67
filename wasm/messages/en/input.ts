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
};
