import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { ENGLISH, ROOT } from "../../support/command.ts";
import { folderWith, until } from "../../support/folder.ts";

/** Each run prints the text of src/life.py and then does `code`. All output goes to a file in the watched folder. */
async function watching(code, visit) {
  const folder = folderWith({
    "src/life.py": "a",
    ".git/index": "",
    "node_modules/a.js": "",
    "src/__pycache__/life.pyc": "",
    "main.mjs": `import { readFileSync, writeFileSync as write } from "node:fs";
      import { watch } from ${JSON.stringify(`${ROOT}wasm/cli/watch.ts`)};
      let runs = 0;
      await watch(".", async () => { runs++; console.log("run:" + readFileSync("src/life.py")); ${code} });`,
  });
  const path = (name) => join(folder, name);
  const log = openSync(path("log.txt"), "a");
  const options = { cwd: folder, env: ENGLISH, stdio: ["ignore", log, log] };
  const child = spawn(process.execPath, ["--import", import.meta.resolve("tsx"), "main.mjs"], options);
  const closed = once(child, "close");
  const output = () => readFileSync(path("log.txt"), "utf8");
  /** Waits for these runs, and then leaves time for any that should not come. */
  async function expectRuns(texts) {
    await until(() => output().split("Waiting for a file").length > texts.length || child.exitCode !== null);
    await sleep(1000);
    assert.deepEqual(output().match(/(?<=run:).*/g), texts);
  }
  await visit({ path, output, expectRuns }).finally(() => child.kill());
  await closed;
}

describe("watching a folder", { concurrency: true }, () => {
  test("a save starts a run, even by renaming or after an error, and a hidden file does not", () =>
    watching('throw new Error("broken");', async ({ path, output, expectRuns }) => {
      await expectRuns(["a"]);
      assert.match(output(), /broken/);
      for (const name of [".git/index", "node_modules/a.js", "src/__pycache__/life.pyc", "src/.life.py.swp"])
        writeFileSync(path(name), "x");
      await expectRuns(["a"]);
      for (const texts of ["ab", "abc"]) {
        writeFileSync(path("src/.new"), texts.at(-1));
        renameSync(path("src/.new"), path("src/life.py"));
        await expectRuns([...texts]);
      }
    }));

  test("what a run writes starts no other, but a source file saved during it does", () =>
    watching(
      'write("a.out", "" + runs); write(runs + ".log", ""); write("life.js", "same"); write("src/life.py", "b");',
      ({ expectRuns }) => expectRuns(["a", "b"]),
    ));

  test("a source file that every run rewrites differently is soon left out", () =>
    watching('write("version.h", "" + runs);', async ({ path, output, expectRuns }) => {
      await expectRuns([..."aaaaa"]);
      await until(() => output().includes("seems to write them: version.h"));
      await expectRuns([..."aaaaa"]);
      writeFileSync(path("src/life.py"), "b");
      await expectRuns([..."aaaaab"]);
    }));
});
