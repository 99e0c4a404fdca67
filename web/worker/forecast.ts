/** Computes the teaching overlays for the cells in view: their counts of live neighbours, and their next states. */
import type { Board } from "../../wasm/api/board.ts";
import { disposing } from "../../wasm/api/disposing.ts";
import type { Box, RuleInfo, Viewport } from "../../wasm/bindings/types.ts";
import { clamp, inSpace, type Lattice, relative } from "../geometry/lattice.ts";
import { type Forecast, hasCounts, isLegible, type Overlay } from "../paint/forecast.ts";

/** The most neighbours to visit for one frame. A frame that would need more shows no counts. */
const MOST_VISITS = 20_000_000;

export function forecastOf(board: Board, rule: RuleInfo, lattice: Lattice, wanted: Overlay[]): Forecast {
  const shows = (overlay: Overlay) => wanted.includes(overlay) && isLegible(overlay, lattice);
  return {
    counts: shows("counts") && hasCounts(rule) ? countsIn(board, rule, lattice) : null,
    next: shows("next") ? nextIn(board, rule, lattice) : null,
  };
}

const widened = (viewport: Viewport, by: number): Viewport => ({
  ...viewport,
  left: viewport.left - BigInt(by),
  top: viewport.top - BigInt(by),
  width: viewport.width + 2 * by,
  height: viewport.height + 2 * by,
});

/** Only the engine knows how edges are joined, so a bounded grid is counted on a copy that reaches over them. */
function countsIn(board: Board, rule: RuleInfo, { viewport }: Lattice): Uint16Array | null {
  const { extent, range } = rule;
  if (!extent) return countsOf(board, rule, viewport);
  const { left, top, width, height } = widened(viewport, range);
  const within = (axis: "x" | "y", at: bigint) =>
    clamp(at, extent.min[axis] - BigInt(range), extent.max[axis] + BigInt(range));
  const corner = (x: bigint, y: bigint) => ({ x: within("x", x), y: within("y", y), z: 0n });
  const around = board.lift({
    min: corner(left, top),
    max: corner(left + BigInt(width), top + BigInt(height)),
  });
  const isOnGrid = (axis: "x" | "y", at: bigint) => at >= extent.min[axis] && at <= extent.max[axis];
  const counts = disposing(around, (cells) => countsOf(cells, rule, viewport));
  const onGridOnly = (count: number, i: number) =>
    isOnGrid("x", viewport.left + BigInt(i % viewport.width)) &&
    isOnGrid("y", viewport.top + BigInt(Math.floor(i / viewport.width)))
      ? count
      : 0;
  return counts?.map(onGridOnly) ?? null;
}

function countsOf(board: Board, rule: RuleInfo, viewport: Viewport): Uint16Array | null {
  const { width, height, axis, depth } = viewport;
  if (width * height * rule.neighbours.length > MOST_VISITS) return null;
  const { range } = rule;
  const wide = widened(viewport, range);
  const isAlive = Uint8Array.from(rule.states, ({ alive }) => Number(alive));
  const slices = new Map<number, Uint8Array>();
  const counts = new Uint16Array(width * height);
  for (const offset of rule.neighbours) {
    const [across, down, deep] = relative(offset, axis);
    const states = slices.get(deep) ?? board.render({ ...wide, depth: depth + BigInt(deep) }).states;
    slices.set(deep, states);
    for (let row = 0, i = 0; row < height; row++) {
      const start = (row + range + down) * wide.width + range + across;
      for (let column = 0; column < width; column++, i++) {
        (counts[i] as number) += isAlive[states[start + column] as number] as number;
      }
    }
  }
  return counts;
}

/** Finds the next states by stepping a copy of what is in view, which works under every rule. */
function nextIn(board: Board, rule: RuleInfo, { viewport, camera }: Lattice): Uint8Array {
  const { left, top, width, height, depth } = widened(viewport, rule.range);
  const deep = rule.grid === "3d" ? BigInt(rule.range) : 0n;
  const box: Box = {
    min: inSpace({ u: left, v: top }, { ...camera, depth: depth - deep }),
    max: inSpace({ u: left + BigInt(width), v: top + BigInt(height) }, { ...camera, depth: depth + deep }),
  };
  const needsAll = rule.edges || board.nextPaste === board.generation + 1n;
  return disposing(board.copy(needsAll ? undefined : box), (copy) => {
    copy.advance(1);
    return copy.render(viewport).states;
  });
}
