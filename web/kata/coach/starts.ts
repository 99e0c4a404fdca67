/** The boards that a learner's function can be played on. */
import type { Offset } from "../../../wasm/bindings/types.ts";
import type { KataCase } from "../../../wasm/kata/cases.ts";
import { gridOn, withBoard } from "../../../wasm/kata/engine.ts";
import {
  cellsOf,
  emptyGrid,
  type Grid,
  gridOf,
  ORIGIN,
  perAxis,
  reframed,
  toCellList,
} from "../../../wasm/kata/grid.ts";
import { native } from "../../../wasm/kata/judge.ts";
import { toBoard } from "../../../wasm/kata/layouts.ts";
import type { Rule } from "../../../wasm/kata/rule.ts";
import { GOSPER_GUN } from "../../gosper-gun.ts";

export type StartName = "glider" | "gun" | "soup" | "drawing";
export type Starts = Partial<Record<StartName, Grid>> & { drawing: Grid };

const FLAT_SIZE: Offset = [16, 14, 1];
const DEEP_SIZE: Offset = [8, 8, 6];
const GUN_SIZE: Offset = [42, 19, 1];

/** A pattern near the first corner of a board, or in 3D in its middle. */
function placed(pattern: Grid, size: Offset): Grid {
  const tight = reframed(pattern);
  const corner: Offset = size[2] > 1 ? perAxis((axis) => (size[axis] - tight.size[axis]) >> 1) : [2, 2, 0];
  return gridOf(cellsOf({ ...tight, corner }), { corner: ORIGIN, size });
}

const gun = () =>
  withBoard(async (board) => {
    await board.load(GOSPER_GUN);
    return gridOn(board);
  });

/** Not every rule has a glider, and only the square grid has a gun. */
export async function startsOf(rule: Rule, cases: KataCase[]): Promise<Starts> {
  const { grid } = rule.info;
  const size = grid === "3d" ? DEEP_SIZE : FLAT_SIZE;
  const glider = cases.find(({ topic }) => topic === "glider")?.start;
  const soup = native.soup(rule, grid === "3d" ? [4, 4, 4] : [12, 10, 1], grid === "3d" ? 0.25 : 0.4, 7);
  return {
    ...(glider && { glider: placed(glider, size) }),
    ...(grid === "square" && { gun: placed(await gun(), GUN_SIZE) }),
    soup: placed(soup, size),
    drawing: emptyGrid({ corner: ORIGIN, size }),
  };
}

/** A board as RLE, for a link to the main page. */
export const rleOf = (grid: Grid, { info, layout }: Rule) =>
  withBoard((board) => {
    board.setRule(info.source);
    board.setCells(toCellList(cellsOf(grid).map(([at, state]) => [toBoard(layout, at), state])));
    return board.save("rle");
  });
