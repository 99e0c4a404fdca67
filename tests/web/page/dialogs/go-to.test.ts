import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { parseSigned, targetOf } from "../../../../web/page/dialogs/go-to.ts";
import { GLIDER } from "../../../support/cells.ts";
import { tabOn } from "../../../support/tab.ts";

test("generations are read exactly, or refused", () => {
  const texts = ["1,000,000", "1 000 000", "1\u202f000", "1e30", "2.5E9", "2^100", " 7 "];
  assert.deepEqual(texts.map(parseSigned), [
    10n ** 6n,
    10n ** 6n,
    1000n,
    10n ** 30n,
    2_500_000_000n,
    2n ** 100n,
    7n,
  ]);
  for (const text of ["", "--1", "1.5", "1,00", "1.55e1", "ten"])
    assert.throws(() => parseSigned(text), /whole number/);
  for (const text of ["1e302", "9^99999999999", "2^1001"]) assert.throws(() => parseSigned(text), /up to/);
});

test("Go to and the rule field read what the page shows", async (context) => {
  const tab = await tabOn(context, GLIDER);
  await tab.goTo(7);
  const targets = ["1×10³⁰", "2,5×10¹²", "+100", "-2", "2¹⁰"].map((text) => targetOf(tab.workspace, text));
  assert.deepEqual(targets, [10n ** 30n, 25n * 10n ** 11n, 107n, 5n, 1024n]);
  assert.throws(() => targetOf(tab.workspace, "-8"), /begins at generation 0/);
  assert.equal((await tab.workspace.call("describeRule", "B5/S45", "3d")).text, "3D4,5/5");
  for (const { label, rule } of await tab.workspace.call("namedRules")) {
    for (const shown of [label.en, label.fr, rule.label.en, rule.label.fr]) {
      assert.equal(Board.describeRule(shown, rule.grid).text, rule.text, shown);
    }
  }
});
