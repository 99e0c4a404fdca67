// Whatever grid the coach reads, the engine opens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { check } from "../../../wasm/kata/index.ts";
import { asPattern } from "../../../wasm/kata/open.ts";
import { vivarium } from "../../support/command.ts";
import { trialOf } from "./trials.ts";

const shapeOf = (board) => board.save("rle").replace(/^(#|3D|x =).*\n/gm, "");

for (const rule of ["life", "life+zombies", "3d"]) {
  test(`a program's output opens as its first grid under ${rule}`, async () => {
    for (let seed = 0; seed < Number(process.env.KATA_ROUNDS ?? 40); seed++) {
      const { text } = trialOf(rule, seed) ?? {};
      const { verdict, grids } = await check(text ?? "", { rule });
      if (verdict === "unreadable") continue;
      const [opened, first] = await Promise.all(
        [await asPattern(text, rule), grids[0]].map((source) => Board.open(source, { rule })),
      );
      assert.equal(shapeOf(opened), shapeOf(first), text);
      assert.ok(opened.notices.length > 0, text);
    }
  });
}

test("the command opens one grid in any symbols, and still refuses a damaged one", () => {
  const ran = (text) => vivarium(["run"], text);
  assert.equal(
    ran("Tour 4\n0 | dead dead dead\n1 | alive alive alive\n2 | dead dead dead\n3 | dead dead dead\n").stdout,
    "Generation 5\n.*.\n.*.\n.*.\n...\n",
  );
  const glider = [".*.", "..*", "***"];
  for (const text of [
    `-----\n${glider.map((row) => ` ${row.replaceAll(".", " ")} \n`).join("")}-----\n`,
    `Generation 0\n${glider.map((row) => `${[...row].map((cell) => (cell === "*" ? "True" : "False")).join(" ")}\n`).join("")}`,
    "+---+---+---+\n|   | X |   |\n+---+---+---+\n|   |   | X |\n+---+---+---+\n| X | X | X |\n+---+---+---+\n",
  ])
    assert.match(vivarium(["run", "-g", "0", "--to", "rle"], text).stdout, /^bo\$2bo\$3o!/m, text);
  for (const damaged of [
    "0,1,0\n#DIV/0!,1,0\n0,1,0\n",
    "#DIV/0!,1,0\n0,1,0\n0,1,0\n",
    "..*\n.?*\n..*\n",
    "xxo\nxxo\nxxo\n",
  ])
    assert.equal(ran(damaged).status, 1, damaged);
});

test("a file that the engine opens is left as it is", async () => {
  for (const file of [
    "!Name: two blocks\nOO.\nOO.\n\nOO.\nOO.\n",
    "**\n**\n\n**\n**\n",
    "bo$2bo$3o!",
    "Generation 3\n.*.\n.*.\n",
  ])
    assert.equal(await asPattern(file), file);
});
