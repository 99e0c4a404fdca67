/** The worker's side of the pen and the eraser. A whole stroke is one undo step. */
import type { CellList, Point, RuleInfo } from "../../wasm/bindings/types.ts";
import { nearestHexagon } from "../geometry/lattice.ts";
import type { Session } from "./session.ts";

/** The most cells drawn for one segment of a stroke. Of a longer segment, only the last cell is drawn. */
const LONGEST_LINE = 1 << 17;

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

/** Drops the cells of a stroke that stray over the edge of a bounded grid. */
function withinEdges({ origin, cells }: CellList, { extent }: RuleInfo): CellList {
  if (!extent) return { origin, cells };
  const { min, max } = extent;
  const inside = (_: number, i: number) => {
    const x = origin.x + BigInt(cells[i & ~3] as number);
    const y = origin.y + BigInt(cells[(i & ~3) + 1] as number);
    return x >= min.x && x <= max.x && y >= min.y && y <= max.y;
  };
  return { origin, cells: cells.filter(inside) };
}

export const drawingCommands = {
  /** Draws one segment of a stroke. A stroke that begins on a cell already in `state` erases instead. */
  async stroke(session: Session, from: Point, to: Point, state: number): Promise<void> {
    const { board, rule } = session;
    const paint = session.stroke ?? (board.get(from) === state ? 0 : state);
    const cells = withinEdges(line(from, to, paint, rule.grid === "hexagonal"), rule);
    await session.change(session.stroke === null ? "edit" : "amend", () => board.setCells(cells));
    session.stroke = paint;
    session.runner.held = true;
  },

  /** Ends the stroke, and takes it back unless `keep` is true. */
  endStroke(session: Session, keep: boolean): void {
    if (!keep && session.stroke !== null) session.revert("cancel");
    session.stroke = null;
    session.runner.held = false;
    session.runner.dropWork();
  },
};
