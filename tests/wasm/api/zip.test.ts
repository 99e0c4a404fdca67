import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { Universe } from "../../../wasm/api/index.ts";
import { patternUnder, ruleFile } from "../../cases/tables.ts";

const zipOf = (files, level = 6) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])), {
    level,
  });

/** The states of the row after two generations. */
function rowAfterTwo(universe) {
  universe.advance(2);
  return [0, 1, 2].map((x) => universe.get({ x, y: 0 })).join("");
}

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
