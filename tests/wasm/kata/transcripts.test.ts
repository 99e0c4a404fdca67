// Each style is tried right, and with one cell missing.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../../wasm/kata/index.ts";
import { outcomeOf, READ, REFUSED, SIDE_BY_SIDE, transcriptOf } from "./transcripts.ts";

function testStyles(styles, outcomes) {
  for (const [name, style] of Object.entries(styles)) {
    test(name, async () => {
      for (const seed of [5, 6]) {
        for (const spoils of [false, true]) {
          const transcript = transcriptOf(style, seed, spoils);
          const verdict = await check(transcript.text, { rule: transcript.rule });
          assert.ok(
            outcomes.includes(outcomeOf(transcript, verdict)),
            `${verdict.message}\n${transcript.text}`,
          );
        }
      }
    });
  }
}

testStyles(READ, ["right"]);
testStyles({ ...REFUSED, ...SIDE_BY_SIDE }, ["right", "unreadable"]);

test("grids side by side are refused as such", async () => {
  const { text } = transcriptOf(SIDE_BY_SIDE["steps, a gap apart"], 5, false);
  assert.match((await check(text)).message, /side by side/);
  assert.match((await check(text, { lang: "fr" })).message, /côte à côte/);
});
