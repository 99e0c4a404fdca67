import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { bareTable, patternUnder, ruleFile } from "../../cases/tables.ts";
import { vivarium } from "../../support/command.ts";

const HEAD = "@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n";

/** A rule file under which `o!` becomes `2o!`. */
const growing = (name, lines = "0,0,0,0,1,1") => `@RULE ${name}\n${HEAD}${lines}\n`;
const noGolly = spawnSync("bgolly", ["--help"]).error && "needs bgolly";

test("the command runs a file beside the pattern as Golly does, stray characters and all", {
  skip: noGolly,
}, async (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "vivarium-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "a.rle"), "x = 1, y = 1, rule = Frogs\no!\n");
  for (const table of [
    growing("Frogs"),
    growing("Misnamed"),
    growing("Frogs", "var a={1]\n0,0,0,0,a,1"),
    growing("Frogs", "0,0,0,0,1x,+1;"),
    growing("Frogs").replace("n_states:2", "n_states:2;"),
  ]) {
    writeFileSync(join(cwd, "Frogs.rule"), table);
    spawnSync("bgolly", ["-a", "RuleLoader", "-s", "./", "-m", "1", "-o", "b.rle", "a.rle"], { cwd });
    const cells = (text) => /^[\dbo$]+!/m.exec(text)?.[0];
    const { stdout } = vivarium(["run", join(cwd, "a.rle"), "--to", "rle"]);
    assert.deepEqual([cells(stdout), cells(readFileSync(join(cwd, "b.rle"), "utf8"))], ["2o!", "2o!"], table);
    rmSync(join(cwd, "b.rle"));
  }
  writeFileSync(join(cwd, "a.mc"), vivarium(["run", join(cwd, "a.rle"), "--to", "macrocell"]).stdout);
  const golly = spawnSync("bgolly", ["-a", "RuleLoader", "-s", "./", "-m", "1", "a.mc"], { cwd });
  assert.match(String(golly.stdout), /^1: 2$/m);
});

const PATHS = ["../x", "..", "/x", "..\\x", "%2e%2e%2fx", "a/../../x", "file:///x", "C:\\x", "x?y"];

test("the command looks beside the pattern, then in --rules, and nowhere else", (context) => {
  const root = mkdtempSync(join(tmpdir(), "vivarium-"));
  context.after(() => rmSync(root, { recursive: true }));
  const put = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return join(root, path);
  };
  const run = (args, input) => vivarium(["run", "-g", "2", "--to", "rle", ...args], input);
  const [pattern, rules] = [put("patterns/a.rle", patternUnder()), join(root, "rules")];
  assert.match(run([pattern]).stderr, /“East”.*East\.rule.*--rules/s);
  assert.match(run([pattern, "--rules", rules]).stderr, /is not a folder/);

  put("rules/east.table", bareTable());
  put("rules/east.colors", "color = 1 1 2 3\n");
  assert.match(run(["--rules", rules], patternUnder()).stdout, /^2BA!\n.*@COLORS\ncolor = 1 1 2 3/ms);
  put("patterns/East.rule", ruleFile("East", 0));
  assert.match(run([pattern, "--rules", rules]).stdout, /Pos=2,0.*^A!/ms);
  assert.equal(JSON.parse(vivarium(["identify", pattern, "--to", "json"]).stdout).kind, "settles");

  put("x.rule", ruleFile("x"));
  for (const name of [...PATHS, join(root, "x")])
    assert.equal(run([put("patterns/b.rle", patternUnder(name)), "--rules", rules]).status, 1, name);
});
