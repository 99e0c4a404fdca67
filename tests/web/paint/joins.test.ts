import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { arrowsOf } from "../../../web/paint/joins.ts";

test("like arrows mark the cells that the engine joins, and the way that they run", async () => {
  for (const edges of ["T12+5,9", "T12,9-2", "K12*,9", "K12,9*", "K12*+1,9", "K9,12*+1", "C12,9", "S12"]) {
    const board = await Board.open("", { rule: `B3/S23:${edges}` });
    const { min, max } = board.rule.extent;
    const cellOf = ({ edge, along, way }, step) => {
      const at = BigInt(along + step * way);
      const line = { top: min.y, bottom: max.y, left: min.x, right: max.x }[edge];
      return ["top", "bottom"].includes(edge) ? { x: min.x + at, y: line } : { x: line, y: min.y + at };
    };
    const arrows = arrowsOf(board.rule.edges);
    assert.equal(arrows.length, 4);
    for (const arrow of arrows) {
      const twin = arrows.find((other) => other !== arrow && other.heads === arrow.heads);
      const outward = { top: "0,-1,0", bottom: "0,1,0", left: "-1,0,0", right: "1,0,0" }[arrow.edge];
      for (const step of [0, 1]) {
        board.clear();
        board.set(cellOf(twin, step), 1);
        const { neighbours } = board.explain(cellOf(arrow, step));
        assert.equal(
          neighbours.find(({ offset }) => String(offset) === outward).state,
          1,
          `${edges} ${arrow.edge}`,
        );
      }
    }
  }
});
