// The command when its output, its terminal or its life is cut short, and when its input is hostile.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SavedSearch } from "../../../wasm/cli/saved-search.ts";
import { CLI, ENGLISH, vivarium } from "../../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "vivarium-"));
after(() => rmSync(folder, { recursive: true }));
const onLinux = { skip: process.platform !== "linux" };
const BLINKER = "...\n***\n...\n\n.*.\n.*.\n.*.\n";
const R_PENTOMINO = "b2o$2o$bo!";

const shell = (line, input) =>
  spawnSync("sh", ["-c", line.replace("vivarium", `"${process.execPath}" "${CLI}"`)], {
    cwd: folder,
    input,
    env: ENGLISH,
    encoding: "utf8",
  });

async function until(holds) {
  while (!holds()) await sleep(50);
}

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

test("so is a write that the disk takes only part of", onLinux, () => {
  const { status, stderr } = shell("ulimit -f 1; vivarium run -g 1000 > out.txt", R_PENTOMINO);
  assert.deepEqual([status, /incomplete/.test(stderr)], [1, true]);
  const piped = shell("vivarium run -g 1000 --all | head -1", R_PENTOMINO);
  assert.deepEqual([piped.stdout, piped.stderr], ["Generation 0\n", ""]);
});

test("control characters in anybody's text stay off the terminal, and whole in data", () => {
  const hostile = "a\x1b[2J\x07\x9b\x7f\rb";
  const json = vivarium(["census", "--soups", "1", "--seed", hostile, "--to", "json"]);
  assert.equal(JSON.parse(json.stdout).seed, hostile);
  for (const { stdout, stderr } of [
    json,
    vivarium(["census", "--soups", "1", "--seed", hostile]),
    vivarium(["census", "--merge"], json.stdout),
    vivarium(["run", hostile]),
    vivarium(["run", "--to", hostile]),
    vivarium(["run", "--rule", hostile], "o!"),
    vivarium(["check", "--symbols", hostile], BLINKER),
    vivarium(["check", "--exec", `printf '${hostile}' >&2; exit 3`]),
  ]) {
    assert.ok(stdout + stderr);
    assert.doesNotMatch(stdout + stderr, /[^\P{Cc}\n]/u);
  }
});

test("what the text grid cannot show is written as RLE, unless the text grid was asked for", () => {
  const blue = "x = 2, y = 2, rule = LifeSuper\n2I$2I!";
  const shown = vivarium(["run"], blue);
  assert.deepEqual(
    [shown.status, /^2I\$2I!/m.test(shown.stdout), /as RLE/.test(shown.stderr)],
    [0, true, true],
  );
  const asked = vivarium(["run", "--to", "text"], blue);
  assert.deepEqual([asked.status, asked.stdout, /RLE/.test(asked.stderr)], [1, "", true]);
});

test("SIGQUIT ends the learner's program too", onLinux, async () => {
  const pidFile = join(folder, "pid");
  const line = `ulimit -c 0; exec "${process.execPath}" "${CLI}" check --exec 'echo $$ > pid; exec sleep 600'`;
  const child = spawn("sh", ["-c", `${line} --timeout 600`], { cwd: folder });
  await until(() => existsSync(pidFile) && readFileSync(pidFile, "utf8"));
  child.kill("SIGQUIT");
  assert.deepEqual(await once(child, "close"), [null, "SIGQUIT"]);
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", readFileSync(pidFile, "utf8").trim()]);
  assert.match(String(stdout), /^(Z.*\n)?$/);
});

test("a census survives its terminal, its reader and a kill", onLinux, async () => {
  const state = join(folder, "vivarium");
  const env = { ...ENGLISH, XDG_STATE_HOME: folder };
  const files = () => (existsSync(state) ? readdirSync(state).filter((name) => name.endsWith(".json")) : []);
  const saved = () => files().map((name) => JSON.parse(readFileSync(join(state, name), "utf8")))[0];
  const args = (soups) => [
    "census",
    "--seed",
    "kept",
    "--soups",
    String(soups),
    "--jobs",
    "1",
    "--to",
    "json",
  ];

  let soups = 0;
  for (const signal of ["SIGHUP", "SIGINT", "SIGKILL"]) {
    const child = spawn(process.execPath, [CLI, ...args(1e9)], { env });
    await until(() => saved()?.soups > soups);
    for (const stream of [child.stdout, child.stderr]) stream.destroy();
    child.kill(signal);
    await once(child, "close");
    ({ soups } = saved());
    assert.deepEqual(saved().ranges, [[0, soups]]);
  }
  assert.deepEqual(saved(), JSON.parse(vivarium(args(soups), "", env).stdout));
});

test("a census that goes on from saved counts gives the result of an unbroken one, and leaves no file", () => {
  process.env.XDG_STATE_HOME = join(folder, "other");
  const env = { ...ENGLISH, XDG_STATE_HOME: process.env.XDG_STATE_HOME };
  const census = (soups) => vivarium(["census", "--from", "5", "--soups", soups, "--to", "json"], "", env);
  const unbroken = census("60");
  for (const done of [25, 60]) {
    const saved = new SavedSearch({ rule: "B3/S23", seed: "vivarium", from: 5, to: 65 });
    saved.write(JSON.parse(census(String(done)).stdout));
    const { status, stdout, stderr } = census("60");
    assert.deepEqual([status, stdout, existsSync(saved.path)], [0, unbroken.stdout, false]);
    assert.match(stderr, new RegExp(`from soup ${5 + done}`));
  }
});
