/** Loads the three.js view of a 3D pattern on demand, and keeps it supplied with cells. */
import type { Box } from "../../../wasm/bindings/types.ts";
import { AXES, clamp, inSpace, sideOf } from "../../geometry/lattice.ts";
import type { Painter } from "../../paint/painter.ts";
import { addressOf } from "../../site-file.ts";
import type { Volume } from "../../volume/main.ts";
import { cellsVersion } from "../workspace/derived.ts";
import type { Workspace } from "../workspace/workspace.ts";

export const MOST_VOLUME_CELLS = 150_000;
const WIDEST = 1024n;
/** The limits of the pause after fetching the cells, which is otherwise in proportion to the time taken. */
const PAUSE_MILLISECONDS = { shortest: 80, longest: 1000 };

export class VolumeView {
  readonly canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0, role: "application" });
  /** The three.js view. It is undefined until loaded, and null where there is no WebGL. */
  volume: Volume | null | undefined;
  /** What the view now shows. `part` is the number of cells in it, or null if it has the whole pattern. */
  shown: { key: string; painter: Painter; box: Box; part: number | null } | null = null;
  #loading: Promise<Volume | null> | undefined;
  #busy = false;
  #slice = "";
  /** The side of the box shown last, which is where the search for the next begins. */
  #widest = WIDEST;
  /** The id of the document that the user has turned upside down. */
  #turned = "";

  constructor(private readonly workspace: Workspace) {}

  /** Whether y points up. By default it does for a file, as in Golly, and otherwise points down, as in the slice. */
  get yUp(): boolean {
    const { id, origin } = this.workspace.status.document;
    return (origin === "file") !== (this.#turned === id);
  }

  turnOver(): void {
    const { id } = this.workspace.status.document;
    this.#turned = this.#turned === id ? "" : id;
    this.workspace.changed();
  }

  load(): Promise<Volume | null> {
    this.#loading ??= new Promise((resolve) => {
      const script = Object.assign(document.createElement("script"), { src: addressOf("volume.js") });
      script.onload = script.onerror = () => {
        try {
          this.volume = new (globalThis as unknown as { volume: { Volume: typeof Volume } }).volume.Volume(
            this.canvas,
          );
        } catch {
          this.volume = null;
        }
        resolve(this.volume);
        this.workspace.changed();
      };
      document.head.append(script);
    });
    return this.#loading;
  }

  async update(volume: Volume, painter: Painter): Promise<void> {
    const { workspace, shown } = this;
    const { depth, u, v } = workspace.viewer.camera;
    this.#placeSlice(volume);
    const key = `${cellsVersion(workspace)} ${this.yUp} ${shown?.part == null ? "" : [u, v, depth]}`;
    if (this.#busy || workspace.status.jump || (shown?.key === key && shown.painter === painter)) return;
    this.#busy = true;
    try {
      const started = performance.now();
      await this.#fetchCells(volume, painter, key);
      const rest = Math.min(
        PAUSE_MILLISECONDS.longest,
        Math.max(PAUSE_MILLISECONDS.shortest, 8 * (performance.now() - started)),
      );
      await new Promise((resolve) => setTimeout(resolve, rest));
    } finally {
      this.#busy = false;
      workspace.changed();
    }
  }

  /** The pattern's box, cut down on each axis to at most `#widest` cells around the middle of the view. */
  #boxInView(bounds: Box): Box {
    const { viewer } = this.workspace;
    const middle = inSpace(viewer.middle, viewer.camera);
    const widest = this.#widest;
    const box = structuredClone(bounds);
    for (const axis of AXES) {
      if (sideOf(box, axis) <= widest) continue;
      box.min[axis] = clamp(middle[axis] - widest / 2n, box.min[axis], box.max[axis] - widest + 1n);
      box.max[axis] = box.min[axis] + widest - 1n;
    }
    return box;
  }

  async #fetchCells(volume: Volume, painter: Painter, key: string): Promise<void> {
    const { workspace } = this;
    const { viewer, status } = workspace;
    const centre = inSpace(viewer.middle, viewer.camera);
    const bounds = status.bounds ?? { min: centre, max: centre };
    this.#widest =
      status.population <= MOST_VOLUME_CELLS || this.#widest > 256n ? WIDEST : (this.#widest * 3n) / 2n + 1n;
    let box = this.#boxInView(bounds);
    let found = await workspace.call("cellsIn", box, MOST_VOLUME_CELLS);
    // The box shrinks until all its cells fit, which is easier to read than one corner of a larger box.
    while (!found.complete) {
      this.#widest = this.#widest > 256n ? 256n : (this.#widest * 2n) / 3n;
      box = this.#boxInView(bounds);
      found = await workspace.call("cellsIn", box, MOST_VOLUME_CELLS);
    }
    if (painter.rule.source !== workspace.status.rule.source) return;
    const size = AXES.map((axis) => Number(sideOf(box, axis))) as [number, number, number];
    volume.show({ cells: found.cells, size, looks: painter.looks, theme: painter.theme, yUp: this.yUp });
    const whole = AXES.every((axis) => sideOf(box, axis) === sideOf(bounds, axis));
    this.shown = { key, painter, box, part: whole ? null : found.cells.length / 4 };
    this.#slice = "";
    this.#placeSlice(volume);
    workspace.changed();
  }

  #placeSlice(volume: Volume): void {
    const { axis, depth } = this.workspace.viewer.camera;
    if (this.shown && this.#slice !== `${axis}${depth}`)
      volume.showSlice(axis, Number(depth - this.shown.box.min[axis]));
    this.#slice = `${axis}${depth}`;
  }
}
