/** Turns the engine's packed lists of cells into the objects that `Universe.cells` yields. */
import type { Box, Point, RuleInfo } from "../bindings/types.ts";
import type { Board } from "./board.ts";

export interface Cell extends Point {
  /** The state number, as in files. */
  state: number;
  /** Whether it counts as a live neighbour: true of zombies, false of corpses. */
  alive: boolean;
  zombie: boolean;
  /** 0 is neutral, 1 to 7 the palette. */
  colour: number;
}

export function cellAt({ x, y, z }: Point, state: number, { states }: RuleInfo): Cell {
  const { alive = false, kind, colour = 0 } = states[state] ?? {};
  return { x, y, z, state, alive, zombie: kind === "zombie", colour };
}

export function* cellsOf(board: Board): Generator<Cell> {
  const { rule } = board;
  for (const { origin, cells } of board.cellLists()) {
    for (let i = 0; i < cells.length; i += 4) {
      const x = origin.x + BigInt(cells[i] ?? 0);
      const y = origin.y + BigInt(cells[i + 1] ?? 0);
      const z = origin.z + BigInt(cells[i + 2] ?? 0);
      yield cellAt({ x, y, z }, cells[i + 3] ?? 0, rule);
    }
  }
}

export function* cellsIn(board: Board, box: Box): Generator<Cell> {
  const part = board.copy(box);
  try {
    yield* cellsOf(part);
  } finally {
    part.dispose();
  }
}
