// Checks fate() on patterns whose fates are well known, and against what running them further shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { findFate } from "../../../wasm/api/fate.ts";
import { Universe } from "../../../wasm/api/index.ts";
import { GUN } from "../../support/cells.ts";

const R_PENTOMINO = "b2o$2o$bo!";
const GLIDER = "bo$2bo$3o!";
const LWSS = "bo2bo$o$o3bo$4o!";

test("the R-pentomino, which stays as it is", async () => {
  const universe = await Universe.open(R_PENTOMINO);
  assert.deepEqual(universe.fate(), { kind: "settles", generation: 1103n, period: 4, objects: R_ASH });
  assert.deepEqual([universe.generation, universe.population], [0n, 5n]);
  universe.advance(501);
  assert.equal(universe.fate().generation, 1103n);
  universe.advance(1000);
  assert.equal(universe.fate().generation, 1501n);
});

const fateOf = async (source, rule, options) => (await Universe.open(source, { rule })).fate(options);

test("the acorn, Diehard and nothing", async () => {
  const { kind, generation, objects } = await fateOf("bo$3bo$2o2b3o!");
  assert.deepEqual([kind, generation, objects.xq4_153, objects.xp2_7], ["settles", 5206n, 13, 41]);
  const dies = (generation) => ({ kind: "dies", generation, period: null, objects: {} });
  assert.deepEqual(await fateOf("6bo$2o$bo3b3o!"), dies(130n));
  assert.deepEqual(await fateOf(""), dies(0n));
});

test("past the limit it is unknown", async () => {
  const unknown = { kind: "unknown", generation: null, period: null, objects: {} };
  assert.deepEqual(await fateOf(R_PENTOMINO, "life", { limit: 1102 }), unknown);
  assert.equal((await fateOf(R_PENTOMINO, "life", { limit: 1103 })).generation, 1103n);
  assert.deepEqual(await fateOf("2o$obo!", "B2/S", { limit: 300 }), unknown);
  await assert.rejects(fateOf(GLIDER, "life", { limit: -1 }), { code: "BAD_ARGUMENT" });
});

test("objects that only stand side by side are counted apart", async () => {
  assert.deepEqual((await fateOf("2ob2o$2ob2o!")).objects, { xs4_33: 2 });
  assert.deepEqual((await fateOf("2b3o2$o5bo$o5bo$o5bo2$2b3o!")).objects, { xp2_7: 4 });
  // A block on a table needs both, while the second block needs neither.
  assert.deepEqual((await fateOf("2o$2o2$2o$2o2$4o$o2bo!")).objects, { xs10_32qr: 1, xs4_33: 1 });
});

test("a glider on its way to a collision has not settled, however far it has to go", async () => {
  const near = await built([[GLIDER], ["2o$2o!", 5000, 5000]]);
  const { generation, objects } = near.fate();
  assert.ok(generation > 19_000n && !objects.xq4_153);
  assert.equal((await built([[GLIDER], ["2o$2o!", 10 ** 6, 10 ** 6]])).fate({ limit: 5000 }).kind, "unknown");
  assert.equal((await built([[GLIDER], ["2o$2o!", 10 ** 6, 10 ** 6 + 50]])).fate().generation, 0n);
});

const R_ASH = { xs4_33: 8, xq4_153: 6, xp2_7: 4, xs6_696: 4, xs5_253: 1, xs6_356: 1, xs7_2596: 1 };

/** Each piece is a pattern and where its corner goes. */
async function built(pieces, rule) {
  const universe = await Universe.open("", { rule });
  for (const [source, x = 0, y = 0] of pieces) universe.paste(await Universe.open(source), { at: { x, y } });
  return universe;
}

test("Gosper's gun is a gun, unless its gliders will hit something", async () => {
  assert.deepEqual(await fateOf(GUN), { kind: "gun", generation: 0n, period: 30, objects: { xq4_153: 1 } });
  const two = (await built([[GUN], [GUN, 0, -80], ["3o!", -900, 0]])).fate();
  assert.deepEqual(two, { kind: "gun", generation: 0n, period: 30, objects: { xq4_153: 2 } });
  assert.equal((await built([[GUN], ["2o$2o!", 100_014, 100_000]])).fate({ limit: 3000 }).kind, "unknown");
});

test("a gun whose gliders are eaten is an oscillator", async () => {
  const { kind, period, objects } = (await built([[GUN], ["2o$obo$2bo$2b2o!", 34, 20]])).fate();
  assert.deepEqual([kind, period], ["settles", 30]);
  assert.match(Object.keys(objects).join(), /^xp30_\w+$/);
});

test("puffers, and what they leave in each period", async () => {
  // Robert Wainwright's blinker puffer, and Charles Corderman's block-laying switch engine from Paul Callahan's ten cells.
  const blinkers = await fateOf("3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!");
  assert.deepEqual([blinkers.kind, blinkers.period, blinkers.objects], ["puffer", 8, { xp2_7: 1 }]);
  const blocks = await fateOf("6bo$4bob2o$4bobo$4bo$2bo$obo!");
  assert.deepEqual([blocks.kind, blocks.period, blocks.objects], ["puffer", 288, { xs4_33: 8 }]);
  assert.ok(blocks.generation < 3000n);
});

test("marks and colours change no object", async () => {
  for (const rule of ["LifeHistory", "life+colours"]) {
    const { generation, objects } = await fateOf(R_PENTOMINO, rule);
    assert.deepEqual([generation, objects], [1103n, R_ASH], rule);
  }
});

test("on a torus a glider comes back, and a block across the edges is a block", async () => {
  const { generation, period } = await fateOf(GLIDER, "B3/S23:T10,10");
  assert.deepEqual([generation, period], [0n, 40]);
  const torus = await Universe.open("", { rule: "B3/S23:T10,10" });
  for (const x of [-5, 4]) for (const y of [-5, 4]) torus.set({ x, y }, 1);
  assert.deepEqual(torus.fate().objects, { xs4_33: 1 });
});

for (const rule of [
  "life",
  "B36/S23",
  "hex",
  "B3/S23:P20,20",
  "B3/S23:T16,14",
  "B3/S23/4",
  "3D4,5/5",
  "B3/S2-i34q",
  "B013468/S02",
  "R2,C0,M1,S7..12,B8..10,NM",
]) {
  test(`the verdict on a soup holds from its generation on, and no sooner, under ${rule}`, async () => {
    let established = 0;
    for (let seed = 1; seed <= 8; seed++) {
      const universe = await Universe.open("", { rule });
      universe.fill({ min: { x: -4, y: -4, z: -2 }, max: { x: 3, y: 3, z: 2 } }, { seed, density: 0.4 });
      const { kind, generation, period, objects } = universe.fate({ limit: 3000 });
      if (kind !== "settles" && kind !== "dies") continue;
      established++;
      const later = (n) => {
        const copy = universe.clone();
        copy.advance(n);
        return copy;
      };
      const far = generation + 1000n * BigInt(period ?? 2);
      assert.equal(later(far).population, later(generation).population);
      assert.deepEqual(later(far + 1n).fate().objects, objects);
      if (generation && !Object.keys(objects).some((apgcode) => apgcode.startsWith("xq"))) {
        const cells = (n) =>
          [...later(n).cells()].map(({ x, y, z, state }) => `${x},${y},${z},${state}`).sort();
        assert.deepEqual(cells(generation), cells(far));
        assert.notDeepEqual(cells(generation - 1n), cells(far - 1n));
      }
    }
    assert.ok(established >= 4, `only ${established} were established`);
  });
}

test("an object has one apgcode however it is turned, on hexagons and in 3D", async () => {
  for (const rule of ["hex", "3D2..6/8"]) {
    const seen = new Set();
    for (let seed = 1; seed <= 30; seed++) {
      const universe = await Universe.open("", { rule });
      universe.fill({ min: { x: 0, y: 0, z: 0 }, max: { x: 7, y: 7, z: 5 } }, { seed, density: 0.3 });
      const { objects } = universe.fate();
      for (const apgcode in objects) seen.add(apgcode);
      universe.transform(["rotate", "flipX", "flipZ"][seed % 3]);
      assert.deepEqual(universe.fate().objects, objects);
    }
    assert.ok(seen.size > 1, rule);
  }
});

test("under Wolfram's rules an object is named as it lies, since it may grow once it is turned", async () => {
  for (const rule of ["W4", "W4+Zombies"]) {
    assert.deepEqual((await fateOf("2o!", rule)).objects, { xs2_11: 1 }, rule);
    assert.equal((await fateOf("xs2_11", rule)).kind, "settles", rule);
  }
  assert.equal((await Universe.open("2o!", { rule: "W4" })).identify().apgcode, "xs2_11");
});

test("identify and fate agree on every kind of edge", async () => {
  for (const edges of [
    "P12,12",
    "T10,10",
    "T12,8",
    "T10+2,10",
    "K10*,10",
    "C12,12",
    "S12",
    "T0,9",
    "P0,12",
  ]) {
    for (const source of [GLIDER, LWSS, "3o!", "2o$2o!"]) {
      const universe = await Universe.open(source, { rule: `B3/S23:${edges}` });
      const [{ kind, period, apgcode }, fate] = [universe.identify(), universe.fate({ limit: 3000 })];
      const repeats = fate.kind === "settles" && fate.generation === 0n;
      assert.deepEqual(
        [period, apgcode],
        repeats ? [fate.period, ...Object.keys(fate.objects)] : [null, null],
        edges + source,
      );
      assert.ok(kind !== "spaceship" || /^.0/.test(edges), edges + source);
    }
  }
  assert.deepEqual((await fateOf(GLIDER, "B3/S23:P20,20")).objects, { xs4_33: 1 });
  assert.deepEqual((await fateOf(LWSS, "B3/S23:P0,12")).objects, { xq4_6frc: 1 });
});

/** Life, but a cell with one neighbour to its east or west survives, and so `2o!` does while `o$o!` dies. */
function lopsidedLife() {
  const bytes = Buffer.alloc(64);
  for (let index = 0; index < 512; index++) {
    const count = (index & ~16).toString(2).replaceAll("0", "").length;
    if (count === 3 || (count === 2 && index & 16) || index === 16 + 8 || index === 16 + 32)
      bytes[index >> 3] |= 128 >> (index & 7);
  }
  return `MAP${bytes.toString("base64").slice(0, 86)}`;
}

test("an apgcode opens as the object that it names, and is the same for identify and fate", async () => {
  assert.deepEqual((await fateOf("2o!", lopsidedLife())).objects, { xs2_11: 1 });
  for (const rule of [
    lopsidedLife(),
    "hex",
    "colours",
    "B013468/S02",
    "R1,C2,S3-5,B4,NL",
    "R1,C2,S1-2,B4-5,NL",
  ]) {
    let named = 0;
    for (let seed = 0; seed < 4; seed++) {
      const soup = await Universe.open("", { rule });
      soup.fill({ min: { x: 0, y: 0 }, max: { x: 5, y: 5 } }, { seed });
      for (const apgcode of Object.keys(soup.fate({ limit: 60 }).objects).filter((code) => code[0] === "x")) {
        const object = await Universe.open(apgcode, { rule });
        assert.deepEqual(object.fate().objects, { [apgcode]: 1 }, rule);
        object.advance(1);
        assert.equal(object.identify().apgcode, apgcode, rule);
        named++;
      }
    }
    assert.ok(named > 0, rule);
  }
});

test("the search counts towards the memory limit, and gives it all back", async () => {
  const memoryLimit = 1 << 20;
  const board = await Board.open("2o$obo!", { rule: "B2/S", memoryLimit });
  const before = board.memoryUsed;
  const { kind, obstacle } = findFate(board, 100_000);
  assert.deepEqual([kind, obstacle, board.memoryUsed], ["unknown", "memory", before]);
  assert.equal(findFate(await Board.open(R_PENTOMINO, { memoryLimit }), 100_000).generation, 1103n);
});

test("a large pattern's fate is the same when the search looks ahead", async () => {
  const field = (y) => Array.from({ length: 60 }, (_, x) => ["2o$2o!", 40 * x + 10 ** 5, 40 * y]);
  const blocks = Array.from({ length: 60 }, (_, y) => field(y)).flat();
  const universe = await built([["bo$3bo$2o2b3o!", 0, 1200], ...blocks]);
  const { kind, generation, objects } = universe.fate();
  assert.deepEqual([kind, generation, objects.xs4_33], ["settles", 5206n, 3600 + 34]);
});

test("a script's later pastes are part of the fate", async () => {
  const scripted = (when) => `#C [[ PASTET ${when} PASTE 3o! 9 9 ]]\n2o$2o!`;
  const expected = { kind: "settles", generation: 5n, period: 2, objects: { xp2_7: 1, xs4_33: 1 } };
  assert.deepEqual(await fateOf(scripted(5)), expected);
  assert.equal((await fateOf(scripted(5), "", { limit: 4 })).kind, "unknown");
});
