import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Universe } from "../../../wasm/api/index.ts";
import { bareTable, patternUnder, ruleFile } from "../../cases/tables.ts";
import { vivarium } from "../../support/command.ts";

const zipOf = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), {
    level,
  });

/** The states of the row after two generations. */
function rowAfterTwo(universe) {
  universe.advance(2);
  return [0, 1, 2].map((x) => universe.get({ x, y: 0 })).join("");
}

test("rules is asked for a name but not for notation, and may give text, bytes or a promise", async () => {
  for (const give of [
    ruleFile,
    (name) => Buffer.from(`\ufeff${ruleFile(name)}`, "utf16le"),
    async () => bareTable(),
  ]) {
    assert.equal(
      rowAfterTwo(await Universe.open(patternUnder("East:T8,8"), { rules: (name) => give(name) })),
      "221",
    );
    assert.equal(
      rowAfterTwo(await Universe.open("o!", { rule: "East", rules: (name) => give(name) })),
      "221",
    );
  }
  await Universe.open(patternUnder("B3/S23"), { rules: () => ruleFile("B3_S23", 9) });
  await assert.rejects(Universe.open(patternUnder(), { rules: () => undefined }), {
    code: "UNSUPPORTED_RULE",
    missingRule: "East",
  });
  await assert.rejects(Universe.open(patternUnder(), { rules: () => "" }), /“East” is empty/);
  await assert.rejects(Universe.open(patternUnder(), { rules: () => 7 }), { code: "BAD_ARGUMENT" });
  await assert.rejects(Universe.open("", { rules: "folder" }), { code: "BAD_ARGUMENT" });
  await assert.rejects(Universe.open(patternUnder(), { rules: () => ruleFile("East", 9) }), {
    code: "BAD_RULE",
    line: 8,
  });
});

test("states has the name of each state, and whether it is alive", async () => {
  assert.deepEqual((await Universe.open("", { rule: "zombies" })).states, [
    { name: "dead cell", alive: false },
    { name: "live cell", alive: true },
    { name: "corpse", alive: false },
    { name: "zombie", alive: true },
  ]);
  const names = (await Universe.open("", { rule: ruleFile() })).states.map(({ name }) => name);
  assert.deepEqual(names.slice(1), ["head", "tail"]);
});

test("an assigned rule is found too, in a clone as well", async () => {
  const universe = (await Universe.open("o!", { rules: () => ruleFile("Misnamed") })).clone();
  universe.rule = "East:T8,8";
  assert.deepEqual([universe.rule, rowAfterTwo(universe)], ["East:T8,8", "221"]);

  const embedded = await Universe.open(patternUnder() + ruleFile(), { rules: async () => ruleFile("Later") });
  embedded.rule = "life";
  const clone = embedded.clone();
  clone.rule = "East:P9,9";
  assert.equal(rowAfterTwo(clone), "221");
  assert.throws(() => Object.assign(clone, { rule: "Later" }), /cannot wait for the promise/);
  assert.equal(clone.rule, "East:P9,9");
});

const HEAD = "@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n";
/** It takes `o!` to `2o!`. */
const growing = (name, lines = "0,0,0,0,1,1") => `@RULE ${name}\n${HEAD}${lines}\n`;
const NICKNAMES = ["Frogs", "life", "Seeds", "WireWorld", "LLRR", "LifeHistory", "Zombies", "2x2", "3D"];
const grows = (universe) => {
  universe.advance(1);
  return /^2o!/m.test(universe.save("rle"));
};

test("a file wins over a built-in name, in the pattern, as an option and when assigned", async () => {
  for (const name of NICKNAMES) {
    assert.ok(grows(await Universe.open(`x = 1, y = 1, rule = ${name}:T9,9\no!`, { rules: growing })), name);
    assert.ok(grows(await Universe.open("o!", { rule: name, rules: async () => `${HEAD}000011` })), name);
    const assigned = await Universe.open("o!", { rules: growing });
    assigned.rule = name;
    for (const format of ["rle", "macrocell", "text", "cells", "life106"])
      assert.ok(grows(await Universe.open(assigned.save(format))), `${name} ${format}`);
  }
  const embedded = `x = 1, y = 1, rule = Frogs\no!\n${growing("Frogs")}`;
  assert.ok(grows(await Universe.open(embedded, { rules: () => growing("Frogs", "") })));
  await assert.rejects(Universe.open("", { rule: "Frogs", rules: () => growing("Frogs", "0,0") }), {
    code: "BAD_RULE",
  });
});

test("a finder that has no such file leaves a built-in name as it is", async () => {
  const lost = new Error("no such file");
  for (const rules of [
    () => undefined,
    () => "",
    () => "404: Not Found",
    () => growing("Other"),
    () => assert.ifError(lost),
    () => Promise.reject(lost),
  ]) {
    const universe = await Universe.open("x = 1, y = 1, rule = Frogs\no!", { rules });
    assert.equal(universe.rule, "12/34/3");
    universe.rule = "HighLife";
    assert.equal(universe.rule, "B36/S23");
  }
  await assert.rejects(Universe.open("", { rule: "East", rules: () => Promise.reject(lost) }), lost);
});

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

test("a name that could be a path is never asked for", async () => {
  for (const name of PATHS) {
    const asked = [];
    await assert.rejects(
      Universe.open(patternUnder(name), { rules: (name) => void asked.push(name) }),
      /rule/,
    );
    for (const given of asked) assert.match(given, /^\w+$/, name);
  }
});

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

test("a zip's rule files serve its pattern, even under a built-in name", async () => {
  for (const level of [0, 6]) {
    const universe = await Universe.open(
      zipOf(
        {
          "__MACOSX/._a.rle": "junk",
          "ReadMe.txt": "Notes",
          "run.lua": "error()",
          "demo/a.rle.gz": gzipSync(`#C ${"long ".repeat(30_000)}\n${patternUnder("Frogs")}`),
          "old/Frogs.rule": ruleFile("Frogs", 0),
          "demo/Frogs.rule": ruleFile("Frogs"),
        },
        level,
      ),
    );
    assert.deepEqual([rowAfterTwo(universe), universe.notices], ["221", []]);
  }
  const lacking = zipOf({ "a.rle": patternUnder(), "Other.rule": ruleFile("Other", 0) });
  assert.equal(rowAfterTwo(await Universe.open(lacking, { rules: () => ruleFile() })), "221");
});

test("of several patterns in a zip, the first of the shallowest opens, with a notice", async () => {
  const universe = await Universe.open(zipOf({ "deep/a.rle": "o!", "b.rle": "2o!", "c.rle": "3o!" }));
  assert.deepEqual(
    [universe.population, universe.notices],
    [2n, ["The zip archive holds 3 patterns; “b.rle” was opened."]],
  );
  assert.deepEqual(universe.clone().notices, universe.notices);
  await assert.rejects(Universe.open(zipOf({ "a.lua": "" })), {
    code: "UNSUPPORTED_FORMAT",
    message: /no pattern/,
  });
  await assert.rejects(Universe.open(zipOf({})), /no pattern/);
});

test("a damaged zip gets its cause, and never other cells", async () => {
  for (const level of [0, 6]) {
    const whole = zipOf({ "a.rle": `#C ${"padding ".repeat(9)}\n3o$2bo!` }, level);
    await assert.rejects(Universe.open(whole.subarray(0, -30)), {
      code: "BAD_PATTERN",
      message: /cut short/,
    });
    const causes = new Set();
    for (let at = 4; at < whole.length; at++) {
      for (const flip of [1, 0xff]) {
        const opened = await Universe.open(whole.with(at, whole[at] ^ flip)).catch((error) => error);
        if (opened instanceof Universe) assert.match(opened.save("rle"), /^3o\$2bo!/m);
        else
          causes.add(
            /checksum|list of files|cut short|encrypted|unusual|no pattern|256 MiB|$/.exec(
              opened.message,
            )[0] || opened.message,
          );
      }
    }
    assert.deepEqual([...causes].sort(), [
      "256 MiB",
      "checksum",
      "cut short",
      "encrypted",
      "list of files",
      "no pattern",
      "unusual",
    ]);
  }
});

test("a zip bomb is refused, whether or not it admits its size", async () => {
  const bomb = Buffer.from(zipOf({ "a.rle": Buffer.alloc(4 << 20, "b") }));
  const claiming = (size) => {
    bomb.writeUInt32LE(size, bomb.lastIndexOf("PK\x01\x02") + 24);
    return Universe.open(bomb);
  };
  await assert.rejects(claiming(2 ** 31), { code: "TOO_LARGE" });
  await assert.rejects(claiming(100), { code: "BAD_PATTERN", message: /its size/ });
});
