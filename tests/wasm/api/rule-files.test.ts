import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { bareTable, patternUnder, ruleFile } from "../../cases/tables.ts";

const HEAD = "@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n";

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

/** A rule file under which `o!` becomes `2o!`. */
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
