// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are source code.
/** The test files for Vitest and Jest, which differ only in their imports. */
import { testFilesText as words } from "../../messages/index.ts";
import { shapeInWords } from "../call/shapes.ts";
import { FRAMEWORKS } from "./frameworks.ts";
import { indented, joined } from "./source-text.ts";
import { CORNER, type Suite, type Test } from "./suite.ts";

function testOf({ name, pictures: [start, ...rest], isOneOf }: Test): string {
  const quoted = (lines: string[] = [], spaces = 0) => `\`\n${indented(lines.join("\n"), spaces)}\n`;
  const fixtures = rest.map(({ lines, caption }) => `${caption ? `// ${caption}\n` : ""}${quoted(lines)}\`,`);
  const expected =
    rest.length > 1 ? `\n${indented(fixtures.join("\n"), 2)}\n` : `${quoted(rest[0]?.lines, 2)}\``;
  return `test(${JSON.stringify(name)}, () => {
${indented(`expect(${quoted(start?.lines, 2)}\`).toBecome${isOneOf ? "OneOf" : ""}(${expected});`, 2)}
});`;
}

const PARSE = {
  flat: `function parse(picture) {
  const lines = picture.trim().split("\\n");
  return lines.map((line) => [...line.replace(/\\s/g, "")].map((cell) => SYMBOLS.indexOf(cell)));
}`,
  deep: `function parse(picture) {
  const lines = picture.trim().split("\\n").map((line) => line.trim().split(" "));
  return lines[0].map((_, z) => lines.map((rows) => [...rows[z]].map((cell) => SYMBOLS.indexOf(cell))));
}`,
};

const DRAW = {
  flat: `function draw(board) {
  return board.map((row) => symbolsOf(row).join("")).join("\\n");
}`,
  leaning: `function draw(board) {
  return board.map((row, y) => " ".repeat(board.length - 1 - y) + symbolsOf(row).join(" ")).join("\\n");
}`,
  deep: `function draw(board) {
  const height = Math.max(0, ...board.map((layer) => layer.length));
  const lineAt = (y) => board.map((layer) => symbolsOf(layer[y] ?? []).join("")).join(" ");
  return Array.from({ length: height }, (_, y) => lineAt(y)).join("\\n");
}`,
};

/** Turns a picture into an array of cells, and back. */
function listedCells({ axes, isDeep, hasStates, say, comment }: Suite): string {
  const place = axes.join(", ");
  const cell = `[${axes.map((axis) => `${axis} + CORNER`).join(", ")}${hasStates ? ", state" : ""}]`;
  const inRow = `row.flatMap((state, x) => (state ? [${cell}] : []))`;
  const inLayer = (layer: string) => `${layer}.flatMap((row, y) =>\n  ${inRow},\n)`;
  const cells = isDeep
    ? `parse(picture).flatMap((layer, z) =>\n${indented(inLayer("layer"), 2)},\n)`
    : inLayer("parse(picture)");
  return `${comment("// ", words.corner)}
const CORNER = ${CORNER};

function cellsIn(picture) {
${indented(`return ${cells};`, 2)}
}

function drawCells(cells, frame) {
  const board = parse(frame.replace(/\\S/g, "."));
  const outside = [];
  for (const [${place}, state = 1] of cells) {
    const row = board${isDeep ? "[z - CORNER]?." : ""}[y - CORNER];
    if (row?.[x - CORNER] !== undefined) row[x - CORNER] = state;
    else if (state) outside.push([${place}]);
  }
  return draw(board) + (outside.length > 0 ? \`\\n${say(words.outside("${JSON.stringify(outside)}"))}\` : "");
}`;
}

function fileOf(suite: Suite, framework: "vitest" | "jest", imports: (name: string) => string): string {
  const { rule, isDeep, isListed, leans, say, comment, functionName = "nextGeneration" } = suite;
  const shape = shapeInWords({ language: "javascript", rule, isInfinite: isListed });
  const failure = say(words.failure("${number}", "${before}", "${wanted}", "${got}")).replaceAll("\n", "\\n");
  const oneOf = `
  toBecomeOneOf(start, ...outcomes) {
    return compare(1, start, draw(step(parse(start))), outcomes);
  },`;
  return joined(
    "\n\n",
    `${suite.heading("// ", words.run(FRAMEWORKS[framework].file, "life.js", `npx ${framework}`))}\n${imports(functionName)}`,
    `${comment("// ", words.adapter(shape))}
function step(board) {
  return ${functionName}(board) ?? board;
}`,
    ...suite.tests.map(testOf),
    comment("// ", words.helpers),
    `const SYMBOLS = "${suite.symbols}";`,
    `expect.extend({
  toBecome(...pictures) {
    let board = ${isListed ? "cellsIn" : "parse"}(pictures[0]);
    for (let number = 1; number < pictures.length; number++) {
${comment("      // ", words.ownResult)}
      board = step(board);${isListed ? "" : "\n      turnBooleansToNumbers(board);"}
      const result = compare(number, pictures[number - 1], ${isListed ? "drawCells(board, pictures[0])" : "draw(board)"}, [pictures[number]]);
      if (!result.pass) return result;
    }
    return { pass: true };
  },${suite.hasOneOf ? oneOf : ""}
});`,
    `function compare(number, previous, got, pictures) {
  const expected = pictures.map((picture) => draw(parse(picture)));
  const [before, wanted] = [draw(parse(previous)), expected.join(${JSON.stringify(say(words.or))})];
  return {
    pass: expected.includes(got),
    message: () => \`${failure}\`,
  };
}`,
    !isListed &&
      `function turnBooleansToNumbers(list) {
  list.forEach?.((item, index) => {
    if (typeof item === "boolean") list[index] = Number(item);
    else if (item) turnBooleansToNumbers(item);
  });
}`,
    PARSE[isDeep ? "deep" : "flat"],
    `function symbolsOf(row) {
  return Array.from(row, (state) => SYMBOLS[Number(state)] ?? "?");
}`,
    DRAW[isDeep ? "deep" : leans ? "leaning" : "flat"],
    isListed && listedCells(suite),
  );
}

export const vitestFile = (suite: Suite) =>
  fileOf(
    suite,
    "vitest",
    (name) => `import { expect, test } from "vitest";\nimport { ${name} } from "./life.js";`,
  );

export const jestFile = (suite: Suite) =>
  fileOf(suite, "jest", (name) => `const { ${name} } = require("./life.js");`);
