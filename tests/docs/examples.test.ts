// Runs the manual's examples: `js` and `ts` blocks that import the package, whose `// prints:` comments
// are their output; `console` blocks, where each `$ ` command is followed by its output; and `pattern`
// blocks, which must open with no notice.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { Universe } from "../../wasm/api/index.ts";
import { CLI, ENGLISH, ROOT } from "../support/command.ts";
import { pages } from "./pages.ts";

const blocks = [...pages].flatMap(([page, text]) =>
  [...text.matchAll(/^```(\w+)\n(.*?)^```$/gms)].map(({ 1: language, 2: code, index }) => ({
    name: `${page}:${text.slice(0, index).split("\n").length}`,
    language,
    code,
  })),
);
const programs = blocks.filter(
  ({ language, code }) => /^[jt]s$/.test(language) && code.includes('from "vivarium"'),
);
const sessions = blocks.filter(({ language }) => language === "console");
const patterns = blocks.filter(({ language }) => language === "pattern");

const scratch = mkdtempSync(join(tmpdir(), "vivarium-docs-"));
after(() => rmSync(scratch, { recursive: true }));

test("the manual has examples of each kind", () =>
  assert.ok(programs.length && sessions.length && patterns.length));

for (const { name, code } of programs) {
  test(name, () => {
    const options = { cwd: ROOT, input: code, encoding: "utf8" };
    const { stdout, stderr, status } = spawnSync(process.execPath, ["--input-type=module"], options);
    assert.equal(status, 0, stderr);
    const promised = [...code.matchAll(/\/\/ prints: (.*)/g)].map(([, line]) => `${line}\n`);
    if (promised.length > 0) assert.equal(stdout, promised.join(""));
  });
}

for (const { name, code } of sessions) {
  test(name, () => {
    for (const step of code.split(/^\$ /m).slice(1)) {
      const [, command, output] = /^(.*?)\n(.*)$/s.exec(step);
      const script = `exec 2>&1; ${command.replace(/(npx )?\bvivarium\b/g, `'${process.execPath}' '${CLI}'`)}`;
      const { stdout } = spawnSync("sh", ["-c", script], { cwd: scratch, env: ENGLISH, encoding: "utf8" });
      assert.equal(stdout.trimEnd(), output.trimEnd(), command);
    }
  });
}

for (const { name, code } of patterns) {
  test(name, async () => {
    const { population, notices } = await Universe.open(code);
    assert.ok(population > 0n);
    assert.deepEqual(notices, []);
  });
}
