/** Shrinks a start that a program gets wrong to one from which no side and no cell can be taken. */
import type { Offset } from "../bindings/types.ts";
import { type Axis, cellsOf, type Grid, gridOf, ORIGIN, partAround, perAxis, reframed } from "./grid.ts";

/** No board is shrunk below this side, which holds one cell and all its neighbours. */
const LEAST_SIDE = 3;

/** Boards that are smaller than this one, the boldest cuts first. */
function* smallerThan(start: Grid, wrongCell: Offset): Generator<Grid> {
  const { size } = start;
  const cropped = (middle: Offset, sides: Offset) => ({
    ...reframed(start, partAround(start, middle, sides)),
    corner: ORIGIN,
  });
  if (size.some((side) => side > LEAST_SIDE)) yield cropped(wrongCell, [LEAST_SIDE, LEAST_SIDE, LEAST_SIDE]);
  for (const axis of [0, 1, 2] as Axis[]) {
    for (let cut = size[axis] - LEAST_SIDE; cut > 0; cut >>= 1) {
      const sides = perAxis((each) => size[each] - (each === axis ? cut : 0));
      yield* [cropped(ORIGIN, sides), cropped(size, sides)];
    }
  }
  const cells = cellsOf(start);
  for (let count = cells.length >> 1 || 1; count > 0; count >>= 1) {
    for (let first = 0; first < cells.length; first += count)
      yield gridOf(cells.toSpliced(first, count), start);
  }
}

/** `attempt` gives the failure on a start, if there is one. The search stops early once its time is up. */
export async function shrink<Failure extends { start: Grid; wrongCell: Offset }>(
  failure: Failure,
  attempt: (start: Grid) => Promise<Failure | null>,
  deadline: number,
): Promise<Failure> {
  for (const start of smallerThan(failure.start, failure.wrongCell)) {
    if (performance.now() >= deadline) break;
    const smaller = await attempt(start);
    if (smaller) return shrink(smaller, attempt, deadline);
  }
  return failure;
}
