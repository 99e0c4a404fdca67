import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { LIBRARY, sourceOf } from "../../../../web/page/workspace/library.ts";

for (const entry of LIBRARY) {
  test(`${entry.name.en} does what the library claims`, async () => {
    const { claim } = entry;
    const board = await Board.open(sourceOf(entry, "en"));
    const populations = (from: number, count: number) => {
      board.advance(BigInt(from) - board.generation);
      return Array.from({ length: count }, () => [Number(board.population), board.advance(1)][0]);
    };
    assert.deepEqual([board.rule.text, board.notices], [entry.rule, []]);
    if (claim.kind === "reaches") assert.deepEqual(populations(claim.generation, 1), [claim.population]);
    else if (claim.kind === "vanishes")
      assert.deepEqual(populations(claim.generation - 1, 2).map(Boolean), [true, false]);
    else if (claim.kind === "settles") {
      const [before, ...after] = populations(claim.generation - 1, 601);
      assert.equal(after[0], claim.population);
      assert.deepEqual(after.slice(6), after.slice(0, -6));
      assert.notEqual(before, after[5]);
    } else if (claim.kind === "gun") {
      const counts = populations(2 * claim.period, 3 * claim.period);
      assert.deepEqual(
        counts.slice(claim.period),
        counts.slice(0, -claim.period).map((count) => count + 5),
      );
    } else {
      const {
        kind,
        period,
        displacement: { x, y, z },
      } = board.identify();
      assert.deepEqual([kind, period, [x, y, z]], [claim.kind, claim.period ?? 1, claim.moves ?? [0, 0, 0]]);
    }
  });
}
