import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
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
