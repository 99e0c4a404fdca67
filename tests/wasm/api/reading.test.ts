import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Board } from "../../../wasm/api/board.ts";
import { Universe } from "../../../wasm/api/index.ts";

const cases = JSON.parse(readFileSync(new URL("../../cases/reading.json", import.meta.url), "utf8"));

/** What each refusal of the cases has to say, by the case's own description of it. */
const REFUSALS = {
  "the character, at line 2, column 3": { line: 2, column: 3, message: /“%”/ },
  "state 3 and the rule": { message: /state 3 .*B3\/S23/ },
  "that a hexagon has 6 neighbours": { message: /hexagon has 6 neighbours/ },
  "the rule": { code: "UNSUPPORTED_RULE", message: /NoSuchRule/ },
  "line 2": { line: 2 },
  "that this is HTML, not a pattern": { code: "UNSUPPORTED_FORMAT", message: /HTML.*not a pattern/ },
};

describe("the reading cases", () => {
  for (const { name, input, rule, cells, generation = 0, refused } of cases) {
    test(name, async () => {
      if (refused) return assert.rejects(Universe.open(input), REFUSALS[refused] ?? assert.fail(refused));
      const universe = await Universe.open(input);
      const opened = [...universe.cells()].map(({ x, y, z, state }) => [x, y, z, state].map(Number));
      assert.deepEqual(opened.sort(), cells.toSorted());
      assert.equal(universe.rule, rule);
      assert.equal(universe.generation, BigInt(generation));
    });
  }
});

describe("files as people save them", () => {
  const clean = "#N Planeur à côté\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";
  const files = {
    "UTF-8 with a mark": Buffer.from(`\uFEFF${clean}`),
    "UTF-16LE": Buffer.from(`\uFEFF${clean}`, "utf16le"),
    "UTF-16BE": Buffer.from(`\uFEFF${clean}`, "utf16le").swap16(),
    "UTF-16LE without a mark": Buffer.from(clean, "utf16le"),
    "UTF-16BE without a mark": Buffer.from(clean, "utf16le").swap16(),
    "Latin-1": Buffer.from(clean, "latin1"),
    "Latin-1 with non-breaking indentation": Buffer.from(clean.replace(/^/gm, "\u00A0"), "latin1"),
    "CR only": clean.replaceAll("\n", "\r"),
    gzip: gzipSync(clean),
    "gzip twice, around UTF-16": gzipSync(gzipSync(Buffer.from(clean, "utf16le"))),
    "a view into a larger buffer": new TextEncoder().encode(`%%${clean}`).subarray(2),
  };
  for (const [name, file] of Object.entries(files)) {
    test(name, async () => assert.equal((await Universe.open(file)).save("rle"), clean));
  }
});

test("an empty file has a notice, and the empty string has none", async () => {
  assert.deepEqual((await Board.open("")).notices, []);
  assert.match((await Board.open(new Uint8Array())).notices[0].en, /no cells/);
});

test("every format in the table saves a file that opens", async () => {
  const board = await Board.open("bo$2bo$3o!");
  const formats = Board.formats();
  assert.deepEqual(
    formats.map(({ extension }) => extension),
    ["rle", "mc", "txt", "cells", "lif"],
  );
  for (const { name } of formats) {
    assert.equal((await Board.open(board.save(name))).population, 5n);
    assert.deepEqual(board.saveWarnings(name), []);
  }
});

describe("sources that cannot be opened", () => {
  test("neither text nor bytes", async () => {
    for (const source of [undefined, null, 3, [111], new Uint16Array(2)]) {
      await assert.rejects(Universe.open(source), { code: "BAD_ARGUMENT" });
    }
  });

  test("a gzip that is cut short", () =>
    assert.rejects(Universe.open(gzipSync("bo$2bo$3o!").subarray(0, 16)), {
      code: "BAD_PATTERN",
      message: /gzip/,
    }));

  test("a gzip that inflates to 16 GiB", async () => {
    const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(2 ** 24, "b"))));
    await assert.rejects(Universe.open(bomb), { code: "TOO_LARGE", message: /256 MiB/ });
  });

  test("a failed load leaves the pattern as it was", async () => {
    const board = await Board.open("bo$2bo$3o!", { memoryLimit: 2 ** 20 });
    const before = board.save("rle");
    const failures = {
      "2o$2%!": "BAD_PATTERN",
      "1000000000000000o!": "TOO_LARGE",
      "9000000o!": "MEMORY_LIMIT",
    };
    for (const [source, code] of Object.entries(failures)) {
      await assert.rejects(board.load(source), { code });
      assert.equal(board.save("rle"), before);
    }
  });
});
