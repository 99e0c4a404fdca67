/** Selecting, moving and pasting. In 3D a selection goes through every slice. */
import type { Box, Point } from "../../wasm/types.ts";
import type { Tool } from "../element/hand.ts";
import { boxAround, type Cell, inSpace, onPlane } from "../view/lattice.ts";
import { regionPath, type Surface, strokeAccent } from "../view/overlays.ts";
import { css, mix } from "../view/palette.ts";
import { hand, player, stage, status } from "./app.ts";
import { type Clip, centred, slotsOf, type Turn, turned } from "./clip.ts";
import { soupIn } from "./opening.ts";

const MOST_PREVIEWED = 20_000;

/** Opposite corners, on the plane in view. */
let corners: [Cell, Cell] | null = null;
/** Cells that follow the pointer, and where they were lifted from unless they are being pasted. */
let floating: { clip: Clip; lifted?: Clip } | null = null;
/** The cells last put down, so that turning them again does not sweep up their new neighbours. */
let held: { clip: Clip; revision: number; generation: bigint } | null = null;
let grip: Cell | null = null;
let stretching = false;
/** Each step waits for the worker, and the next must see its result. */
let steps: Promise<unknown> = Promise.resolve();
let plane = "";

export const hasSelection = () => corners !== null && hand.tool === select;
export const isPasting = () => floating !== null && hand.tool === pasting;

function inOrder(step: () => unknown): void {
  steps = steps.then(step).then(
    () => stage.repaint(),
    (error) => {
      if (floating?.lifted) floating = null;
      player.report(error);
    },
  );
}

function frameOf({ origin, extent: [left, top, right, bottom] }: Clip): [Cell, Cell] {
  const { u, v } = onPlane(origin, stage.camera.axis);
  return [
    { u: u + BigInt(left), v: v + BigInt(top) },
    { u: u + BigInt(right), v: v + BigInt(bottom) },
  ];
}

function selectedBox([a, b]: [Cell, Cell]): Box {
  const { axis, depth } = stage.camera;
  const { bounds } = status();
  return boxAround(
    inSpace(a, { axis, depth: bounds?.min[axis] ?? depth }),
    inSpace(b, { axis, depth: bounds?.max[axis] ?? depth }),
  );
}

function ordered(pair: [Cell, Cell]): [Cell, Cell] {
  const { min, max } = selectedBox(pair);
  return [onPlane(min, stage.camera.axis), onPlane(max, stage.camera.axis)];
}

async function lift(pair: [Cell, Cell]): Promise<Clip> {
  await player.call("pause");
  const { revision, generation } = status();
  if (held?.revision === revision && held.generation === generation) return held.clip;
  const [first, last] = ordered(pair);
  const cells = await player.call("cellsOf", selectedBox(pair));
  return centred(cells, stage.camera.axis, [0, 0, Number(last.u - first.u), Number(last.v - first.v)]);
}

async function putDown(clip: Clip, lifted?: Clip): Promise<void> {
  await player.call("place", clip, lifted);
  const { revision, generation } = status();
  held = { clip, revision, generation };
  corners = frameOf(clip);
  floating = null;
}

function floatTo(origin: Point): void {
  if (floating) floating.clip = { ...floating.clip, origin };
}

function isSelected({ u, v }: Cell): boolean {
  const [first, last] = corners ? ordered(corners) : [];
  return Boolean(first && last && u >= first.u && u <= last.u && v >= first.v && v <= last.v);
}

function stretch(cell: Cell): void {
  if (stretching && corners) corners = [corners[0], cell];
}

function begin(cell: Cell): void {
  corners = [cell, cell];
  held = null;
  stretching = true;
  player.act("pause");
}

export const select: Tool = {
  cursor: "cell",
  press: (cell) =>
    inOrder(async () => {
      if (!corners || !isSelected(cell)) return begin(cell);
      const clip = await lift(corners);
      floating = { clip, lifted: clip };
      grip = cell;
    }),
  drag: (cell) =>
    inOrder(() => {
      if (!floating?.lifted || !grip) return stretch(cell);
      const { axis } = stage.camera;
      const { origin } = floating.lifted;
      const { u, v } = onPlane(origin, axis);
      floatTo(inSpace({ u: u + cell.u - grip.u, v: v + cell.v - grip.v }, { axis, depth: origin[axis] }));
    }),
  release: (keep) =>
    inOrder(async () => {
      // A plain click clears the selection.
      if (stretching && (!keep || corners?.[0] === corners?.[1])) corners = null;
      stretching = false;
      if (keep && floating && floating.clip !== floating.lifted)
        await putDown(floating.clip, floating.lifted);
      floating = null;
    }),
  hover: (cell) => stretching && inOrder(() => stretch(cell)),
  tap: (cell) =>
    inOrder(() => {
      if (stretching) stretching = false;
      else begin(cell);
    }),
};

const hoverPaste = (cell: Cell) => inOrder(() => floatTo(inSpace(cell, stage.camera)));

export const pasting: Tool = {
  cursor: "copy",
  press: hoverPaste,
  drag: hoverPaste,
  hover: hoverPaste,
  release: (keep) => keep && place(),
};

export function place(): void {
  inOrder(async () => {
    if (!floating) return;
    await putDown(floating.clip);
    hand.tool = select;
  });
}

export function startPaste(cells: Int32Array): void {
  const origin = inSpace(hand.cursor ?? stage.middle, stage.camera);
  floating = { clip: { ...centred({ origin, cells }, stage.camera.axis), origin } };
  hand.tool = pasting;
  stage.repaint();
}

export function deselect(): void {
  corners = floating = held = null;
  stretching = false;
  if (hand.tool === pasting) hand.tool = select;
  hand.hideCursor();
}

async function selectEverything(): Promise<void> {
  await player.call("pause");
  const { bounds } = status();
  deselect();
  hand.take(select);
  corners = bounds && [onPlane(bounds.min, stage.camera.axis), onPlane(bounds.max, stage.camera.axis)];
}

export const selectAll = () => inOrder(selectEverything);

export function turn(how: Turn): void {
  const apply = (clip: Clip) => turned(clip, how, stage.camera.axis, status().rule.grid === "hexagonal");
  inOrder(async () => {
    if (floating && isPasting()) floating.clip = apply(floating.clip);
    else if (corners && hasSelection()) {
      const clip = await lift(corners);
      await putDown(apply(clip), clip);
    }
  });
}

/** The selected cells as RLE. Cutting erases exactly the cells that were copied. */
export async function takeSelection(cut: boolean): Promise<string | null> {
  await steps;
  if (!corners || !hasSelection()) return null;
  const clip = await lift(corners);
  const text = await player.call("toRle", clip);
  if (cut) await player.call("place", { ...clip, cells: new Int32Array() }, clip);
  return text;
}

export function eraseSelection(): void {
  inOrder(() => corners && hasSelection() && player.call("erase", selectedBox(corners)));
}

export function fillSelection(): void {
  inOrder(() => corners && player.call("fill", soupIn(selectedBox(corners), status().rule.grid)));
}

function preview({ context, lattice, theme }: Surface, { origin, cells }: Clip): void {
  const [across, down] = slotsOf(stage.camera.axis);
  const [x, y] = lattice.centre(onPlane(origin, stage.camera.axis));
  const [pitch, rowPitch] = [lattice.pitch / 2 ** lattice.scale, lattice.rowPitch / 2 ** lattice.scale];
  const size = Math.max(1, pitch * 0.72);
  const stride = 4 * Math.ceil(cells.length / 4 / MOST_PREVIEWED);
  context.fillStyle = css(mix(theme.background, theme.accent, 0.75));
  for (let i = 0; i < cells.length; i += stride) {
    const [u, v] = [cells[i + across] as number, cells[i + down] as number];
    context.fillRect(x + (u - v * lattice.shear) * pitch - size / 2, y + v * rowPitch - size / 2, size, size);
  }
}

stage.overlays.push((surface) => {
  // Corners mean nothing on another grid or axis.
  const current = `${status().rule.grid} ${stage.camera.axis}`;
  if (plane && plane !== current) deselect();
  plane = current;
  if (hand.tool !== select && hand.tool !== pasting) corners = floating = null;
  const frame = floating ? frameOf(floating.clip) : corners && ordered(corners);
  if (!frame) return;
  const path = regionPath(surface.lattice, ...frame);
  const [r, g, b] = surface.theme.accent;
  surface.context.fillStyle = css([r, g, b, 28]);
  surface.context.fill(path);
  strokeAccent(surface, path, 1.5, true);
  if (floating) preview(surface, floating.clip);
});
