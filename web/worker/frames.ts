import type { Board } from "../../wasm/board.ts";
import type { Box, RuleInfo } from "../../wasm/types.ts";
import { fitted, following } from "../view/camera.ts";
import { type Camera, Lattice } from "../view/lattice.ts";
import { extentOf } from "../view/rules.ts";
import type { Frame, View } from "./protocol.ts";

const SMALL_GRID = 512;

/** Aims the camera as the view asks, and samples what it sees. */
export function takeFrame(board: Board, rule: RuleInfo, view: View): Frame {
  const solid = rule.grid === "3d";
  const camera: Camera = solid ? view.camera : { ...view.camera, axis: "z", depth: 0n };
  let lattice = new Lattice(camera, view.screen, rule.grid === "hexagonal");
  if (view.aim) {
    lattice = lattice.with(
      (view.aim === "fit" ? fitted : following)(lattice, subjectOf(board, rule), view.margins),
    );
    if (solid) lattice = lattice.with({ ...lattice.camera, depth: occupiedDepth(board, lattice) });
  }
  const { viewport } = lattice;
  const beside = (step: bigint) => board.render({ ...viewport, depth: viewport.depth + step });
  return {
    serial: view.serial,
    camera: lattice.camera,
    viewport,
    cells: board.render(viewport),
    adjacent: solid ? [beside(-1n), beside(1n)] : [],
    explained:
      view.probe && (solid || !view.probe.z) ? { ...board.explain(view.probe), at: view.probe } : null,
  };
}

/** A small bounded grid is shown whole, with its edges. */
function subjectOf(board: Board, { edges }: RuleInfo): Box | null {
  if (!edges?.width || !edges.height || Math.max(edges.width, edges.height) > SMALL_GRID) return board.bounds;
  const [first, last] = extentOf(edges);
  return { min: { x: first.u, y: first.v, z: 0n }, max: { x: last.u, y: last.v, z: 0n } };
}

/** The slice in view if it shows anything, else the middle one, else the first. */
function occupiedDepth(board: Board, { viewport }: Lattice): bigint {
  const { bounds } = board;
  if (!bounds) return viewport.depth;
  const [first, last] = [bounds.min[viewport.axis], bounds.max[viewport.axis]];
  const occupied = (depth: bigint) => board.render({ ...viewport, depth }).states.some(Boolean);
  return [viewport.depth, (first + last) / 2n].find(occupied) ?? first;
}
