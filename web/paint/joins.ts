/**
 * Places the arrows that show how a bounded grid's edges are joined, as topologists draw them. Two arrows with the
 * same number of heads mark the same place, and point in the same direction once the edges are glued.
 */
import type { Edges } from "../../wasm/bindings/types.ts";

export interface Arrow {
  edge: "top" | "bottom" | "left" | "right";
  /** The arrow's position on its edge, in cells from the top or the left. */
  along: number;
  /** 1 if the arrow points right or down, and -1 if it points left or up. */
  way: 1 | -1;
  heads: 1 | 2;
}

/** A plane has no arrows. Nor has an unshifted torus, where each edge simply continues at the opposite one. */
export function arrowsOf({ kind, width, height, axis, shift }: Required<Edges>): Arrow[] {
  if (kind === "plane" || (kind === "torus" && !shift)) return [];
  // Arrows stand a third of the way along, since in the middle a mirrored pair would look like a plain one.
  const start = (side: number) => Math.floor(side / 3);
  if (kind === "sphere") {
    const along = start(width);
    const arrow = (edge: Arrow["edge"], heads: 1 | 2): Arrow => ({ edge, along, way: 1, heads });
    return [arrow("top", 1), arrow("left", 1), arrow("bottom", 2), arrow("right", 2)];
  }
  const pair = (along: "x" | "y", side: number, far: Arrow["edge"], near: Arrow["edge"]): Arrow[] => {
    const isMirrored = kind === "cross-surface" || (kind === "klein bottle" && axis === along);
    const moved = start(side) + (axis === along ? shift : 0);
    const arrival = isMirrored ? side - 1 - moved : moved;
    const heads = along === "x" ? 1 : 2;
    return [
      { edge: far, along: start(side), way: 1, heads },
      { edge: near, along: ((arrival % side) + side) % side, way: isMirrored ? -1 : 1, heads },
    ];
  };
  return [...pair("x", width, "bottom", "top"), ...pair("y", height, "right", "left")];
}
