/** A clip is a set of cells lifted off the board. It is moved and turned as a tree, so it may be of any size. */
import type { Board } from "../../../wasm/api/board.ts";
import { disposing } from "../../../wasm/api/disposing.ts";
import type { Axis, Box, Grid, PasteMode, Point } from "../../../wasm/bindings/types.ts";
import { eachAxis, movedBox, PLANES } from "../../geometry/lattice.ts";
import { alignedMove } from "../../geometry/triangles.ts";
import type { Moment } from "../history.ts";

/** The cells and the frame around them, both counted from the point that they turn about. */
export interface Clip {
  cells: Board;
  frame: Box;
}

/** A clip that lies on the board but can still move. `under` is the board without it, so a move loses nothing. */
export interface Floating {
  clip: Clip;
  at: Point;
  under: Moment;
  /** The mode in which the clip was last laid on the board. */
  mode?: PasteMode;
}

export type Turn = "rotate" | "flip across" | "flip down";

const FLIPS = { x: "flipX", y: "flipY", z: "flipZ" } as const;

export const middleOf = ({ min, max }: Box, grid: Grid) =>
  alignedMove(
    eachAxis((axis) => (min[axis] + max[axis]) >> 1n),
    grid,
  );

/** Makes a clip whose origin is the middle of `frame`. The clip takes ownership of `cells`. */
export function centred(cells: Board, frame: Box): Clip {
  const middle = middleOf(frame, cells.rule.grid);
  const back = eachAxis((axis) => -middle[axis]);
  cells.shift(back);
  return { cells, frame: movedBox(frame, back) };
}

/** Gives a copy of a clip, rotated or flipped as seen along `axis`. */
export function turned(clip: Clip, turn: Turn, axis: Axis): Clip {
  const name = turn === "rotate" ? turn : FLIPS[PLANES[axis][turn === "flip across" ? 0 : 1]];
  const cells = clip.cells.copy();
  cells.transform(name, axis);
  // On hexagons a turned box is no longer a box, so the frame becomes the bounds of the cells.
  if (cells.rule.grid === "hexagonal") return { cells, frame: cells.bounds ?? clip.frame };
  const frame = disposing(cells.copy(), (corners) => {
    corners.clear();
    corners.set(clip.frame.min, 1);
    corners.set(clip.frame.max, 1);
    corners.transform(name, axis);
    return corners.bounds as Box;
  });
  // A frame with an even side has no middle cell: centring it again keeps it from wandering.
  return centred(cells, frame);
}

export function pasteClip(board: Board, { cells, frame }: Clip, at: Point, mode: PasteMode): void {
  const { bounds } = cells;
  // Copy mode replaces the whole frame that the user sees, which may be larger than the bounds of its cells.
  if (mode === "copy") board.clear(movedBox(frame, at), true);
  if (bounds) board.paste(cells, { at: movedBox(bounds, at).min, mode, beyondEdges: "wrap" });
}
