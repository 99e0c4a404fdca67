import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { loadPieces, piecesOf } from "../../../web/worker/pieces.ts";
import { at, FROZEN, soup } from "../../support/cells.ts";

const SCRIPT = [
  "Vivarium: this script counts from cell 0,0 of 9 by 9, at generation 0. Past pastes are not made again.",
  "[[ PASTET 50 PASTE 3o! 0 0 ]]",
];

for (const [rule, max] of [
  ["B3/S23:T4000,4000", at(1990, 1990)],
  ["B2/S34H+Zombies+Colours", at(1100, 1100)],
  ["3D4/4", at(200, 200, 120)],
] as const) {
  test(`a large board comes back whole from its pieces under ${rule}`, async () => {
    const board = await soup(rule, max);
    board.generation = 11n;
    board.about = { name: "Soup", author: "", comments: SCRIPT };
    if (!board.rule.edges) board.set({ x: 10n ** 30n, y: 0n }, 1);
    const pieces = [...piecesOf(board.copy())].filter((piece) => piece !== null);
    assert.ok(pieces.length > 1);
    const loaded = await Board.open("");
    await loadPieces(loaded, pieces);
    const facts = ({ rule, generation, about, bounds }: Board) => [rule.text, generation, about, bounds];
    assert.deepEqual([facts(loaded), loaded.census()], [facts(board), board.census()]);
    loaded.paste(board, { mode: "xor" });
    assert.equal(loaded.bounds, null);
  });
}

test("a vast regular pattern is not cut into pieces that repeat each other", async () => {
  const board = await soup(FROZEN, at(2040, 2044));
  for (let side = 2048n; side < 1n << 40n; side *= 2n) {
    const copy = board.copy();
    board.paste(copy, { at: { ...copy.bounds.min, x: copy.bounds.min.x + side } });
    copy.dispose();
  }
  assert.equal([...piecesOf(board.copy())].filter(Boolean).length, 1);
});
