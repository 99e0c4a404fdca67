/** Commands that change cells. Each is one undo step. */
import { Board } from "../../wasm/board.ts";
import { fail } from "../../wasm/errors.ts";
import type { Box, CellList, Point, RuleInfo } from "../../wasm/types.ts";
import { nearestHexagon } from "../view/lattice.ts";
import { extentOf, ruleText } from "../view/rules.ts";
import type { Session } from "./session.ts";

const LONGEST_LINE = 1 << 17;
const MOST_SELECTED = 1_000_000;
const COLOURS = 7;
const FIRST_COLOURED_STATE = 2;

/** The cells of a straight line, each touching the last. */
function line(from: Point, to: Point, state: number, hexagonal: boolean): CellList {
  const [dx, dy, dz] = [Number(from.x - to.x), Number(from.y - to.y), Number(from.z - to.z)];
  const length = Math.max(...[dx, dy, dz, hexagonal ? dx - dy : 0].map(Math.abs));
  const steps = length > LONGEST_LINE ? 0 : length;
  const cells = new Int32Array(4 * (steps + 1));
  for (let i = 0; i <= steps; i++) {
    const part = i && i / steps;
    const [x, y] = hexagonal ? nearestHexagon(dx * part, dy * part) : [dx * part, dy * part].map(Math.round);
    cells.set([x as number, y as number, Math.round(dz * part), state], 4 * i);
  }
  return { origin: to, cells };
}

/** A stroke may stray over the edge of a bounded grid. */
function withinEdges({ origin, cells }: CellList, { edges }: RuleInfo): CellList {
  if (!edges) return { origin, cells };
  const [first, last] = extentOf(edges);
  const inside = (_: number, i: number) => {
    const x = origin.x + BigInt(cells[i & ~3] as number);
    const y = origin.y + BigInt(cells[(i & ~3) + 1] as number);
    return x >= first.u && x <= last.u && y >= first.v && y <= last.v;
  };
  return { origin, cells: cells.filter(inside) };
}

function allCellsIn(board: Board, box: Box): CellList {
  const { origin, cells, complete } = board.cellsIn(box, MOST_SELECTED);
  if (complete) return { origin, cells };
  return fail(
    "TOO_LARGE",
    "A selection holds at most a million cells.",
    "Une sélection contient au plus un million de cellules.",
  );
}

interface Soup {
  box: Box;
  density: number;
  seed: number;
}

/** Mixed colours have no majorities and turn neutral at once, so each colour gets a wedge of its own. */
function pour(board: Board, { box, density, seed }: Soup): void {
  board.fillRandom(box, density, seed);
  if (!board.rule.colours) return;
  const { origin, cells } = board.cellsIn(box, MOST_SELECTED);
  const [x, y] = [Number(box.max.x - box.min.x) / 2, Number(box.max.y - box.min.y) / 2];
  for (let i = 0; i < cells.length; i += 4) {
    const turn = Math.atan2((cells[i + 1] as number) - y, (cells[i] as number) - x) / (2 * Math.PI) + 0.5;
    cells[i + 3] = FIRST_COLOURED_STATE + (Math.floor(turn * COLOURS) % COLOURS);
  }
  board.setCells({ origin, cells });
}

/** A bounded grid is centred on the origin, so a pattern that would fit it is moved there. */
function bringInside(board: Board, { edges }: RuleInfo): void {
  const { bounds } = board;
  if (!edges || !bounds || board.population > MOST_SELECTED) return;
  const [first, last] = extentOf(edges);
  const { min, max } = bounds;
  const [width, height] = [max.x - min.x + 1n, max.y - min.y + 1n];
  const inside = min.x >= first.u && min.y >= first.v && max.x <= last.u && max.y <= last.v;
  const fits = width <= last.u - first.u + 1n && height <= last.v - first.v + 1n;
  if (inside || !fits) return;
  const { cells } = allCellsIn(board, bounds);
  board.clear();
  board.setCells({ origin: { x: -(width / 2n), y: -(height / 2n), z: min.z }, cells });
}

export async function withScratch<T>(source: string, rule: string | undefined, use: (board: Board) => T) {
  const board = await Board.open(source, { rule, memoryLimit: 256 << 20 });
  try {
    return use(board);
  } finally {
    board.dispose();
  }
}

export const editing = {
  /** A stroke that begins on a cell already in `state` erases instead. */
  async stroke(session: Session, from: Point, to: Point, state: number): Promise<void> {
    const { board, rule } = session;
    const paint = session.stroke ?? (board.get(from) === state ? 0 : state);
    const cells = withinEdges(line(from, to, paint, rule.grid === "hexagonal"), rule);
    await session.change(session.stroke === null ? "edit" : "amend", () => board.setCells(cells));
    session.stroke = paint;
  },

  endStroke(session: Session, keep: boolean): void {
    if (!keep && session.stroke !== null) session.history.undo(false);
    session.stroke = null;
    session.replaced();
  },

  setRule: (session: Session, rule: string, keepPlane?: bigint) =>
    session.change("restart", () => {
      bringInside(session.board, Board.describeRule(rule));
      session.board.setRule(rule, keepPlane);
    }),

  erase: (session: Session, box: Box) => session.change("edit", () => session.board.clear(box)),

  /** Starts again at generation 0, empty or with a soup. */
  restart(session: Session, rule: string, soup?: Soup): Promise<void> {
    if (!soup) session.halt();
    return session.change("restart", async () => {
      await session.board.load("", rule);
      if (soup) pour(session.board, soup);
    });
  },

  fill: (session: Session, soup: Soup) => session.change("edit", () => pour(session.board, soup)),

  /** Pastes cells, after erasing those that they were lifted from. */
  place(session: Session, placed: CellList, lifted?: CellList): Promise<void> {
    return session.change("edit", () => {
      if (lifted)
        session.board.setCells({ ...lifted, cells: lifted.cells.map((n, i) => (i % 4 === 3 ? 0 : n)) });
      session.board.setCells(placed);
    });
  },

  cellsOf: ({ board }: Session, box: Box) => allCellsIn(board, box),

  toRle(session: Session, { cells }: CellList): Promise<string> {
    return withScratch("", ruleText({ ...session.rule, edges: null }), (board) => {
      board.setCells({ origin: { x: 0n, y: 0n, z: 0n }, cells });
      return board.save("rle");
    });
  },

  /** The cells of a pattern in the states of this board's rule, and the rule that it was written for. */
  fromText(session: Session, text: string) {
    return withScratch(text, undefined, (board) => {
      const { rule, notices } = board;
      board.setRule(ruleText({ ...session.rule, edges: null }));
      const { bounds } = board;
      return { rule, notices, cells: bounds ? allCellsIn(board, bounds).cells : new Int32Array() };
    });
  },
};
