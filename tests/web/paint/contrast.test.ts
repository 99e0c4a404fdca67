import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import fc from "fast-check";
import { contrast, opposite } from "../../../web/paint/contrast.ts";
import { rgb } from "../../../web/paint/palette.ts";

test("the contrast of any two colours is the one that axe-core finds", () => {
  const { Color, getContrast } = axe.commons.color;
  const colour = fc.nat(0xffffff).map(rgb);
  const inAxe = ([r, g, b]) => new Color(r, g, b, 1);
  const agrees = (a, b) => Math.abs(contrast(a, b) - getContrast(inAxe(a), inAxe(b))) < 1e-9;
  fc.assert(fc.property(colour, colour, agrees), { seed: 4, numRuns: 2000 });
});

test("black stands out on greys from #767676 up, and white on darker ones", () => {
  assert.deepEqual([opposite(rgb(0x767676)), opposite(rgb(0x757575))], [rgb(0), rgb(0xffffff)]);
});
