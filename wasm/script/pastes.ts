/** Makes the pastes of a LifeViewer script: the cells that it adds to the pattern at given generations. */
import { disposing } from "../api/disposing.ts";
import type { EngineBoard } from "../api/engine-board.ts";
import { VivariumError } from "../bindings/errors.ts";
import type { Box, Point } from "../bindings/types.ts";
import { type Origin, originIn } from "./origin.ts";
import { parseScript } from "./parse.ts";
import { type Paste, turned } from "./script.ts";

/** The most cells in all the pastes of a script together. It bounds the work of opening the script. */
const MOST_CELLS = 1_000_000n;

/** The first generation from `now` on at which a paste is made, as the script counts them; null if there is none. */
function dueAt({ first, offsets, every, last }: Paste, now: bigint): bigint | null {
  const elapsed = now - BigInt(first);
  if (every) {
    const period = BigInt(every);
    const due = BigInt(first) + (elapsed > 0n ? ((elapsed + period - 1n) / period) * period : 0n);
    return due <= last ? due : null;
  }
  let [low, high] = [0, offsets.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((offsets[middle] as number) < elapsed) low = middle + 1;
    else high = middle;
  }
  return low < offsets.length ? BigInt(first) + BigInt(offsets[low] as number) : null;
}

/** The furthest column and row in which a body writes a cell, alive or dead. */
function farCorner(body: string): [number, number] | null {
  let [x, y] = [0, 0];
  let corner: [number, number] | null = null;
  for (const [, digits, symbol] of body.matchAll(/(\d*)([p-y]?[A-X]|[^\d!])/g)) {
    const count = Number(digits || 1);
    if (symbol === "$") [x, y] = [0, y + count];
    else {
      x += count;
      corner = [Math.max(corner?.[0] ?? 0, x - 1), y];
    }
  }
  return corner;
}

/** The box of a paste whose first cell is `at`, dead cells included. */
function boxOf({ body, transforms }: Paste, at: Point): Box | null {
  const corner = farCorner(body);
  if (!corner) return null;
  const [dx, dy] = turned(corner, transforms);
  const pick = (side: typeof Math.min) => ({
    x: at.x + BigInt(side(0, dx)),
    y: at.y + BigInt(side(0, dy)),
    z: 0n,
  });
  return { min: pick(Math.min), max: pick(Math.max) };
}

/** The pastes that are not damaged, too large or meant for another rule. */
function possibleOn(board: EngineBoard, pastes: Paste[]): Paste[] {
  const canTurn = board.rule.grid === "square" || board.rule.grid === "3d";
  const populations = new Map<string, bigint | null>();
  let cellsLeft = MOST_CELLS;
  const populationOf = (body: string) => {
    if (!(farCorner(body) ?? []).every(Number.isSafeInteger)) return null;
    try {
      return disposing(board.read(body), (piece) => piece.population);
    } catch (error) {
      if (!(error instanceof VivariumError)) throw error;
      if (error.code === "MEMORY_LIMIT" || error.code === "TOO_LARGE") cellsLeft = -1n;
      return null;
    }
  };
  return pastes.filter(({ body, transforms }) => {
    if (cellsLeft < 0n || (transforms.length && !canTurn)) return false;
    if (!populations.has(body)) populations.set(body, populationOf(body));
    const population = populations.get(body) ?? null;
    cellsLeft -= population ?? 0n;
    return population !== null && cellsLeft >= 0n;
  });
}

export class Pastes {
  /** Whether some of the script's pastes cannot be made. */
  readonly incomplete: boolean;
  readonly #pastes: Paste[];

  private constructor(
    board: EngineBoard,
    pastes: Paste[],
    private readonly origin: Origin,
    /** The rule and the comments that the pastes were read from. */
    private readonly source: string,
  ) {
    this.#pastes = origin.makesPastes ? possibleOn(board, pastes) : [];
    this.incomplete = this.#pastes.length < pastes.length;
  }

  /** The pastes that a board's comments ask for, or null. Gives `known` back if the comments and rule are unchanged. */
  static of(board: EngineBoard, known: Pastes | null): Pastes | null {
    const { comments } = board.about;
    const origin = originIn(comments);
    if (!origin) return null;
    const source = [board.rule.source, ...comments].join("\n");
    if (known?.source === source) return known;
    return new Pastes(board, parseScript(comments)?.pastes ?? [], origin, source);
  }

  /** The next generation that has a paste. */
  after(generation: bigint): bigint | null {
    const now = generation - this.origin.generation + 1n;
    let next: bigint | null = null;
    for (const paste of this.#pastes) {
      const due = dueAt(paste, now);
      if (due !== null && (next === null || due < next)) next = due;
    }
    return next === null ? null : this.origin.generation + next;
  }

  /** Makes the pastes that are due at the board's generation. */
  make(board: EngineBoard): void {
    const now = board.generation - this.origin.generation;
    for (const paste of this.#pastes) if (dueAt(paste, now) === now) this.#makeOne(board, paste, now);
  }

  #makeOne(board: EngineBoard, paste: Paste, now: bigint): void {
    const { body, transforms, mode, first, every, drift } = paste;
    const repeats = every ? (now - BigInt(first)) / BigInt(every) : 0n;
    const at = {
      x: this.origin.x + BigInt(paste.x) + BigInt(drift[0]) * repeats,
      y: this.origin.y + BigInt(paste.y) + BigInt(drift[1]) * repeats,
      z: 0n,
    };
    const box = mode === "copy" && boxOf(paste, at);
    if (box) board.clear(box);
    disposing(board.read(body), (piece) => {
      for (const name of transforms) piece.transform(name);
      piece.shift(at);
      // What lies beyond the edge of a bounded grid is dropped, even where the edges are joined.
      const { extent } = board.rule;
      if (extent) disposing(piece.copy(extent), (part) => board.paste(part, { mode }));
      else board.paste(piece, { mode });
    });
  }
}
