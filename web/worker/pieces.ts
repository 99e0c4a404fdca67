/**
 * Saves a board of any size as gzipped Macrocell files, and loads it again. A single file could be longer than a
 * browser's longest string, and take a minute to write. So a large board is cut into pieces, each the cells of one
 * box.
 */
import { gzipSync, strToU8 } from "fflate";
import { Board } from "../../wasm/api/board.ts";
import { disposingAsync } from "../../wasm/api/disposing.ts";
import { decodeSource, textOf } from "../../wasm/api/source.ts";
import type { Box } from "../../wasm/bindings/types.ts";
import { AXES, sideOf } from "../geometry/lattice.ts";
import { unlessRefused } from "./failures.ts";

/** A tree that takes this much memory is written in about a tenth of a second. */
const PIECE_BYTES = 256 << 10;
/** The halves of a regular pattern repeat each other's nodes. It stays whole if they grow by more than this factor. */
const MOST_GROWTH = 1.5;

function halvesOf(box: Box): Box[] {
  const axis = AXES.reduce((longest, next) => (sideOf(box, next) > sideOf(box, longest) ? next : longest));
  const middle = (box.min[axis] + box.max[axis]) >> 1n;
  return [
    { min: box.min, max: { ...box.max, [axis]: middle } },
    { min: { ...box.min, [axis]: middle + 1n }, max: box.max },
  ];
}

const fileOf = (board: Board) => gzipSync(strToU8(board.save("macrocell")), { level: 1, mtime: 0 });

/** Yields the pieces of a board, and null wherever the caller may pause between two. It disposes of the board. */
export function* piecesOf(board: Board): Generator<Uint8Array | null, void> {
  const halves: Board[] = [];
  try {
    const { memoryUsed, bounds, about } = board;
    const canBeCut = bounds && AXES.some((axis) => sideOf(bounds, axis) > 1n);
    for (const box of canBeCut && memoryUsed > PIECE_BYTES ? halvesOf(bounds) : []) {
      yield null;
      // A copy of a box leaves out the script's later pastes, which the whole must keep.
      halves.push(Object.assign(board.copy(box), { about }));
    }
    const growth = halves.reduce((sum, half) => sum + half.memoryUsed, 0) / memoryUsed;
    // A regular pattern is cut all the same if its text would pass the limit on files.
    const whole = halves.length ? growth > MOST_GROWTH && unlessRefused(() => fileOf(board)) : fileOf(board);
    board.dispose();
    if (whole) yield whole;
    else for (const half of halves) yield* piecesOf(half);
  } finally {
    for (const used of [board, ...halves]) used.dispose();
  }
}

const textIn = async (piece: Uint8Array) => textOf(await decodeSource(piece));

/**
 * Replaces a board's pattern with the one in these pieces. If it `continues` a timeline, the cells are added to
 * the board's present tree, so that moments of the timeline share memory as they did before they were saved.
 */
export async function loadPieces(board: Board, pieces: Uint8Array[], continues = false): Promise<void> {
  await disposingAsync(await Board.open(""), async (part) => {
    const first = await textIn(pieces[0] as Uint8Array);
    if (continues) part.loadStored(first);
    if (continues && part.rule.source === board.rule.source) {
      board.clear();
      board.generation = part.generation;
      board.about = part.about;
      board.paste(part);
    } else board.loadStored(first);
    for (const piece of pieces.slice(1)) {
      part.loadStored(await textIn(piece));
      board.paste(part);
    }
  });
}
