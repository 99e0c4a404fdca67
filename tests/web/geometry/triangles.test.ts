import assert from "node:assert/strict";
import { test } from "node:test";
import { FRACTION, Lattice } from "../../../web/geometry/lattice.ts";

test("every place inside a triangle picks it, at any zoom and distance from the origin", () => {
  for (const far of [0n, -7n, 10n ** 30n + 1n]) {
    for (const zoom of [3.3, 4, 6]) {
      const camera = { u: (far << FRACTION) + 12345n, v: -3n << FRACTION, zoom, axis: "z", depth: 0n };
      const lattice = new Lattice(camera, { width: 801, height: 600, ratio: 1.5 }, "triangular");
      for (let i = 0n; i < 25n; i++) {
        const cell = { u: far - 2n + (i % 5n), v: -5n + i / 5n };
        const [x, y] = lattice.centre(cell);
        const towardsBase = (cell.u + cell.v) % 2n === 0n ? -1 : 1;
        // These points are near each of the triangle's three corners.
        for (const [across, down] of [
          [-0.7, 0.4],
          [0.7, 0.4],
          [0, -0.35],
        ]) {
          const picked = lattice.cellAt(
            x + across * lattice.pitch,
            y + towardsBase * down * lattice.rowPitch,
          );
          assert.deepEqual(picked, cell);
        }
      }
    }
  }
});
