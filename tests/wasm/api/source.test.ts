import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Board } from "../../../wasm/api/board.ts";
import { Universe } from "../../../wasm/api/index.ts";

describe("files as people save them", () => {
  const clean = "#N Planeur à côté\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";
  const files = {
    "UTF-8 with a mark": Buffer.from(`\uFEFF${clean}`),
    "UTF-16LE": Buffer.from(`\uFEFF${clean}`, "utf16le"),
    "UTF-16BE": Buffer.from(`\uFEFF${clean}`, "utf16le").swap16(),
    "UTF-16LE without a mark": Buffer.from(clean, "utf16le"),
    "UTF-16BE without a mark": Buffer.from(clean, "utf16le").swap16(),
    "Latin-1": Buffer.from(clean, "latin1"),
    "Latin-1 with non-breaking indentation": Buffer.from(clean.replace(/^/gm, "\u00A0"), "latin1"),
    "CR only": clean.replaceAll("\n", "\r"),
    gzip: gzipSync(clean),
    "gzip twice, around UTF-16": gzipSync(gzipSync(Buffer.from(clean, "utf16le"))),
    "a view into a larger buffer": new TextEncoder().encode(`%%${clean}`).subarray(2),
  };
  for (const [name, file] of Object.entries(files)) {
    test(name, async () => assert.equal((await Universe.open(file)).save("rle"), clean));
  }
});

test("accents survive in the shortest files, and Windows-1252 is read as browsers read it", async () => {
  const nameIn = async (bytes) => (await Universe.open(bytes)).about.name;
  for (const encoding of ["utf8", "latin1", "utf16le"])
    assert.equal(await nameIn(Buffer.from("#N é\no!", encoding)), "é");
  assert.equal(await nameIn(Buffer.from("#N l\x92\x9cuf \x80\no!", "latin1")), "l’œuf €");
});

describe("sources that cannot be opened", () => {
  test("neither text nor bytes", async () => {
    for (const source of [undefined, null, 3, [111], new Uint16Array(2)]) {
      await assert.rejects(Universe.open(source), { code: "BAD_ARGUMENT" });
    }
  });

  test("a gzip that is cut short", () =>
    assert.rejects(Universe.open(gzipSync("bo$2bo$3o!").subarray(0, 16)), {
      code: "BAD_PATTERN",
      message: /gzip/,
    }));

  test("a gzip that inflates to 16 GiB", async () => {
    const bomb = Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(2 ** 24, "b"))));
    await assert.rejects(Universe.open(bomb), { code: "TOO_LARGE", message: /256 MiB/ });
  });

  test("a failed load leaves the pattern as it was", async () => {
    const board = await Board.open("bo$2bo$3o!", { memoryLimit: 2 ** 20 });
    const before = board.save("rle");
    const failures = {
      "2o$2%!": "BAD_PATTERN",
      "1000000000000000o!": "TOO_LARGE",
      "9000000o!": "MEMORY_LIMIT",
    };
    for (const [source, code] of Object.entries(failures)) {
      await assert.rejects(board.load(source), { code });
      assert.equal(board.save("rle"), before);
    }
  });
});
