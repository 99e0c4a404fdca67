// Checks the overlays against the engine's explanation of each cell, and against a real step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { HOME, NO_MARGINS } from "../../../web/geometry/camera.ts";
import { inSpace } from "../../../web/geometry/lattice.ts";
import { takeFrame } from "../../../web/worker/frames.ts";

const SCREEN = { width: 160, height: 128, ratio: 1 };
const RULES = [
  "life",
  "hex+zombies+colours",
  "3d",
  "B2-a/S12",
  "345/2/4",
  "B013568/S01",
  "B3/S23:T7,6",
  "B3/S23:P7,6",
  "B3/S23:K7*,6",
];

for (const rule of RULES) {
  test(`counts and next states under ${rule}`, async () => {
    const board = await Board.open("", { rule });
    board.fillRandom({ min: { x: -20n, y: -20n, z: -3n }, max: { x: 20n, y: 20n, z: 3n } }, 0.3, 1);
    board.advance(1);
    const view = {
      serial: 0,
      camera: { ...HOME, axis: "x" },
      screen: SCREEN,
      margins: NO_MARGINS,
      aim: null,
      probe: null,
    };
    const { forecast, viewport, camera } = takeFrame(board, board.rule, {
      ...view,
      overlays: ["counts", "next"],
    });
    const explained = [...forecast.counts.keys()].map((i) => {
      const cell = {
        u: viewport.left + BigInt(i % viewport.width),
        v: viewport.top + BigInt(Math.floor(i / viewport.width)),
      };
      return board.explain(inSpace(cell, camera)).liveNeighbours;
    });
    assert.deepEqual([...forecast.counts], explained);
    assert.equal(board.generation, 1n);
    board.advance(1);
    assert.ok(forecast.next.some(Boolean));
    assert.deepEqual(forecast.next, board.render(viewport).states);
  });
}
