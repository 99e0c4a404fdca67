// The command when its output is a terminal or is cut short, and when its input holds control characters.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { CLI, ENGLISH, vivarium } from "../../support/command.ts";

const BLINKER = "...\n***\n...\n\n.*.\n.*.\n.*.\n";
const R_PENTOMINO = "b2o$2o$bo!";

test("ends quietly on a closed pipe", async () => {
  const run = spawn(process.execPath, [CLI, "run", "--all", "-g", "1e30"]);
  run.stdin.end("3o!");
  await once(run.stdout, "data");
  run.stdout.destroy();
  assert.deepEqual(await Promise.all([text(run.stderr), once(run, "exit")]), ["", [0, null]]);
});

const lacksScript =
  (process.platform !== "linux" || spawnSync("script", ["-V"]).error) && "needs util-linux's script";

test("shows progress on a terminal", { skip: lacksScript }, async () => {
  const line = `echo '3o!' | '${process.execPath}' '${CLI}' run --all -g 1e30 >/dev/null`;
  const terminal = spawn("script", ["-qc", line, "/dev/null"], { env: ENGLISH });
  const [shown] = await once(terminal.stdout, "data");
  terminal.stdin.end("\x03");
  await once(terminal, "exit");
  assert.match(String(shown), /0% generations \d+ \/ 1000/);
});

const onLinux = { skip: process.platform !== "linux" };
const folder = mkdtempSync(join(tmpdir(), "vivarium-"));
after(() => rmSync(folder, { recursive: true }));
const shell = (line, input) =>
  spawnSync("sh", ["-c", line.replace("vivarium", `"${process.execPath}" "${CLI}"`)], {
    cwd: folder,
    input,
    env: ENGLISH,
    encoding: "utf8",
  });

test("a full disk is a failure for every command, and for check it is no verdict", onLinux, () => {
  for (const [command, status] of [
    ["run", 1],
    ["identify", 1],
    ["census --soups 1", 1],
    ["cases", 1],
    ["--help", 1],
    ["--port 0 --no-open", 1],
    ["check", 2],
  ]) {
    const result = shell(`vivarium ${command} > /dev/full`, BLINKER);
    assert.equal(result.status, status, command);
    assert.match(result.stderr, /output is incomplete: the disk is full/);
  }
});

test("a write that the disk takes only part of is a failure", onLinux, () => {
  const { status, stderr } = shell("ulimit -f 1; vivarium run -g 1000 > out.txt", R_PENTOMINO);
  assert.deepEqual([status, /incomplete/.test(stderr)], [1, true]);
});

test("control characters in anybody's text stay off the terminal, and whole in data", () => {
  const controls = "a\x1b[2J\x07\x9b\x7f\rb";
  const json = vivarium(["census", "--soups", "1", "--seed", controls, "--to", "json"]);
  assert.equal(JSON.parse(json.stdout).seed, controls);
  for (const { stdout, stderr } of [
    json,
    vivarium(["census", "--soups", "1", "--seed", controls]),
    vivarium(["census", "--merge"], json.stdout),
    vivarium(["run", controls]),
    vivarium(["run", "--to", controls]),
    vivarium(["run", "--rule", controls], "o!"),
    vivarium(["check", "--symbols", controls], BLINKER),
    vivarium(["check", "--exec", `printf '${controls}' >&2; exit 3`]),
  ]) {
    assert.ok(stdout + stderr);
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
  }
});
