/** The canvas and its camera. It asks the worker for one frame at a time, so neither side outruns the other. */
import type { Axis, Point } from "../../wasm/types.ts";
import { centredOn, HOME, NO_MARGINS, offCentre, zoomed } from "../view/camera.ts";
import { type Camera, type Cell, FRACTION, inSpace, Lattice, onPlane, type Screen } from "../view/lattice.ts";
import { drawEdges, type Surface } from "../view/overlays.ts";
import { Painter } from "../view/painter.ts";
import { readTheme } from "../view/palette.ts";
import type { Frame, View } from "../worker/protocol.ts";
import type { Player } from "./player.ts";

export class Stage {
  readonly canvas = document.createElement("canvas");
  /** Drawn over the cells, in order. */
  readonly overlays: ((surface: Surface) => void)[] = [];
  /** The parts of the canvas that controls cover, asked for when the camera is aimed. */
  margins = () => NO_MARGINS;
  camera = HOME;
  frame: Frame | null = null;
  #painter: Painter | null = null;
  #screen: Screen = { width: 0, height: 0, ratio: 1 };
  #visible = false;
  #following = false;
  /** The serial of the view that asked for a fit, until its frame comes. */
  #fitAt: number | null = null;
  #probe: Point | null = null;
  #serial = 0;
  #held = 0;
  #mustAsk = false;
  #mustPaint = false;

  constructor(private readonly player: Player) {
    // The style sheet gives the colours a transition, which is the only way to hear them change.
    this.canvas.addEventListener("transitionend", () => this.restyle());
  }

  get lattice(): Lattice {
    return new Lattice(this.camera, this.#screen, this.player.status?.rule.grid === "hexagonal");
  }

  get painter(): Painter | null {
    const rule = this.player.status?.rule;
    if (rule && this.#painter?.rule.text !== rule.text)
      this.#painter = new Painter(rule, readTheme(this.canvas));
    return this.#painter;
  }

  get following(): boolean {
    return this.#following;
  }

  get view(): View {
    const aim = this.#fitAt !== null ? "fit" : this.#following ? "follow" : null;
    const margins = aim ? this.margins() : NO_MARGINS;
    return {
      serial: this.#serial,
      camera: this.camera,
      screen: this.#screen,
      margins,
      aim,
      probe: this.#probe,
    };
  }

  resize(screen: Screen): void {
    this.#screen = screen;
    this.refresh();
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    if (visible) this.restyle();
    this.refresh();
  }

  restyle(): void {
    this.#painter = null;
    this.repaint();
  }

  moveTo(camera: Camera): void {
    this.camera = camera;
    this.#fitAt = null;
    this.#following = false;
    this.refresh();
  }

  /** Distances are in device pixels, and positions count from the middle of the canvas. */
  pan(dx: number, dy: number): void {
    this.moveTo(this.lattice.moved(dx, dy));
  }

  zoom(doublings: number, dx = 0, dy = 0): void {
    this.moveTo(zoomed(this.lattice, doublings, dx, dy));
  }

  /** The cell in the middle of what the controls leave uncovered. */
  get middle(): Cell {
    const { u, v } = this.lattice.moved(...offCentre(this.margins(), this.#screen.ratio));
    return { u: u >> FRACTION, v: v >> FRACTION };
  }

  setDepth(depth: bigint): void {
    if (this.player.status?.rule.grid === "3d") this.moveTo({ ...this.camera, depth });
  }

  /** Turns to another axis, about the cell in the middle of the view. */
  setAxis(axis: Axis): void {
    const pivot = inSpace(this.middle, this.camera);
    this.moveTo({ ...centredOn(this.camera, onPlane(pivot, axis)), axis, depth: pivot[axis] });
    this.fit();
  }

  fit(): void {
    this.refresh();
    this.#fitAt = this.#serial;
  }

  follow(following: boolean): void {
    this.#following = following;
    if (following) this.fit();
    else this.refresh();
  }

  /** Has each frame explain a cell. */
  probe(at: Point | null): void {
    const old = this.#probe;
    this.#probe = at;
    if (at?.x !== old?.x || at?.y !== old?.y || at?.z !== old?.z) this.refresh();
  }

  /** Keeps the old picture during a load, so that the new pattern is never seen through the old camera. */
  async holding<T>(work: Promise<T>): Promise<T> {
    this.#held++;
    try {
      return await work;
    } finally {
      this.#held--;
      this.refresh();
    }
  }

  refresh(): void {
    this.#serial++;
    this.#mustAsk = true;
    this.repaint();
  }

  repaint(): void {
    this.#mustPaint = true;
    this.player.changed();
  }

  receive(frame: Frame): void {
    this.frame = frame;
    this.#mustAsk = this.#mustPaint = true;
    const fitted = this.#fitAt !== null && frame.serial >= this.#fitAt;
    if (fitted || frame.serial === this.#serial) this.camera = frame.camera;
    if (fitted) this.#fitAt = null;
  }

  /** Once an animation frame. Asking comes first, so that the worker works while this paints. */
  update(look: (view: View | null, expectFrame: boolean) => void): void {
    const shown = this.#visible && this.#screen.width > 0 && this.#screen.height > 0;
    if (this.#mustAsk) look(shown ? this.view : null, shown && Boolean(this.player.status?.playing));
    this.#mustAsk = false;
    if (shown && this.#mustPaint && !this.#held && this.#fitAt === null) this.#paint();
  }

  release(): void {
    this.#visible = false;
    this.frame = null;
    this.canvas.width = this.canvas.height = 0;
  }

  #paint(): void {
    const { canvas, frame, lattice, painter } = this;
    if (!frame || !painter || frame.viewport.scale !== lattice.scale) return;
    this.#mustPaint = false;
    const { width, height } = this.#screen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    painter.paint(context, lattice, frame);
    const surface = { context, lattice, theme: painter.theme };
    if (painter.rule.edges) drawEdges(surface, painter.rule.edges);
    for (const draw of this.overlays) draw(surface);
  }
}
