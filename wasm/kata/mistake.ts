/** Picks the cell to speak of in a wrong grid, and asks the engine why it should be otherwise. */
import type { CellList, Offset, Reason } from "../bindings/types.ts";
import { cellAt, gridOf, indexOf, minus, ORIGIN, plus, reframed, union, volumeOf, widened } from "./grid.ts";
import { type LayoutName, parityOf } from "./layouts.ts";
import type { Examiner } from "./readings.ts";
import { neighboursAt } from "./simulator.ts";
import type { Difference, Slip, Trial } from "./trial.ts";
import { centredCorner, listOf } from "./world.ts";

/** The generation before a mistake, as the engine stores it, and the cell that is about to go wrong. */
export interface Scene {
  rule: string;
  cells: CellList;
  at: Offset;
  generation: bigint;
  /** Where the printed frame's first cell lies, in the program's layout. It is null for a list of coordinates. */
  corner: Offset | null;
  layout: LayoutName;
}

export interface WrongCell extends Difference {
  /** From the corner of the frame as printed, or a list's own coordinates. */
  place: Offset;
  neighbours: number;
  reason: Reason;
  /** False when other kinds of edge, still possible, would have it right. */
  isAgreed: boolean;
  /** Whether those readings also find as many wrong cells. */
  isCountAgreed: boolean;
  scene: Scene;
}

const placeIn = ({ reading }: Trial, { index, got }: Slip, at: Offset) =>
  plus(minus(at, got.corner), reading.printout.grids[index]?.corner ?? ORIGIN);

export function wrongCellOf(trial: Trial, slip: Slip, rivals: Trial[], examiner: Examiner): WrongCell | null {
  if (slip.oddAfter || !slip.isPlaced) return null;
  const { reading } = trial;
  let candidates = slip.differences;
  let isAgreed = true;
  const hasSameEdges = ({ reading: { edges, follows } }: Trial) =>
    edges === reading.edges && follows === reading.follows;
  for (const rival of rivals
    .toSorted((a, b) => Number(hasSameEdges(b)) - Number(hasSameEdges(a)))
    .slice(0, 40)) {
    const other = rival.slips.find(({ index }) => index === slip.index);
    if (!other || other.oddAfter) continue;
    const wrong = new Set(other.differences.map(({ at }) => String(placeIn(rival, other, at))));
    const shared = candidates.filter(({ at }) => wrong.has(String(placeIn(trial, slip, at))));
    if (shared.length > 0) candidates = shared;
    // The verdict can say which edges it supposes, but a cell that hangs on a guessed layout or symbol may be innocent.
    else if (hasSameEdges(rival) && rival.reading.rule === reading.rule) return null;
    else isAgreed = false;
  }
  const before =
    slip.before ??
    examiner
      .attempt(reading, { watched: slip.index, end: slip.index + 1, mostCost: Number.POSITIVE_INFINITY })
      ?.slips.find(({ index }) => index === slip.index)?.before;
  if (!before) return null;

  // Best is a cell that was printed, and whose count does not depend on the edges.
  const inside = candidates.filter(({ at }) => indexOf(slip.got, at) >= 0);
  const isPlain = ({ at }: Difference) =>
    [...new Set(rivals.map((rival) => rival.reading.edges))].every(
      (edges) =>
        String(neighboursAt(before, at, { ...reading, edges })) === String(neighboursAt(before, at, reading)),
    );
  const cell = inside.slice(0, 200).find(isPlain) ?? inside[0] ?? candidates[0];
  if (!cell) return null;

  // What lies across a wrapped edge is put beside the cell.
  const offsets = reading.layout.neighbours[parityOf(cell.at[0], cell.at[1])] ?? [];
  const around = gridOf(
    neighboursAt(before, cell.at, reading).map((state, index) => [
      plus(cell.at, offsets[index] ?? ORIGIN),
      state,
    ]),
  );
  const near = widened(around, reading.rule.grid === "3d" ? [20, 20, 20] : [150, 150, 0]);
  const whole = reframed(
    before,
    widened(
      volumeOf(before) > volumeOf(near) && !reading.rule.edges ? near : union(before, around),
      [1, 1, 0],
    ),
  );
  for (const offset of offsets)
    whole.cells[indexOf(whole, plus(cell.at, offset))] = cellAt(around, plus(cell.at, offset));
  const first = reading.printout.grids[0] ?? before;
  const shift = reading.rule.edges ? minus(centredCorner(first), first.corner) : ORIGIN;
  const toBoard = (at: Offset) => plus(reading.layout.toBoard(at), shift);
  const number = reading.printout.grids[slip.index]?.title?.number ?? BigInt(slip.index);
  const generation = number > 0n ? number - 1n : 0n;
  const scene = {
    rule: reading.rule.source,
    cells: listOf(whole, toBoard),
    at: toBoard(cell.at),
    generation,
    corner: reading.printout.form === "listed" ? null : minus(shift, placeIn(trial, slip, ORIGIN)),
    layout: reading.layout.name,
  };

  const { board } = examiner.bench;
  board.clear();
  board.setRule(scene.rule);
  board.generation = generation;
  board.setCells(scene.cells);
  const { reason, liveNeighbours } = board.explain({ x: scene.at[0], y: scene.at[1], z: scene.at[2] });
  const isCountAgreed = rivals.every(
    (rival) => rival.cost > trial.cost || rival.slips[0]?.differences.length === slip.differences.length,
  );
  return {
    ...cell,
    isCountAgreed,
    place: placeIn(trial, slip, cell.at),
    neighbours: liveNeighbours,
    reason,
    isAgreed,
    scene,
  };
}
