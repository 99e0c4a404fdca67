import assert from "node:assert/strict";
import { test } from "node:test";
import { contentIn, contentOf } from "../1.1.0/common.ts";
import { Universe } from "../package.ts";
import { written } from "./written.ts";

const FILES = written("files");

for (const { name, files, now, later } of FILES) {
  test(`${name}, saved as ${Object.keys(files).join(" and ")}, opens and runs on`, async () => {
    for (const [format, text] of Object.entries(files)) {
      const universe = await Universe.open(text);
      assert.deepEqual(contentOf(universe), now, format);
      assert.deepEqual(await contentIn(universe.save(format)), now, format);
      universe.advance(2);
      assert.deepEqual(contentOf(universe), later, format);
    }
  });
}

test("a Macrocell file that was cut short is refused", async () => {
  for (const { name, files } of FILES) {
    const withoutLastNode = files.macrocell.replace(/.+\n$/, "");
    await assert.rejects(Universe.open(withoutLastNode), { code: "BAD_PATTERN" }, name);
  }
});

test("a Macrocell file opens without nodes= and last=", async () => {
  for (const { name, files, now } of FILES)
    assert.deepEqual(await contentIn(files.macrocell.replace(/ nodes=\d+ last=\d+/, "")), now, name);
});
