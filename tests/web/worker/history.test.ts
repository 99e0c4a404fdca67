import assert from "node:assert/strict";
import { test } from "node:test";
import { Board } from "../../../wasm/api/board.ts";
import { History } from "../../../web/worker/history.ts";
import { afterLife, at, cellsOf, cellsOn, GLIDER } from "../../support/cells.ts";

async function glider() {
  const board = await Board.open("");
  const history = new History(board, 64 << 20, {});
  await history.change("restart", () => board.load(GLIDER));
  const goTo = (generation: number) => {
    history.restoreNearest(BigInt(generation));
    board.advance(BigInt(generation) - board.generation);
    history.reached(board.generation);
    return cellsOn(board);
  };
  const draw = (x: number, kind = "edit") => history.change(kind, () => board.set(at(x, -9), 1));
  return { board, history, goTo, draw, start: await cellsOf(GLIDER) };
}

test("every generation comes back exactly, through edits and waypoints", async () => {
  const { history, goTo, draw, start } = await glider();
  goTo(10);
  for (const x of [0, 1, 2]) await draw(x, x ? "amend" : "edit");
  const edited = [...afterLife(start, 10), "0,-9", "1,-9", "2,-9"];
  goTo(17);
  history.addWaypoint();
  for (const generation of [30, 9, 10, 18, 0, 11]) {
    assert.deepEqual(
      goTo(generation),
      generation < 10 ? afterLife(start, generation) : afterLife(edited, generation - 10),
    );
  }
  history.undo();
  assert.deepEqual(goTo(12), afterLife(start, 12));
});

test("a change that fails leaves the board, the notes and the steps alone", async () => {
  const { board, history, start } = await glider();
  const [summary, notes] = [history.summary, history.notes];
  const failing = () => {
    board.clear();
    history.notes = {};
    return board.load("x = 1, y = 1\n%!");
  };
  await assert.rejects(history.change("restart", failing));
  assert.deepEqual([cellsOn(board), history.summary], [start, summary]);
  assert.equal(history.notes, notes);
});

test("a cancelled change gives back what could be redone", async () => {
  const { board, history, draw } = await glider();
  await draw(1);
  history.undo();
  await draw(2);
  await draw(3, "amend");
  history.cancel();
  history.redo();
  assert.deepEqual(
    cellsOn(board).filter((cell) => cell.endsWith("-9")),
    ["1,-9"],
  );
});

test("running on from before an edit drops it, and undo brings it back", async () => {
  const { board, history, goTo, draw, start } = await glider();
  goTo(4);
  await draw(0);
  goTo(2);
  assert.equal(history.hasLaterEdits, true);
  history.branch();
  assert.deepEqual(goTo(4), afterLife(start, 4));
  history.undo();
  assert.deepEqual(cellsOn(board), [...afterLife(start, 4), "0,-9"].sort());
});

test("notes come back with undo, and their resources go when no step has them", async () => {
  const { board, history } = await glider();
  let disposed = 0;
  const notes = { resources: [history.hold({ dispose: () => disposed++ })] };
  const first = history.notes;
  await history.change("restart", () => Object.assign(history, { notes }));
  history.undo();
  assert.equal(history.notes, first);
  await history.change("restart", () => board.clear());
  assert.equal(disposed, 0);
  await history.change("restart", () => board.clear());
  assert.equal(disposed, 1);
});
