import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { loadPieces, piecesOf } from "../../../../web/worker/pieces.ts";
import { at } from "../../../support/cells.ts";
import { Browser } from "../../../support/tab.ts";

/** Under this rule nothing changes, so a run costs little and every generation has a known population. */
const FROZEN = "B/S012345678";

const SCRIPT = [
  "Vivarium: this script counts from cell 0,0 of 9 by 9, at generation 0. Past pastes are not made again.",
  "[[ PASTET 50 PASTE 3o! 0 0 ]]",
];

async function soup(rule: string, max: ReturnType<typeof at>) {
  const board = await Board.open("", { rule });
  board.fillRandom({ min: at(-7, -3), max }, 0.5, 1);
  return board;
}

for (const [rule, max] of [
  ["B3/S23:T4000,4000", at(1990, 1990)],
  ["B2/S34H+Zombies+Colours", at(1100, 1100)],
  ["3D4/4", at(200, 200, 120)],
] as const) {
  test(`a large board comes back whole from its pieces under ${rule}`, async () => {
    const board = await soup(rule, max);
    board.generation = 11n;
    board.about = { name: "Soup", author: "", comments: SCRIPT };
    if (!board.rule.edges) board.set({ x: 10n ** 30n, y: 0n }, 1);
    const pieces = [...piecesOf(board.copy())].filter((piece) => piece !== null);
    assert.ok(pieces.length > 1);
    const loaded = await Board.open("");
    await loadPieces(loaded, pieces);
    const facts = ({ rule, generation, about, bounds }: Board) => [rule.text, generation, about, bounds];
    assert.deepEqual([facts(loaded), loaded.census()], [facts(board), board.census()]);
    loaded.paste(board, { mode: "xor" });
    assert.equal(loaded.bounds, null);
  });
}

test("a vast regular pattern is not cut into pieces that repeat each other", async () => {
  const board = await soup(FROZEN, at(2040, 2044));
  for (let side = 2048n; side < 1n << 40n; side *= 2n) {
    const copy = board.copy();
    board.paste(copy, { at: { ...copy.bounds.min, x: copy.bounds.min.x + side } });
    copy.dispose();
  }
  assert.equal([...piecesOf(board.copy())].filter(Boolean).length, 1);
});

test("over three million cells and a timeline of over 32 MiB survive a reload, sharing their memory", async (context) => {
  let tab = await new Browser(context).newTab();
  const board = await soup(FROZEN, at(2600, 2600));
  const text = board.save("macrocell");
  const edits = Math.ceil(2 ** 25 / text.length);
  assert.ok(board.population > 3_000_000n);
  await tab.open(text);
  for (let edit = 0; edit < edits; edit++) {
    await tab.workspace.call("step", 1n);
    await tab.workspace.call("set", at(-20, 2 * edit), 1);
  }
  await tab.workspace.call("step", 1n);
  tab = await tab.reload();
  assert.ok(tab.status.memoryUsed < edits * board.copy().memoryUsed);
  const populations = [];
  for (const generation of [edits + 1, 1, 0]) {
    await tab.goTo(generation);
    populations.push(Number(tab.status.population - board.population));
  }
  assert.deepEqual([populations, tab.notices], [[edits, 1, 0], ""]);
});

test("a large board that is left at once after an edit is saved with that edit", async (context) => {
  const tab = await new Browser(context).newTab();
  const board = await soup(FROZEN, at(2000, 2000));
  await tab.open(board.save("macrocell"));
  const { key } = tab.autosave;
  await Promise.all([tab.workspace.call("set", at(-20, 0), 1), tab.run("clear")]);
  await tab.reopen(key);
  assert.equal(tab.status.population, board.population + 1n);
});
