/** The card that holds the 3D slice's controls and, where WebGL works, the volume view. */
import { html, nothing } from "lit/html.js";
import { Rotate3d } from "lucide";
import type { Axis, Box } from "../../wasm/types.ts";
import { sliceControls } from "../element/controls.ts";
import { button } from "../element/widgets.ts";
import { brief } from "../element/words.ts";
import { inSpace } from "../view/lattice.ts";
import type { Volume } from "../volume/main.ts";
import type { Status } from "../worker/protocol.ts";
import { phone, player, redraw, stage, status, t } from "./app.ts";

const MOST_CELLS = 150_000;
const WIDEST = 1024n;
/** Milliseconds between two fetches of the cells, which otherwise rest in proportion to their cost. */
const REST = { shortest: 80, longest: 1000 };

const canvas = Object.assign(document.createElement("canvas"), { tabIndex: 0, role: "application" });
let volume: Volume | "loading" | "unavailable" | undefined;
let wanted = !phone.matches && innerHeight > 500;
let busy = false;
let shown: { key: string; painter: unknown; box: Box; part: number | null } | null = null;
let slice = "";
/** The side of the box shown last, which is where the search for the next begins. */
let widest = WIDEST;

function load(): void {
  volume = "loading";
  const script = Object.assign(document.createElement("script"), { src: "volume.js" });
  script.onload = script.onerror = () => {
    try {
      volume = new (globalThis as unknown as { volume: { Volume: typeof Volume } }).volume.Volume(canvas);
    } catch {
      volume = "unavailable";
    }
    redraw();
  };
  document.head.append(script);
}

/** The pattern's box, cut down on each axis to at most `widest` cells around the middle of the view. */
function boxInView(bounds: Box): Box {
  const middle = inSpace(stage.middle, stage.camera);
  const box = structuredClone(bounds);
  for (const axis of ["x", "y", "z"] as const) {
    if (box.max[axis] - box.min[axis] < widest) continue;
    const [least, most, start] = [box.min[axis], box.max[axis] - widest + 1n, middle[axis] - widest / 2n];
    box.min[axis] = start < least ? least : start > most ? most : start;
    box.max[axis] = box.min[axis] + widest - 1n;
  }
  return box;
}

const side = ({ min, max }: Box, axis: Axis) => max[axis] - min[axis] + 1n;

async function fetchCells(view: Volume, key: string): Promise<void> {
  const started = performance.now();
  const { rule } = status();
  const centre = inSpace(stage.middle, stage.camera);
  const bounds = status().bounds ?? { min: centre, max: centre };
  widest = status().population <= MOST_CELLS || widest > 256n ? WIDEST : (widest * 3n) / 2n + 1n;
  let box = boxInView(bounds);
  let found = await player.call("cellsIn", box, MOST_CELLS);
  // A whole smaller box is easier to read than the first corner of a large one.
  while (!found.complete) {
    widest = widest > 256n ? 256n : (widest * 2n) / 3n;
    box = boxInView(bounds);
    found = await player.call("cellsIn", box, MOST_CELLS);
  }
  const { painter } = stage;
  if (!painter || painter.rule.text !== rule.text) return;
  const size = (["x", "y", "z"] as const).map((axis) => Number(side(box, axis))) as [number, number, number];
  view.show({ cells: found.cells, size, looks: painter.looks, theme: painter.theme });
  const whole = (["x", "y", "z"] as const).every((axis) => side(box, axis) === side(bounds, axis));
  shown = { key, painter, box, part: whole ? null : found.cells.length / 4 };
  slice = "";
  placeSlice(view);
  redraw();
  await new Promise((resolve) =>
    setTimeout(resolve, Math.min(REST.longest, Math.max(REST.shortest, 8 * (performance.now() - started)))),
  );
}

function placeSlice(view: Volume): void {
  const { axis, depth } = stage.camera;
  if (shown && slice !== `${axis}${depth}`) view.showSlice(axis, Number(depth - shown.box.min[axis]));
  slice = `${axis}${depth}`;
}

function update(view: Volume): void {
  const { generation, revision, journey } = status();
  const { depth, u, v } = stage.camera;
  placeSlice(view);
  const key = `${generation} ${revision} ${shown?.part == null ? "" : [u, v, depth]}`;
  if (busy || journey || (shown?.key === key && shown.painter === stage.painter)) return;
  busy = true;
  fetchCells(view, key)
    .catch((error) => {
      wanted = false;
      player.report(error);
    })
    .finally(() => {
      busy = false;
      redraw();
    });
}

function toggle(): void {
  wanted = !wanted;
  redraw();
}

export function volumeCard(now: Status) {
  if (now.rule.grid !== "3d") return nothing;
  if (wanted && !volume) load();
  const showing = wanted && volume !== "unavailable";
  if (wanted && typeof volume === "object") update(volume);
  canvas.ariaLabel = t(
    "Volume view: drag or use the arrows to orbit",
    "Vue en volume : faites glisser ou utilisez les flèches pour tourner",
  );
  const part = showing && shown?.part != null && brief(BigInt(shown.part), player.language);
  return html`<section class="card panel volume" aria-label="3D">
    ${showing ? canvas : nothing}
    ${part ? html`<p class="muted">${t(`Showing only the ${part} cells around the view.`, `Seules les ${part} cellules autour de la vue sont affichées.`)}</p>` : nothing}
    ${wanted && !showing ? html`<p class="muted">${t("The volume view needs WebGL.", "La vue en volume a besoin de WebGL.")}</p>` : nothing}
    <div class="group">${sliceControls(player, now)}${button(Rotate3d, t("Volume view", "Vue en volume"), toggle, { pressed: wanted })}</div>
  </section>`;
}
