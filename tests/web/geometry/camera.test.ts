import assert from "node:assert/strict";
import { test } from "node:test";
import { shrunk } from "../../../web/geometry/camera.ts";
import { Lattice } from "../../../web/geometry/lattice.ts";

const shows = ({ screen }: Lattice, [x, y]: number[]) =>
  x >= 0 && y >= 0 && x <= screen.width && y <= screen.height;

test("a GIF's frame holds all that the screen does", () => {
  for (const grid of ["square", "hexagonal", "triangular"]) {
    for (let zoom = -6; zoom < 6; zoom += 0.37) {
      const lattice = new Lattice(
        { u: 0n, v: 0n, zoom, axis: "z", depth: 0n },
        { width: 1650, height: 970, ratio: 1.5 },
        grid,
      );
      const small = shrunk(lattice, 560);
      const inset = 2 * lattice.pitch + 12;
      assert.ok(small.screen.width <= 600, `${small.screen.width} wide at zoom ${zoom}`);
      for (const [x, y] of [
        [inset, inset],
        [1650 - inset, 970 - inset],
      ]) {
        assert.ok(shows(small, small.centre(lattice.cellAt(x, y))), `zoom ${zoom}`);
      }
    }
  }
});
