/** Tells a click on a cell from a drag, and keeps a click or a scroll from counting as placing the camera. */
import type { BoardCanvas } from "../client/board-canvas.ts";
import type { Cell } from "../geometry/lattice.ts";
import type { AutoCamera } from "../worker/protocol.ts";

/** In CSS pixels: no hand is steadier. */
const CLICK_TOLERANCE = 6;

export function listenToClicks({ canvas, viewer }: BoardCanvas, onClick: (cell: Cell) => void): void {
  let press: { event: PointerEvent; cell: Cell; autoCamera: AutoCamera | null; dragged: boolean } | null =
    null;
  const giveCameraBack = () => {
    if (!press?.autoCamera || !viewer.placed) return;
    Object.assign(viewer, { autoCamera: press.autoCamera, placed: false }).refresh();
  };
  canvas.addEventListener("pointerdown", (event) => {
    const { lattice, autoCamera } = viewer;
    const pixels = lattice.screen.width / canvas.clientWidth;
    const cell = lattice.cellAt(event.offsetX * pixels, event.offsetY * pixels);
    press =
      event.isPrimary && !event.button && viewer.ready ? { event, cell, autoCamera, dragged: false } : null;
  });
  canvas.addEventListener("pointermove", ({ screenX, screenY }) => {
    if (press)
      press.dragged ||=
        Math.hypot(screenX - press.event.screenX, screenY - press.event.screenY) > CLICK_TOLERANCE;
  });
  canvas.addEventListener("pointerup", () => {
    if (press && !press.dragged) {
      giveCameraBack();
      onClick(press.cell);
    }
    press = null;
  });
  // The browser has taken the finger, to scroll the page.
  canvas.addEventListener("pointercancel", () => {
    giveCameraBack();
    press = null;
  });
}
