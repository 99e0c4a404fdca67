/** Renders the board as a PNG or an animated GIF. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { fail } from "../../../wasm/bindings/errors.ts";
import type { BoardCanvas } from "../../client/board-canvas.ts";
import { NO_MARGINS, shrunk } from "../../geometry/camera.ts";
import { AXES, eachAxis, joined, sideOf } from "../../geometry/lattice.ts";
import { commonText, shareText } from "../../messages/index.ts";
import { drawForecast, isLegible } from "../../paint/forecast.ts";
import { drawGridLines } from "../../paint/grid-lines.ts";
import { drawLabels, LabelColours } from "../../paint/label-drawing.ts";
import { placeLabels } from "../../paint/labels.ts";
import { drawEdges } from "../../paint/overlays.ts";
import type { Painter } from "../../paint/painter.ts";
import { css, scratchContext } from "../../paint/palette.ts";
import { markSparse } from "../../paint/sparse.ts";
import { MOST_VOLUME_CELLS, VolumeView } from "../panels/volume-view.ts";
import type { Workspace } from "../workspace/workspace.ts";

export type PictureOf = "slice" | "volume";

const GIF = { side: 560, frames: 60, mostPerSecond: 16 };
const VOLUME_PNG_SIDE = 1120;

/** Pictures to be drawn one after another on the same canvas. */
interface Frames {
  context: CanvasRenderingContext2D;
  drawFrames: (() => void)[];
}

/** Films the next generations as the board's canvas would show them. */
async function filmSlice(
  workspace: Workspace,
  painter: Painter,
  count: number,
  stride: bigint,
): Promise<Frames> {
  const { lattice, view, overlays } = workspace.viewer;
  const { scripted } = workspace.player;
  const script = scripted?.script;
  // Text and fine marks would be lost in a smaller picture.
  const isFine =
    overlays.some((overlay) => isLegible(overlay, lattice)) || script?.grid || script?.labels.length;
  const small = shrunk(lattice, isFine ? Number.POSITIVE_INFINITY : GIF.side);
  const { camera, screen } = small;
  const smallView = { ...view, camera, screen, margins: NO_MARGINS, probe: null };
  const frames = await workspace.call("filmSlice", view, smallView, count, stride);
  const context = scratchContext(screen.width, screen.height);
  const labelColours = new LabelColours(painter.theme);
  const drawFrames = frames.map((frame) => () => {
    const surface = { context, lattice: small.with(frame.camera), theme: painter.theme };
    painter.paint(context, surface.lattice, frame);
    markSparse(surface, frame, painter.looks);
    drawForecast(surface, painter, frame, frame.forecast);
    drawEdges(surface, painter.rule);
    drawGridLines(surface, scripted, script?.colours ?? {});
    if (!scripted) return;
    const labels = placeLabels(scripted, frame.generation, surface.lattice);
    drawLabels(surface, labelColours, labels, frame.caption);
  });
  return { context, drawFrames };
}

/** Takes one picture of the board's canvas, and adds the labels that lie over it. */
function snapshot({ viewer, player, status }: Workspace, boardCanvas: BoardCanvas): Frames {
  const { lattice } = viewer;
  const { theme } = boardCanvas.painter as Painter;
  const context = scratchContext(boardCanvas.canvas.width, boardCanvas.canvas.height);
  const labels = player.scripted ? placeLabels(player.scripted, status.generation, lattice) : [];
  const draw = () => {
    context.drawImage(boardCanvas.canvas, 0, 0);
    drawLabels({ context, lattice, theme }, new LabelColours(theme), labels, status.caption);
  };
  return { context, drawFrames: [draw] };
}

/** Films the next generations from the volume view's camera, in one box that holds them all. */
async function filmVolume(
  workspace: Workspace,
  painter: Painter,
  count: number,
  stride: bigint,
): Promise<Frames> {
  const view = workspace.part(VolumeView);
  const { yUp } = view;
  // The cells are requested before the view has loaded, since another pattern could be opened meanwhile.
  const [solids, loaded] = await Promise.all([
    workspace.call("filmVolume", MOST_VOLUME_CELLS, count, stride),
    view.load(),
  ]);
  const volume = loaded ?? fail("CANNOT_SAVE", commonText.needsWebGL);
  const origin = eachAxis(() => 0n);
  const boxes = solids.flatMap((solid) => (solid ? [solid.bounds] : []));
  const whole = boxes.reduce(joined, boxes[0] ?? { min: origin, max: origin });
  const size = AXES.map((axis) => Number(sideOf(whole, axis))) as [number, number, number];
  const side = count > 1 ? GIF.side : VOLUME_PNG_SIDE;
  const context = scratchContext(side, (side * 3) / 4);
  const { looks, theme } = painter;
  const drawFrames = solids.map((solid) => () => {
    const offset = AXES.map((axis) => Number((solid?.bounds ?? whole).min[axis] - whole.min[axis]));
    const cells = solid?.cells.map((n, i) => n + (offset[i % 4] ?? 0)) ?? new Int32Array();
    context.fillStyle = css(theme.background);
    context.fillRect(0, 0, side, side);
    volume.show({ cells, size, looks, theme, yUp });
    volume.drawOn(context);
    view.shown = null;
  });
  return { context, drawFrames };
}

export async function pngOf(
  workspace: Workspace,
  boardCanvas: BoardCanvas,
  pictureOf: PictureOf,
): Promise<Blob> {
  const { context, drawFrames } =
    pictureOf === "volume"
      ? await filmVolume(workspace, boardCanvas.painter as Painter, 1, 1n)
      : snapshot(workspace, boardCanvas);
  drawFrames[0]?.();
  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  return blob ?? fail("TOO_LARGE", shareText.picture.failed);
}

/** Makes a GIF of the next generations, which plays at the board's current speed. */
export async function gifOf(
  workspace: Workspace,
  boardCanvas: BoardCanvas,
  pictureOf: PictureOf,
): Promise<Blob> {
  const speed = Number.isFinite(workspace.player.speed) ? workspace.player.speed : 1024;
  const stride = Math.ceil(speed / GIF.mostPerSecond);
  const film = pictureOf === "volume" ? filmVolume : filmSlice;
  const painter = boardCanvas.painter as Painter;
  const { context, drawFrames } = await film(workspace, painter, GIF.frames, BigInt(stride));
  const { width, height } = context.canvas;
  const encoder = GIFEncoder();
  for (const draw of drawFrames) {
    draw();
    const { data } = context.getImageData(0, 0, width, height);
    const palette = quantize(data, 128);
    encoder.writeFrame(applyPalette(data, palette), width, height, {
      palette,
      delay: (1000 * stride) / speed,
    });
    await new Promise((resolve) => setTimeout(resolve));
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
