/** Commands that read a pattern without changing it. */
import { Board } from "../../../wasm/api/board.ts";
import { disposing } from "../../../wasm/api/disposing.ts";
import type { Axis, Box, Point } from "../../../wasm/bindings/types.ts";
import { AXES } from "../../geometry/lattice.ts";
import { takeFrame } from "../frames.ts";
import { loadPieces } from "../pieces.ts";
import { Deferred, type View } from "../protocol.ts";
import { openScratch } from "./scratch.ts";
import type { PageSession } from "./session.ts";

async function thumbnail(
  { rule }: PageSession,
  source: string | Uint8Array[],
  view: View,
  generations: number,
) {
  const board = await (typeof source === "string" ? openScratch(source, {}, rule.source) : Board.open(""));
  try {
    if (typeof source !== "string") await loadPieces(board, source);
    board.advance(generations);
    return { rule: board.rule, frame: takeFrame(board, board.rule, view) };
  } finally {
    board.dispose();
  }
}

export const inspectionCommands = {
  cellsIn: ({ board }: PageSession, box: Box, limit: number) => board.cellsIn(box, limit),

  /** Finds a cell at the lowest or highest coordinate along an axis, or null on an empty board. */
  outermostCell({ board }: PageSession, axis: Axis, end: "min" | "max"): Point | null {
    let box = board.bounds;
    for (const along of [axis, ...AXES]) {
      if (!box) break;
      const at = box[end][along];
      const side = { min: { ...box.min, [along]: at }, max: { ...box.max, [along]: at } };
      box = disposing(board.copy(side), (cells) => cells.bounds);
    }
    return box?.min ?? null;
  },

  /** Renders a pattern's text or a saved board's pieces. Other commands can run while the pattern loads. */
  thumbnail: (session: PageSession, source: string | Uint8Array[], view: View, generations: number) =>
    new Deferred(thumbnail(session, source, view, generations)),
};
