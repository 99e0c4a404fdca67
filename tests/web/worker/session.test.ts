import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { HOME, NO_MARGINS } from "../../../web/geometry/camera.ts";
import { coreCommands as commands } from "../../../web/worker/commands.ts";
import { Session } from "../../../web/worker/session.ts";
import { afterLife, at, cellsOf, cellsOn, GLIDER, rle } from "../../support/cells.ts";

const VIEW = {
  serial: 1,
  camera: HOME,
  screen: { width: 80, height: 60, ratio: 1 },
  margins: NO_MARGINS,
  aim: null,
  probe: null,
};

/** A session that takes a turn only when the test gives it one. */
async function sessionOn(source?: string, memoryLimit = 256 << 20) {
  const events = [];
  const session = new Session(await Board.open("", { memoryLimit }), { memoryLimit }, (one) =>
    events.push(one),
  );
  if (source) await commands.load(session, source);
  const latest = (kind: string) => events.findLast((one) => one.kind === kind)?.[kind];
  /** The last checkpoint, once any that is under way is done. */
  function checkpoint() {
    while (session.checkpointer.dueAt <= performance.now()) session.checkpointer.run();
    const pieces = events.filter(({ kind }) => kind === "piece");
    return structuredClone({
      ...latest("checkpoint"),
      bytes: new Map(pieces.map(({ id, bytes }) => [id, bytes])),
    });
  }
  async function goTo(generation: bigint) {
    const arrival = session.goTo(generation);
    while (session.runner.jump) session.turn();
    await arrival;
  }
  return { session, events, checkpoint, goTo };
}

test("playing waits for a viewer, and sends one frame for each that is asked for", async () => {
  const { session, events } = await sessionOn(GLIDER);
  commands.setSpeed(session, Number.POSITIVE_INFINITY);
  session.play();
  session.turn();
  assert.equal(session.board.generation, 0n);
  session.look(VIEW);
  for (let turn = 0; turn < 5; turn++) session.turn();
  assert.ok(session.board.generation > 0n);
  assert.equal(events.filter((one) => one.frame).length, 1);
});

test("a pause ends a jump on a whole generation, and answers whoever waits for it", async () => {
  const seed = rle("B3/S23+Zombies", ".2A$2A$.A!");
  const { session } = await sessionOn(seed);
  const arrival = session.goTo(1_000_000n);
  session.turn();
  commands.pause(session);
  await arrival;
  const expected = await Board.open(seed);
  expected.advance(session.board.generation);
  assert.deepEqual([session.runner.jump, session.board.population], [null, expected.population]);
});

test("a checkpoint carries the edits, the frame and the present to another session", async () => {
  const old = await sessionOn("........\n..***...\n........");
  await old.goTo(10n);
  await commands.stroke(old.session, at(20, 0), at(22, 0), 1);
  commands.endStroke(old.session, true);
  await old.goTo(30n);
  await old.goTo(5n);
  old.session.flush();

  const { session, goTo } = await sessionOn();
  await session.resume(old.checkpoint());
  const { generation, first, last } = session.status();
  assert.deepEqual([first, generation, last], [0n, 5n, 30n]);
  assert.deepEqual(session.board.frame, { min: at(0, 0), max: at(7, 2) });
  await goTo(29n);
  assert.deepEqual(cellsOn(session.board), afterLife(["2,1", "3,1", "4,1", "20,0", "21,0", "22,0"], 1));
});

test("a large pattern is saved while it plays", async () => {
  const { session, checkpoint } = await sessionOn();
  await session.change("restart", () =>
    session.board.fillRandom({ min: at(0, 0), max: at(999, 999) }, 0.5, 1),
  );
  session.play();
  session.flush();
  session.turn();
  const other = await sessionOn();
  await other.session.resume(checkpoint());
  assert.equal(other.session.board.population, session.board.population);
  assert.ok(session.board.population > 300_000n);
});

test("a run that has stopped at the memory limit is saved, and opens within that limit", async () => {
  for (const rule of ["B2/S", "B2/S+Zombies+Colours", "3D/2"]) {
    const seed = rule.endsWith("Colours") ? "BC$2.D$E.F!" : "2o$2bo$obo!";
    const old = await sessionOn(rle(rule, seed), 3 << 20);
    await assert.rejects(old.goTo(1_000_000n), { code: "MEMORY_LIMIT" });
    old.session.checkpointer.save();
    const { session } = await sessionOn(undefined, 3 << 20);
    await session.resume(old.checkpoint());
    const facts = ({ board }) => [board.generation, board.census(), board.bounds];
    assert.deepEqual(facts(session), facts(old.session));
  }
});

test("a rule that has no room for the start leaves it whole for the next rule", async () => {
  for (const [source, other] of [
    [rle("B3/S23", "o20b2o$21b2o!"), "B3/S23:T6,6"],
    [rle("WireWorld", "BA5C!"), "B3/S23"],
  ]) {
    const { session, goTo } = await sessionOn(source);
    const own = session.rule.source;
    await goTo(2n);
    await commands.setRule(session, other);
    await goTo(0n);
    await commands.setRule(session, "B3/S23:T9,9");
    await commands.setRule(session, own);
    assert.deepEqual(cellsOn(session.board), await cellsOf(source));
  }
});

test("a stroke is one step, and one that becomes a pinch is none", async () => {
  const { session } = await sessionOn(GLIDER);
  await commands.stroke(session, at(9, 0), at(9, 1), 1);
  await commands.stroke(session, at(9, 1), at(9, 3), 1);
  commands.endStroke(session, true);
  commands.undo(session);
  assert.deepEqual(cellsOn(session.board), await cellsOf(GLIDER));
  await commands.stroke(session, at(20, 0), at(20, 0), 1);
  commands.endStroke(session, false);
  commands.redo(session);
  assert.deepEqual(cellsOn(session.board).slice(5), ["9,0", "9,1", "9,2", "9,3"]);
});
