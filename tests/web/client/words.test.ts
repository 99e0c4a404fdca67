import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseLanguage, sayIn } from "../../../web/client/words.ts";

test("the first language that is spoken is chosen, whatever its region, and otherwise English", () => {
  const choices = [[null, "tlh", "FR-ca", "en"], ["en-GB", "fr"], ["tlh"], []];
  assert.deepEqual(choices.map(chooseLanguage), ["fr", "en", "en", "en"]);
});

test("a stored message that lacks the reader's language is said in English", () => {
  assert.equal(sayIn("fr", { en: "Glider" }), "Glider");
});
