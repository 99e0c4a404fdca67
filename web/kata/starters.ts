/** The programs that a learner starts from. Each gives back a copy of its board, and so runs and fails the first test. */
import type { ProgrammingLanguage } from "../../wasm/kata/call/shapes.ts";
import { indented } from "../../wasm/kata/test-files/source-text.ts";
import { inLanguage, type Language } from "../../wasm/messages/message.ts";
import { kataStagesText } from "../messages/index.ts";
import type { Requirement } from "./stages.ts";

const starter = kataStagesText.starter;

type Words = Record<keyof typeof starter, string>;

/** Stands on the line where the learner will type, which keeps its indentation so that their code lands in the loop. */
const BLANK = "";

function python(words: Words, isDeep: boolean): string {
  const { board, result, layer, row, cell, todo } = words;
  const plane = (from: string, to: string) => `for y in range(len(${from})):
    ${row} = []
    for x in range(len(${from}[y])):
        ${cell} = ${from}[y][x]
        # ${todo}
        ${BLANK}
        ${row}.append(${cell})
    ${to}.append(${row})`;
  const loops = isDeep
    ? `for z in range(len(${board})):\n    ${layer} = []\n${indented(plane(`${board}[z]`, layer), 4)}\n    ${result}.append(${layer})`
    : plane(board, result);
  return `def next_generation(${board}):\n${indented(`${result} = []\n${loops}\nreturn ${result}`, 4)}\n`;
}

function javascript(words: Words, isDeep: boolean): string {
  const { board, result, layer, row, cell, todo } = words;
  const plane = (from: string, to: string) => `for (let y = 0; y < ${from}.length; y++) {
  const ${row} = [];
  for (let x = 0; x < ${from}[y].length; x++) {
    let ${cell} = ${from}[y][x];
    // ${todo}
    ${BLANK}
    ${row}.push(${cell});
  }
  ${to}.push(${row});
}`;
  const loops = isDeep
    ? `for (let z = 0; z < ${board}.length; z++) {\n  const ${layer} = [];\n${indented(plane(`${board}[z]`, layer), 2)}\n  ${result}.push(${layer});\n}`
    : plane(board, result);
  return `export function nextGeneration(${board}) {\n${indented(`const ${result} = [];\n${loops}\nreturn ${result};`, 2)}\n}\n`;
}

/** `state` is the name of a cell's state, if the cells have one. */
const pythonOnCells = (
  { cells, result, todo }: Words,
  place: string,
  state?: string,
) => `def next_generation(${cells}):
    ${result} = ${state ? "{}" : "set()"}
    for ${state ? `(${place}), ${state} in ${cells}.items()` : `${place} in ${cells}`}:
        # ${todo}
        ${BLANK}
        ${result}${state ? `[(${place})] = ${state}` : `.add((${place}))`}
    return ${result}
`;

function javascriptOnCells({ cells, result, todo }: Words, place: string, state?: string): string {
  const cell = `[${place}${state ? `, ${state}` : ""}]`;
  return `export function nextGeneration(${cells}) {
  const ${result} = [];
  for (const ${cell} of ${cells}) {
    // ${todo}
    ${BLANK}
    ${result}.push(${cell});
  }
  return ${result};
}
`;
}

export function starterOf(
  language: ProgrammingLanguage,
  requirements: Requirement[],
  spoken: Language,
): string {
  const entries = Object.entries(starter).map(([id, message]) => [id, inLanguage(spoken, message)]);
  const words: Words = Object.fromEntries(entries);
  const isDeep = requirements.includes("3d");
  const hasStates = requirements.includes("zombies") || requirements.includes("colours");
  if (!requirements.includes("infinite")) {
    const legend = `${language === "python" ? "#" : "//"} ${words.board}${isDeep ? "[z]" : ""}[y][x] ${words.legend}\n`;
    return (hasStates ? "" : legend) + { python, javascript }[language](words, isDeep);
  }
  const write = language === "python" ? pythonOnCells : javascriptOnCells;
  return write(words, isDeep ? "x, y, z" : "x, y", hasStates ? words.state : undefined);
}
