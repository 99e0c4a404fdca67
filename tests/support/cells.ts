/** Patterns for tests, cells as text that tests can compare, and a naive Life to check the engine against. */
import { Board } from "../../wasm/api/board.ts";

export const GLIDER = "bo$2bo$3o!";
/** Bill Gosper found this glider gun in 1970. */
export const GUN =
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
/** This pattern grows chaotically, so no algorithm gets far with it. */
export const CHAOS = "x = 0, y = 0, rule = B2/S\n2o$2bo$obo!";

/** Under this rule nothing changes, so a run costs little and every generation has a known population. */
export const FROZEN = "B/S012345678";

export const scripted = (script: string, pattern = GLIDER) => `#C [[ ${script} ]]\n${pattern}`;
export const rle = (rule: string, body: string) =>
  rule.startsWith("3D")
    ? `3D version=1\nx=0 y=0 z=0 rule=${rule}\n${body}`
    : `x = 0, y = 0, rule = ${rule}\n${body}`;

export const at = (x: number, y: number, z = 0) => ({ x: BigInt(x), y: BigInt(y), z: BigInt(z) });

/** A board's cells as sorted strings "x,y". A z other than 0 adds ",z", and a state other than 1 adds ":state". */
export function cellsOn(board: Board): string[] {
  const names = [];
  for (const { origin, cells } of board.cellLists()) {
    for (let i = 0; i < cells.length; i += 4) {
      const [x, y, z] = [origin.x, origin.y, origin.z].map((start, axis) => start + BigInt(cells[i + axis]));
      names.push(`${x},${y}${z ? `,${z}` : ""}${cells[i + 3] === 1 ? "" : `:${cells[i + 3]}`}`);
    }
  }
  return names.sort();
}

export async function cellsOf(source: string, generations = 0): Promise<string[]> {
  const board = await Board.open(source);
  board.advance(generations);
  const cells = cellsOn(board);
  board.dispose();
  return cells;
}

/** A board that is half full, from just outside the origin to `max`. */
export async function soup(rule: string, max: ReturnType<typeof at>) {
  const board = await Board.open("", { rule });
  board.fillRandom({ min: at(-7, -3), max }, 0.5, 1);
  return board;
}

/** Runs cells in the form of `cellsOn` under B3/S23, without the engine. */
export function afterLife(cells: string[], generations: number): string[] {
  if (!generations) return cells.toSorted();
  const counts = new Map<string, number>();
  for (const [x, y] of cells.map((cell) => cell.split(",").map(Number))) {
    for (let i = 0; i < 9; i++) {
      const near = `${x + (i % 3) - 1},${y + Math.floor(i / 3) - 1}`;
      if (i !== 4) counts.set(near, (counts.get(near) ?? 0) + 1);
    }
  }
  const alive = new Set(cells);
  const next = [...counts].filter(([cell, count]) => count === 3 || (count === 2 && alive.has(cell)));
  return afterLife(
    next.map(([cell]) => cell),
    generations - 1,
  );
}
