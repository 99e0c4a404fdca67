/** Commands that change cells. Each is one undo step. */
import { Board } from "../../wasm/board.ts";
import { fail } from "../../wasm/errors.ts";
import type { Box, CellList, Point, RuleInfo } from "../../wasm/types.ts";
import { nearestHexagon } from "../view/lattice.ts";
import { extentOf, ruleText } from "../view/rules.ts";
import type { Session } from "./session.ts";

const LONGEST_LINE = 1 << 17;
const MOST_SELECTED = 1_000_000;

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

  erase: (session: Session, box: Box) => session.change("edit", () => session.board.clear(box)),

  /** Starts again at generation 0, empty or with a soup. */
  restart(session: Session, rule: string, soup?: { box: Box; density: number; seed: number }): Promise<void> {
    if (!soup) session.halt();
    return session.change("restart", async () => {
      await session.board.load("", rule);
      if (soup) session.board.fillRandom(soup.box, soup.density, soup.seed);
    });
  },

  fill: (session: Session, box: Box, density: number, seed: number) =>
    session.change("edit", () => session.board.fillRandom(box, density, seed)),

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
