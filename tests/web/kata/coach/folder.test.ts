// A downloaded folder runs as it is, under its real framework.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { folderOf } from "../../../../web/kata/coach/folder.ts";
import { folderWith } from "../../../support/folder.ts";
import { RUNNERS } from "../../../wasm/kata/test-files/runners.ts";
import { RIGHT, RIGHT_PYTHON } from "../programs.ts";

const PROGRAMS = {
  pytest: [RIGHT_PYTHON, RIGHT_PYTHON.replace("next_generation", "nextGeneration")],
  vitest: [`export ${RIGHT}`, `export default ${RIGHT}`, `${RIGHT}export { nextGeneration };`],
  jest: [
    `${RIGHT.replace("let n", "n")}// no line break at the end`,
    `${RIGHT}module.exports = nextGeneration;`,
    `exports.next_generation = ${RIGHT.replace("nextGeneration", "")}`,
  ],
};

for (const [framework, sources] of Object.entries(PROGRAMS)) {
  test(`each kind of program that goes with ${framework}`, { skip: !RUNNERS[framework] }, async () => {
    const language = framework === "pytest" ? "python" : "javascript";
    const folders = sources.map((_, index) => `life${index}`);
    const zips = await Promise.all(
      sources.map((source, index) => folderOf(folders[index], language, source, {})),
    );
    const files = zips.flatMap((zip) =>
      Object.entries(unzipSync(zip)).filter(([name]) => !name.endsWith("/")),
    );
    const texts = Object.fromEntries(files.map(([name, bytes]) => [name, strFromU8(bytes)]));
    for (const [name, text] of Object.entries(texts))
      if (name.endsWith("package.json"))
        assert.match(JSON.parse(text).scripts.test, new RegExp(`^${framework}`));
    for (const tests of RUNNERS[framework](folderWith(texts), folders))
      assert.deepEqual(
        tests.map(({ failure }) => failure),
        Array(17).fill(null),
      );
  });
}
