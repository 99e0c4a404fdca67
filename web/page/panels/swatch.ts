/** A swatch is a small picture of one cell, drawn as the board draws it. */
import { guard } from "lit/directives/guard.js";
import type { Grid } from "../../../wasm/bindings/types.ts";
import type { BoardCanvas } from "../../client/board-canvas.ts";
import type { Look } from "../../paint/palette.ts";
import { drawShape } from "../../paint/sprites.ts";

/** This is twice the usual size on screen, so that a swatch stays sharp in projector mode. */
const SWATCH_PIXELS = 32;

function drawSwatch(look: Look, grid: Grid): HTMLCanvasElement {
  const size = Math.round(SWATCH_PIXELS * devicePixelRatio);
  const canvas = Object.assign(document.createElement("canvas"), {
    width: size,
    height: size,
    className: "swatch",
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.translate(size / 2, size / 2);
  const pitch = size * (grid === "hexagonal" ? 0.9 : grid === "triangular" ? 0.5 : 1);
  drawShape(
    context,
    { pitch, rowPitch: size * (grid === "triangular" ? 0.87 : 0.78), grid, pointsUp: true },
    look,
  );
  return canvas;
}

export function swatchOf(boardCanvas: BoardCanvas, look: Look | undefined) {
  const grid = boardCanvas.painter?.rule.grid ?? "square";
  return look && guard([look.shape, String(look.colour), look.icon, grid], () => drawSwatch(look, grid));
}

export const swatch = (boardCanvas: BoardCanvas, state: number) =>
  swatchOf(boardCanvas, boardCanvas.painter?.looks[state]);
