/** Files made from the board. */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Format } from "../../wasm/types.ts";
import { MIN_ZOOM, NO_MARGINS } from "../view/camera.ts";
import { Lattice } from "../view/lattice.ts";
import type { Painter } from "../view/painter.ts";
import { scratchContext } from "../view/palette.ts";
import { player, stage, status } from "./app.ts";

const GIF = { side: 560, frames: 60, mostPerSecond: 16 };
const EXTENSIONS: Record<Format, string> = {
  rle: "rle",
  macrocell: "mc",
  text: "txt",
  cells: "cells",
  life106: "lif",
};

function download(blob: Blob, extension: string): void {
  const name = status()
    .about.name.replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), {
    href,
    download: `${name || "vivarium"}.${extension}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function savePattern(format: Format): Promise<void> {
  const text = await player.call("save", format, player.language);
  const extension = format === "rle" && status().rule.grid === "3d" ? "rle3" : EXTENSIONS[format];
  download(new Blob([text], { type: "application/octet-stream" }), extension);
}

export async function savePng(): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => stage.canvas.toBlob(resolve));
  if (blob) download(blob, "png");
}

/** Films the coming generations as the canvas shows them, at the current speed. */
export async function saveGif(): Promise<void> {
  const { view, lattice } = stage;
  const painter = stage.painter as Painter;
  const [cssWidth, cssHeight] = [
    view.screen.width / view.screen.ratio,
    view.screen.height / view.screen.ratio,
  ];
  const shrink = Math.min(1, GIF.side / Math.max(cssWidth, cssHeight));
  const screen = { width: Math.round(cssWidth * shrink), height: Math.round(cssHeight * shrink), ratio: 1 };
  const camera = { ...view.camera, zoom: Math.max(MIN_ZOOM, view.camera.zoom + Math.log2(shrink)) };
  const speed = Number.isFinite(player.speed) ? player.speed : 1024;
  const stride = Math.ceil(speed / GIF.mostPerSecond);
  const frames = await player.call(
    "film",
    { ...view, camera, screen, margins: NO_MARGINS },
    GIF.frames,
    BigInt(stride),
  );
  const context = scratchContext(screen.width, screen.height);
  const encoder = GIFEncoder();
  for (const frame of frames) {
    painter.paint(context, new Lattice(frame.camera, screen, lattice.hexagonal), frame);
    const { data } = context.getImageData(0, 0, screen.width, screen.height);
    const palette = quantize(data, 128);
    encoder.writeFrame(applyPalette(data, palette), screen.width, screen.height, {
      palette,
      delay: (1000 * stride) / speed,
    });
    await new Promise((resolve) => setTimeout(resolve));
  }
  encoder.finish();
  download(new Blob([encoder.bytes()], { type: "image/gif" }), "gif");
}
