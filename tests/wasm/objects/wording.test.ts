import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { findFate } from "../../../wasm/api/fate.ts";
import { fateSentence } from "../../../wasm/objects/wording.ts";
import { GUN } from "../../support/cells.ts";

const R_PENTOMINO = "b2o$2o$bo!";

test("a fate's sentence claims no more than the search found", async () => {
  const told = async (source, limit, generations = 0, rule = "") => {
    const board = await Board.open(source, { rule });
    board.advance(generations);
    return fateSentence(findFate(board, limit)).en;
  };
  assert.equal(await told(R_PENTOMINO, 2000, 6000), "It has already settled, with period 4.");
  assert.equal(await told(R_PENTOMINO, 2000, 1000), "It settles at generation 1103, with period 4.");
  assert.match(await told(GUN, 2000, 6000), /since generation 6000 or earlier/);
  assert.match(await told(R_PENTOMINO, 1000), /nothing could be established in 1,000 generations\.$/);
  assert.match(await told(R_PENTOMINO, 0), /in 0 generations/);
  assert.match(await told("2o$obo!", 100_000, 0, "B1/S012345678"), /grows too large/);
});
