/** The canvas on which a board is shown. It paints each of the viewer's frames, and then any overlays. */
import { drawForecast } from "../paint/forecast.ts";
import { drawEdges, type Surface } from "../paint/overlays.ts";
import { Painter } from "../paint/painter.ts";
import { readTheme } from "../paint/palette.ts";
import { markSparse } from "../paint/sparse.ts";
import type { Player } from "./player.ts";
import type { Viewer } from "./viewer.ts";

export class BoardCanvas {
  readonly canvas = document.createElement("canvas");
  /** These functions draw over the cells, in order. */
  readonly overlays: ((surface: Surface) => void)[] = [];
  readonly viewer: Viewer;
  #painter: Painter | null = null;

  constructor(private readonly player: Player) {
    this.viewer = player.viewer;
    // No event reports a change of CSS colours, so the style sheet gives them a transition, whose end does.
    this.canvas.addEventListener("transitionend", () => this.restyle());
    player.on("change", () => this.viewer.mustPaint && this.viewer.ready && this.#paint());
  }

  get painter(): Painter | null {
    const rule = this.player.status?.rule;
    if (rule && this.#painter?.rule.source !== rule.source)
      this.#painter = new Painter(rule, readTheme(this.canvas));
    return this.#painter;
  }

  setVisible(visible: boolean): void {
    if (visible) this.restyle();
    this.viewer.setVisible(visible);
  }

  restyle(): void {
    this.#painter = null;
    this.viewer.repaint();
  }

  /** Frees the memory of the last frame and of the canvas's pixels. */
  release(): void {
    this.viewer.frame = null;
    this.canvas.width = this.canvas.height = 0;
  }

  #paint(): void {
    const { canvas, painter, viewer } = this;
    const { frame, lattice } = viewer;
    if (!frame || !painter || frame.viewport.scale !== lattice.scale) return;
    viewer.mustPaint = false;
    const { width, height } = viewer.screen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    painter.paint(context, lattice, frame);
    const surface = { context, lattice, theme: painter.theme };
    markSparse(surface, frame, painter.looks);
    drawForecast(surface, painter, frame, frame.forecast);
    drawEdges(surface, painter.rule);
    for (const draw of this.overlays) draw(surface);
  }
}
