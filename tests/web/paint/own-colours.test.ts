import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { contrast } from "../../../web/paint/contrast.ts";
import { legibleOn } from "../../../web/paint/own-colours.ts";
import { rgb } from "../../../web/paint/palette.ts";

test("text of any colour on any background meets the Web Content Accessibility Guidelines", () => {
  const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255), fc.constant(255));
  const holds = (text, background, cell) =>
    contrast(legibleOn(text, { background, cell }), background) >= 4.5;
  fc.assert(fc.property(colour, colour, colour, holds), { seed: 4, numRuns: 5000 });
  assert.deepEqual(legibleOn(rgb(0xffff00), { background: rgb(0), cell: rgb(0xffffff) }), rgb(0xffff00));
});
