import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../wasm/board.ts";
import { checkKata } from "../../wasm/check.ts";

const AROUND = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);
const life = (alive, count) => count === 3 || (alive && count === 2);

/** A kata solution as a learner writes it, which owes nothing to the engine. */
function solve(rows, count, { wraps = false, lives = life } = {}) {
  const frames = [rows];
  while (frames.length < count) {
    const grid = frames.at(-1);
    const wrap = (at, size) => (wraps ? (at + size) % size : at);
    const isAlive = (x, y) => grid[wrap(y, grid.length)]?.[wrap(x, grid[0].length)] === "*";
    const next = (x, y) => lives(isAlive(x, y), AROUND.filter(([dx, dy]) => isAlive(x + dx, y + dy)).length);
    frames.push(grid.map((row, y) => [...row].map((_, x) => (next(x, y) ? "*" : ".")).join("")));
  }
  return frames;
}

const titled = (frames) =>
  frames.map((rows, index) => `Generation ${index + 1}\n${rows.join("\n")}\n`).join("\n");
const GLIDER = [".*....", "..*...", "***...", "......", "......", "......"];

async function edgesOf(text, rule) {
  const { right, edges, messages } = await checkKata(text, rule);
  assert.ok(right, messages.en);
  return edges;
}

test("a right solution, with or without titles", async () => {
  const frames = solve(GLIDER, 5);
  const verdict = await checkKata(titled(frames));
  assert.deepEqual(
    [verdict.right, verdict.edges, verdict.generations, verdict.mistake],
    [true, "infinite", 5, null],
  );
  assert.equal(await edgesOf(frames.map((rows) => rows.join("\n")).join("\n\n")), "infinite");
});

test("dead and wrapped edges are recognised and named", async () => {
  assert.match((await checkKata(titled(solve(GLIDER, 25)))).messages.en, /are right.*dead edges/);
  assert.match(
    (await checkKata(titled(solve(GLIDER, 25, { wraps: true })))).messages.fr,
    /justes.*rebouclés/,
  );
  assert.equal(await edgesOf(titled(solve(GLIDER, 25, { wraps: true })), "Life:T6,6"), "wrapped");
});

test("a window on an infinite grid", async () => {
  const margin = Array(4).fill(".".repeat(14));
  const large = solve([...margin, ...GLIDER.map((row) => `....${row}....`), ...margin], 25);
  assert.equal(
    await edgesOf(titled(large.map((rows) => rows.slice(4, 10).map((row) => row.slice(4, 10))))),
    "infinite",
  );
});

test("a frame that follows its cells, and generations left out", async () => {
  assert.equal(
    await edgesOf("Gen 0\n.*.\n..*\n***\nGen 1\n*.*\n.**\n.*.\nGen 400\n.*.\n..*\n***"),
    "infinite",
  );
});

test("each broken rule is found at its first cell", async () => {
  const bugs = [
    [(alive, count) => life(alive, count) || (alive && count < 2), [1n, 0n], "underpopulation", 1],
    [(_, count) => count === 3, [2n, 2n], "survival", 2],
    [(alive, count) => alive && life(alive, count), [0n, 1n], "reproduction", 3],
    [(alive, count) => life(alive, count) || count === 5, [1n, 1n], "stays dead", 5],
  ];
  for (const [lives, [x, y], reason, liveNeighbours] of bugs) {
    const { right, edges, mistake } = await checkKata(titled(solve(GLIDER, 4, { lives })));
    const expected = ["survival", "reproduction"].includes(reason) ? 1 : 0;
    assert.deepEqual([right, edges], [false, null]);
    assert.deepEqual(mistake, {
      generation: 2n,
      at: { x, y, z: 0n },
      expected,
      printed: 1 - expected,
      reason,
      liveNeighbours,
    });
  }
});

test("a late mistake is judged under the solution's own edges", async () => {
  const frames = solve(GLIDER, 25, { wraps: true });
  frames[24][0] = "......";
  const { messages } = await checkKata(titled(frames));
  assert.match(
    messages.en,
    /^Generation 25 is wrong at row 1, column 2: the cell should be alive, not dead\..*wrapped/,
  );
});

test("zombies, with their corpses printed or not", async () => {
  assert.equal(await edgesOf("...\n***\n...\n\n.*.\n+*+\n.*.\n\n.+.\nZ*Z\n.+.", "zombies"), "infinite");
  assert.equal(await edgesOf("...\n***\n...\n\n.*.\n.*.\n.*.\n\n...\nZ*Z\n...", "zombies"), "infinite");
  const { mistake } = await checkKata("...\n***\n...\n\n.*.\n+*+\n.*.\n\n.+.\n***\n.+.", "zombies");
  assert.deepEqual([mistake.generation, mistake.reason, mistake.expected], [2n, "rises", 3]);
});

test("a wrong colour", async () => {
  const { messages } = await checkKata("...\n112\n...\n\n.2.\n.1.\n.1.", "colours");
  assert.match(messages.en, /should be alive in colour 1, not alive in colour 2.*more than half/);
});

for (const grid of ["life", "hex", "3d"]) {
  for (const variant of ["", "+zombies", "+colours", "+zombies+colours"]) {
    test(`what Vivarium prints is right under ${grid}${variant}, until a cell is changed`, async () => {
      const board = await Board.open("", { rule: grid + variant });
      board.fillRandom({ min: { x: 0n, y: 0n, z: -1n }, max: { x: 5n, y: 5n, z: 1n } }, 0.4, 3);
      const printed = [];
      for (; printed.length < 5; board.advance(1)) {
        board.growFrame();
        printed.push(board.save("text"));
      }
      assert.equal(await edgesOf(printed.join("\n")), "infinite");
      const { mistake } = await checkKata(printed.join("\n").replace(/\.([^.]*)$/, "*$1"));
      assert.deepEqual([mistake.generation, mistake.expected, mistake.printed], [4n, 0, 1]);
    });
  }
}

test("what cannot be checked is an error", async () => {
  await assert.rejects(checkKata("Generation 1\n***"), { code: "BAD_PATTERN", message: /two generations/ });
  await assert.rejects(checkKata("Gen 2\n*\nGen 1\n."), { message: /not in order/ });
  await assert.rejects(checkKata("Gen 1\n*.\nGen 2\n.?"), { line: 4, column: 2 });
});
