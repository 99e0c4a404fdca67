/** Lends the engine to the judge, for the rules and the long runs that its own model of a program cannot do. */
import { Board } from "../api/board.ts";
import { disposingAsync } from "../api/disposing.ts";
import { VivariumError } from "../bindings/errors.ts";
import type { Offset, Point, RuleInfo } from "../bindings/types.ts";
import {
  between,
  cellsOf,
  emptyGrid,
  endOf,
  type Frame,
  type Grid,
  indexOf,
  minus,
  ORIGIN,
  perAxis,
  plus,
  toCellList,
  toPoint,
} from "./grid.ts";
import { ENGINE_BYTES, ENGINE_MILLISECONDS, MOST_CELLS, Unreadable } from "./limits.ts";
import type { Rule } from "./rule.ts";

export async function withBoard<T>(use: (board: Board) => T | Promise<T>): Promise<T> {
  return disposingAsync(await Board.open("", { memoryLimit: ENGINE_BYTES }), use);
}

const toOffset = ({ x, y, z }: Point): Offset => [Number(x), Number(y), Number(z)];

/** What moves a frame to the middle, which is where the engine has a grid with edges. */
export const shiftToMiddle = ({ corner, size }: Frame): Offset =>
  minus([-(size[0] >> 1), -(size[1] >> 1), corner[2]], corner);

/** The cells of a board that lie in a frame, or else all of them. */
export function gridOn(board: Board, frame?: Frame): Grid {
  const { bounds } = frame ? { bounds: null } : board;
  const grid = emptyGrid(
    bounds ? between(toOffset(bounds.min), plus(toOffset(bounds.max), [1, 1, 1])) : frame,
  );
  if (grid.cells.length === 0) return grid;
  const box = { min: toPoint(grid.corner), max: toPoint(minus(endOf(grid), [1, 1, 1])) };
  const { cells } = board.cellsIn(box, MOST_CELLS);
  for (let at = 0; at < cells.length; at += 4)
    grid.cells[
      indexOf(
        grid,
        perAxis((axis) => grid.corner[axis] + (cells[at + axis] ?? 0)),
      )
    ] = cells[at + 3] ?? 0;
  return grid;
}

/** Implements `Engine` of engine/kata/world.hpp. An error must not cross the judge, so each failure gives null. */
export function engineFor(board: Board, rules: Rule[]) {
  let shift = ORIGIN;
  let milliseconds = ENGINE_MILLISECONDS;
  function guarded<T>(action: () => T): T | null {
    try {
      return action();
    } catch (error) {
      if (error instanceof VivariumError || error instanceof Unreadable) return null;
      throw error;
    }
  }
  const withEdges = (rule: RuleInfo, kind: "plane" | "torus", [width, height]: Offset) =>
    Board.ruleWith(rule.source, { edges: { kind, width, height } });
  return {
    start: (rule: number, edges: number, grid: Grid, generation: number) =>
      guarded(() => {
        const { info } = rules[rule] as Rule;
        const kind = ([undefined, "plane", "torus"] as const)[edges];
        shift = kind || info.edges ? shiftToMiddle(grid) : ORIGIN;
        board.clear();
        board.setRule(kind ? withEdges(info, kind, grid.size) : info.source);
        board.generation = BigInt(Math.max(0, generation));
        board.setCells(toCellList(cellsOf(grid).map(([at, state]) => [plus(at, shift), state])));
      }),
    advance: (generations: number) =>
      guarded(() => {
        // Each printed generation is owed its step, and only the longer leaps are timed.
        if (generations === 1) return board.advance(1);
        const started = performance.now();
        const done = board.advance(generations, Math.max(1, milliseconds));
        milliseconds -= performance.now() - started;
        return done < generations ? null : done;
      }),
    cells: (frame: Frame | null) =>
      guarded(() => {
        const grid = gridOn(board, frame ? { ...frame, corner: plus(frame.corner, shift) } : undefined);
        return { ...grid, corner: minus(grid.corner, shift) };
      }),
  };
}
