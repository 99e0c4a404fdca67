// Symmetric soups, and the censuses that the command wrote in 1.2.0.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertFields, listed, printed, put } from "../1.1.0/common.ts";
import { imported, project, Universe } from "../package.ts";
import { written } from "./written.ts";

const { census, merge, soup } = await imported("vivarium/census");
const { merges, stopped } = written("censuses");
const parsed = (texts: string[]) => texts.map((json) => JSON.parse(json));

process.env.XDG_STATE_HOME = join(project, "state");

for (const { name, parts, merged } of merges) {
  test(`saved censuses merge, in code and from a file: ${name}`, () => {
    assertFields(merge(parsed(parts).reverse()), merged);
    put({ "parts.jsonl": parts.join("") });
    assertFields(JSON.parse(printed(["census", "--merge", "parts.jsonl", "--to", "json"])), merged);
  });
}

// The soups of Generations take seconds to run.
for (const { name, parts, merged } of merges.filter(({ name }) => name !== "Generations")) {
  test(`a saved census merges with one made today: ${name}`, async () => {
    const [first, { rule, seed, symmetry, soups, ranges }] = parsed(parts);
    assertFields(
      merge([first, await census({ rule, seed, symmetry, soups, from: ranges[0][0], jobs: 1 })]),
      merged,
    );
  });
}

test("a census that lacks a symmetry is C1, and two symmetries do not merge", () => {
  const [{ symmetry: _, ...first }, second] = parsed(merges[1].parts);
  assertFields(merge([first, second]), merges[1].merged);
  assert.throws(() => merge([first, { ...second, symmetry: "D8_1" }]), { code: "BAD_ARGUMENT" });
});

test("a symmetric soup is unchanged by its symmetry", async () => {
  const cellsOf = async (options) => [...(await Universe.open(await soup("vivarium", 0, options))).cells()];
  const transposed = (cells) => cells.map(({ x, y, state }) => ({ x: y, y: x, state }));
  const [symmetric, plain] = [await cellsOf({ symmetry: "D8_1" }), await cellsOf({ symmetry: "C1" })];
  assert.equal(listed(transposed(symmetric)), listed(symmetric));
  assert.notEqual(listed(transposed(plain)), listed(plain));
});

test("the command goes on from the counts that it saved, and then removes them", () => {
  const path = `state/vivarium/${stopped.name}`;
  put({ [path]: stopped.text });
  assertFields(JSON.parse(printed(stopped.args)), stopped.whole);
  assert.equal(existsSync(join(project, path)), false);

  // A count that no soup gave shows that the first soups were not simply run again.
  const marked = JSON.parse(stopped.text);
  marked.objects.xs4_33 += 1000;
  put({ [path]: JSON.stringify(marked) });
  assert.equal(JSON.parse(printed(stopped.args)).objects.xs4_33, stopped.whole.objects.xs4_33 + 1000);
});
