import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { CLI, ENGLISH, ROOT, vivarium } from "../../support/command.ts";

const FIRST = "Génération 1\n........\n....*...\n...**...\n........\n";
const SECOND = "Génération 2\n........\n...**...\n...**...\n........\n";
const GLIDER = "bo$2bo$3o!";

test("takes its language from the locale", () => {
  const french = { ...ENGLISH, LC_ALL: "fr_FR.UTF-8" };
  assert.equal(vivarium(["run"], FIRST, french).stdout, SECOND);
  assert.match(vivarium(["run", "--lang=en"], FIRST, french).stdout, /^Generation 2/);
  assert.match(vivarium(["run"], "o$%", french).stderr, /Ligne 1, colonne 3/);
  assert.match(vivarium(["--help"], "", french).stdout, /jeu de la vie/);
  const friulian = { ...ENGLISH, LC_ALL: "fur_IT.UTF-8" };
  assert.match(vivarium(["--lang", "fur"], "", friulian).stderr, /--lang takes one of en, .*fr/);
});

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
