import assert from "node:assert/strict";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { originIn } from "../../../wasm/script/origin.ts";
import { parseScript } from "../../../wasm/script/parse.ts";
import { centredOn, HOME } from "../../../web/geometry/camera.ts";
import { Lattice } from "../../../web/geometry/lattice.ts";
import { placeLabels } from "../../../web/paint/labels.ts";

/** The labels that show, in cells from the middle of a screen that is centred on (0, 0). */
async function shown(text, pitch, generation = 0n) {
  const { comments } = (await Universe.open(text)).about;
  const camera = { ...centredOn(HOME, { u: 0n, v: 0n }), zoom: Math.log2(pitch) };
  const lattice = new Lattice(camera, { width: 800, height: 600, ratio: 1 }, "square");
  return placeLabels({ script: parseScript(comments), origin: originIn(comments) }, generation, lattice)
    .filter(({ opacity }) => opacity)
    .map(({ text, x, y }) => `${text} ${Math.round((x - 400) / pitch)},${Math.round((y - 300) / pitch)}`);
}

test("a label is on a cell of the grid, wherever the pattern is", async () => {
  assert.deepEqual(await shown('#CXRLE Pos=20,20\n#C [[ LABEL 3 -4 16 "a" ]]\n3o!', 16), ["a 3,-4"]);
});

test("labels follow TRACK, unless they are FIXED", async () => {
  const script = 'TRACK 1/4 -1/2 LABEL 1 1 16 "a" LABEL 1 1 16 FIXED "b" LABELTRACK 1 0 LABEL 0 0 16 "c"';
  assert.deepEqual(await shown(`#C [[ ${script} ]]\n3o!`, 16, 8n), ["a 3,-3", "b 1,1", "c 10,-4"]);
});

test("zooming out hides a crowd of labels, and keeps a few", async () => {
  const pattern = (count) => {
    const labels = Array.from(
      { length: count },
      (_, i) => `LABEL ${(i % 6) * 12} ${(i / 6) * 6} 16 "part ${i}"`,
    );
    return `#C [[ ${labels.join(" ")} ]]\nx = 70, y = 50\no49$69bo!`;
  };
  const counts = (count) =>
    Promise.all([16, 4, 1].map(async (pitch) => (await shown(pattern(count), pitch)).length));
  assert.deepEqual(await counts(48), [48, 0, 0]);
  assert.deepEqual(await counts(3), [3, 3, 0]);
});

test("of labels that collide only because they were enlarged, the first stays", async () => {
  const text = '#C [[ LABEL 0 -9 16 "first" LABEL 5 -9 16 "second" ]]\n3o!';
  assert.deepEqual([(await shown(text, 16)).length, await shown(text, 4)], [2, ["first 0,-9"]]);
});
