import { number } from "./grammar.ts";

/** Errors and notices of the JavaScript API, and of scripts in patterns. */
export const api = {
  disposed: "This universe has been disposed.",
  unknownOption: (name: string, options: readonly string[]) =>
    `The option “${name}” is unknown and was ignored. The options are ${options.join(", ")}.`,
  cannotAwaitRuleFile: (rule: string) =>
    `Assigning a rule cannot wait for the promise that rules gave for “${rule}”. Assign the text of its file.`,
  tooLargeForSvg: "This pattern is too large for an SVG picture. Save it as Macrocell.",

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
