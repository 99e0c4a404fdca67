/** Runs the first printed grid under one kind of edges, and compares the others with what follows. */
import type { Board } from "../board.ts";
import type { Offset, Point, Reason } from "../types.ts";
import {
  boxAt,
  type Cell,
  cellsOf,
  cornersOf,
  type Grid,
  type Grids,
  listOf,
  minus,
  offsetOf,
  perAxis,
  plus,
  pointAt,
} from "./grid.ts";

export type EdgeKind = "infinite" | "dead" | "wrapped";

export interface Mistake {
  generation: bigint;
  at: Point;
  expected: number;
  printed: number;
  reason: Reason;
  liveNeighbours: number;
}

export interface Trial {
  edges: EdgeKind;
  rightGrids: number;
  /** In the first wrong grid. */
  wrongCells: number;
  mistake: Mistake | null;
  /** Whether cells ever lay outside the printed frame. */
  leftFrame: boolean;
}

interface Difference {
  at: Offset;
  expected: number;
  printed: number;
}

const MOST_CELLS = 4_000_000;

export function replay(board: Board, grids: Grids, edges: EdgeKind, hasFixedFrame: boolean): Trial {
  const [first, ...later] = grids;
  const { origin } = first;
  const { states } = board.rule;
  // Many programs print a corpse as any other dead cell.
  const corpse = states.findIndex(({ kind }) => kind === "corpse");
  const printsCorpses = grids.some(({ cells }) => cells.some(({ state }) => state === corpse));
  const isShown = ({ state }: Cell) => printsCorpses || state !== corpse;

  board.clear();
  board.generation = first.generation;
  board.setCells(listOf(origin, first.cells));
  const trial: Trial = { edges, rightGrids: 1, wrongCells: 0, mistake: null, leftFrame: false };
  let previous = first;
  let drift: Offset = [0, 0, 0];
  for (const grid of later) {
    const before = advanceTo(board, grid.generation, edges, first);
    const expected = allCells(board, origin).filter(isShown);
    const inPlace = plus(grid.corner, drift);
    const { corner, differences } = hasFixedFrame
      ? compareFixedFrame(expected, grid, inPlace, previous)
      : compareMovingFrame(expected, grid, inPlace);
    trial.leftFrame ||= expected.some(({ at }) => !isInside(minus(at, corner), grid.size));

    const [wrong] = differences.sort((a, b) => a.at[2] - b.at[2] || a.at[1] - b.at[1] || a.at[0] - b.at[0]);
    if (wrong) {
      board.restore(before);
      const { reason, liveNeighbours } = board.explain(pointAt(origin, plus(corner, wrong.at)));
      const at = pointAt({ x: 0n, y: 0n, z: origin.z + BigInt(grid.corner[2]) }, wrong.at);
      trial.mistake = { ...wrong, generation: grid.generation, at, reason, liveNeighbours };
      trial.wrongCells = differences.length;
    }
    board.release(before);
    if (wrong) break;
    trial.rightGrids++;
    drift = minus(corner, grid.corner);
    previous = grid;
  }
  return trial;
}

function isInside(at: Offset, size: Offset): boolean {
  return at.every((along, axis) => along >= 0 && along < (size[axis] ?? 0));
}

function allCells(board: Board, origin: Point): Cell[] {
  const { bounds } = board;
  if (!bounds) return [];
  const corner = offsetOf(bounds.min, origin);
  return cellsOf(board.cellsIn(bounds, MOST_CELLS)).map(({ at, state }) => ({ at: plus(at, corner), state }));
}

/** Returns a snapshot of the moment before the last step. */
function advanceTo(board: Board, generation: bigint, edges: EdgeKind, { origin, size }: Grid): number {
  if (edges === "infinite") board.advance(generation - board.generation - 1n);
  for (;;) {
    if (edges === "wrapped") surroundWithCopies(board, origin, size);
    const before = board.snapshot();
    board.advance(1);
    if (edges !== "infinite") {
      const kept = board.cellsIn(boxAt(origin, [0, 0, 0], size), MOST_CELLS);
      board.clear();
      board.setCells(kept);
    }
    if (board.generation === generation) return before;
    board.release(before);
  }
}

/** Puts the cells of each edge just outside the opposite edge, where a torus would have them. */
function surroundWithCopies(board: Board, origin: Point, size: Offset): void {
  let cells = allCells(board, origin);
  for (const axis of board.rule.grid === "3d" ? ([0, 1, 2] as const) : ([0, 1] as const)) {
    const copies = (from: number, to: number) =>
      cells
        .filter(({ at }) => at[axis] === from)
        .map(({ at, state }) => ({ at: perAxis((other) => (other === axis ? to : at[other])), state }));
    cells = [...cells, ...copies(0, size[axis]), ...copies(size[axis] - 1, -1)];
  }
  board.setCells(listOf(origin, cells));
}

/** The cells that differ when the printed grid has its corner at `corner`, counted from there. */
function compareAt(expected: Cell[], grid: Grid, corner: Offset) {
  const cells = new Map<string, Difference>();
  for (const { at, state } of grid.cells) cells.set(at.join(), { at, expected: 0, printed: state });
  for (const cell of expected) {
    const at = minus(cell.at, corner);
    cells.set(at.join(), { at, expected: cell.state, printed: cells.get(at.join())?.printed ?? 0 });
  }
  return { corner, differences: [...cells.values()].filter((cell) => cell.expected !== cell.printed) };
}

/** A frame of one size is a window that stays put, unless it keeps the same margins around its cells. */
function compareFixedFrame(expected: Cell[], grid: Grid, corner: Offset, previous: Grid) {
  const inWindow = expected.filter(({ at }) => isInside(minus(at, corner), grid.size));
  const still = compareAt(inWindow, grid, corner);
  if (still.differences.length === 0 || cornersOf(grid.cells).join() !== cornersOf(previous.cells).join()) {
    return still;
  }
  const following = compareMovingFrame(expected, grid, corner);
  return following.differences.length === 0 ? following : still;
}

/** A frame that changes size does not say where it stands, so it goes where it fits best. */
function compareMovingFrame(expected: Cell[], grid: Grid, corner: Offset) {
  const [low, high] = cornersOf(expected);
  const [printedLow, printedHigh] = cornersOf(grid.cells);
  const places = [corner, minus(low, printedLow), minus(high, printedHigh)];
  let best = compareAt(expected, grid, corner);
  const choices = (axis: 0 | 1 | 2) => new Set(places.map((place) => place[axis]));
  for (const x of choices(0)) {
    for (const y of choices(1)) {
      for (const z of choices(2)) {
        if (best.differences.length === 0) return best;
        const other = compareAt(expected, grid, [x, y, z]);
        if (other.differences.length < best.differences.length) best = other;
      }
    }
  }
  return best;
}
