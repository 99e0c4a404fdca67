import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { CLI, ENGLISH, ROOT, vivarium, whileServing } from "../../support/command.ts";

const FIRST = "Génération 1\n........\n....*...\n...**...\n........\n";
const SECOND = "Génération 2\n........\n...**...\n...**...\n........\n";
const GLIDER = "bo$2bo$3o!";

test("prints the kata's example", () => {
  const { stdout, stderr, status } = vivarium(["run", "--all", "--lang", "fr"], FIRST);
  assert.deepEqual([stdout, stderr, status], [`${FIRST}\n${SECOND}`, "", 0]);
});

test("takes its language from the locale", () => {
  const french = { ...ENGLISH, LC_ALL: "fr_FR.UTF-8" };
  assert.equal(vivarium(["run"], FIRST, french).stdout, SECOND);
  assert.match(vivarium(["run", "--lang=en"], FIRST, french).stdout, /^Generation 2/);
  assert.match(vivarium(["run"], "o$%", french).stderr, /Ligne 1, colonne 3/);
  assert.match(vivarium(["--help"], "", french).stdout, /jeu de la vie/);
});

test("the frame only grows", () => {
  const { stdout } = vivarium(["run", "--all", "-g", "2"], "3o!");
  assert.equal(stdout, "Generation 0\n***\n\nGeneration 1\n.*.\n.*.\n.*.\n\nGeneration 2\n...\n***\n...\n");
});

test("JSON is exact at any size", () => {
  const far = 10n ** 30n / 4n;
  const bounds = `{"min":{"x":${far},"y":${far},"z":0},"max":{"x":${far + 2n},"y":${far + 2n},"z":0}}`;
  assert.equal(
    vivarium(["run", "-", "-g", "1e30", "--to", "json"], gzipSync(GLIDER)).stdout,
    `{"rule":"B3/S23","generation":${10n ** 30n},"population":5,"bounds":${bounds}}\n`,
  );
});

test("notices go to standard error", () => {
  const { stdout, stderr } = vivarium(
    ["run", "-g0", "--rule", "highlife", "--to", "rle"],
    `My glider\n${GLIDER}`,
  );
  assert.equal(stdout, `x = 3, y = 3, rule = B36/S23\n${GLIDER}\n`);
  assert.match(stderr, /left out.*My glider/);
});

test("a frame too large to read is cropped, and both outputs say so", () => {
  const { stdout, stderr } = vivarium(["run", "-g", "1e5"], ".*.\n..*\n***\n");
  assert.equal(stdout, "Generation 100000\nCropped: top-left corner at (25000, 25000)\n.*.\n..*\n***\n");
  assert.match(stderr, /cropped/);
});

test("warns once of what Golly will misread", () => {
  const { stderr, status } = vivarium(["run", "--all", "--to", "rle"], `#CXRLE Pos=2500000000,0\n${GLIDER}`);
  assert.deepEqual([stderr.match(/32-bit/g).length, status], [1, 0]);
});

test("an empty input says that it has no cells", () => assert.match(vivarium(["run"]).stderr, /no cells/));

test("a folder on standard input is refused", { skip: process.platform === "win32" }, () => {
  const folder = openSync(ROOT);
  const { status, stderr } = spawnSync(process.execPath, [CLI, "run"], { stdio: [folder], env: ENGLISH });
  closeSync(folder);
  assert.equal(status, 1);
  assert.match(String(stderr), /folder/);
});

test("exit codes and messages", () => {
  const { version } = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8"));
  const cases = [
    [["--version"], "", 0, version],
    [["run", "-h"], "", 0, "--generations"],
    [["check"], `${FIRST}\n${SECOND}`, 0, "Both generations are right"],
    [["check"], `${FIRST}\n${FIRST.replace("1", "2")}`, 1, "row 2, column 4"],
    [["check"], FIRST, 2, "two generations"],
    [["run"], "2o%o!", 1, "column 3"],
    [["run", "no-such-file.rle"], "", 1, "no such file"],
    [["run", ROOT], "", 1, "folder"],
    [["run", "--rule", "B9/S"], GLIDER, 1, "8 neighbours"],
    [["run", "--rule", "zombies", "--to", "cells"], GLIDER, 1, "Save it as RLE"],
    [["walk"], "", 2, "no command “walk”"],
    [["run", "--port", "1"], "", 2, "no option --port"],
    [["run", "-g"], "", 2, "-g needs a value"],
    [["run", "-g", "-1"], "", 2, "not a whole number"],
    [["run", "--to", "gif"], "", 2, "one of text, rle"],
    [["run", "a", "b"], "", 2, "one file"],
    [["--port", "70000"], "", 2, "0 to 65535"],
  ];
  for (const [args, input, code, message] of cases) {
    const { status, stdout, stderr } = vivarium(args, input);
    assert.equal(status, code, args.join(" "));
    assert.ok((stdout + stderr).includes(message), stdout + stderr);
  }
});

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

test("serves its own files on loopback, and no others", () =>
  whileServing(process.execPath, [CLI], async (url) => {
    assert.equal(url.hostname, "127.0.0.1");
    assert.equal(await (await fetch(`${url}?a=1`)).text(), readFileSync(`${ROOT}dist/index.html`, "utf8"));
    assert.match((await fetch(`${url}vivarium.js`)).headers.get("content-type"), /javascript/);
    assert.equal((await fetch(url, { method: "POST" })).status, 405);
    for (const path of [
      "/../package.json",
      "/%2e%2e/package.json",
      "/..\\package.json",
      "/%",
      "/missing.js",
    ]) {
      const [response] = await once(get({ host: url.hostname, port: url.port, path }), "response");
      assert.equal(response.resume().statusCode, 404, path);
    }
    assert.match(vivarium(["--port", url.port, "--no-open"]).stderr, /it is in use/);
  }));
