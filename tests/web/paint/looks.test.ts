import assert from "node:assert/strict";
import { test } from "node:test";
import { contrast } from "../../../web/paint/contrast.ts";
import { looksOf } from "../../../web/paint/looks.ts";

const [WHITE, BLACK] = [
  [250, 250, 248, 255],
  [20, 22, 26, 255],
];

const THEMES = [
  { background: WHITE, cell: BLACK, grid: WHITE, accent: BLACK },
  { background: BLACK, cell: WHITE, grid: BLACK, accent: WHITE },
];

const ruleOf = (colours) => ({
  states: [0, ...colours].map((rgb, state) => ({ kind: state ? "new kind" : "empty", rgb, icon: null })),
});

test("a rule's own colours are seen, and told apart, on either theme", () => {
  for (const theme of THEMES) {
    const colours = looksOf(ruleOf([0xffffff, 0, 0xffff00, 0x000060, 0xe03030]), theme).map(
      ({ colour }) => colour,
    );
    for (const colour of colours.slice(1)) assert.ok(contrast(colour, theme.background) >= 1.6, `${colour}`);
    assert.ok(contrast(colours[1], colours[2]) > 3);
    assert.deepEqual(colours[5], [0xe0, 0x30, 0x30, 255]);
  }
});

test("states of an unknown kind, with no colours of their own, are told apart", () => {
  const looks = looksOf(ruleOf(Array(8).fill(null)), THEMES[0]);
  assert.equal(new Set(looks.map(({ colour }) => String(colour))).size, 9);
});
