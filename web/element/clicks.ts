/**
 * Tells a click on a cell from a drag. A click, or a touch that scrolls the page, may also pan by a few pixels. That
 * must not end the automatic camera, so the camera is handed back to it afterwards.
 */
import type { BoardCanvas } from "../client/board-canvas.ts";
import { isDrag } from "../client/pointer.ts";
import type { Cell } from "../geometry/lattice.ts";
import type { AutoCamera } from "../worker/protocol.ts";

type Press = { event: PointerEvent; cell: Cell; autoCamera: AutoCamera | null; dragged: boolean };

export function listenToClicks({ canvas, viewer }: BoardCanvas, onClick: (cell: Cell) => void): void {
  let press: Press | null = null;
  const restoreAutoCamera = () => {
    if (!press?.autoCamera || !viewer.isMovedByUser) return;
    Object.assign(viewer, { autoCamera: press.autoCamera, placed: false }).refresh();
  };
  canvas.addEventListener("pointerdown", (event) => {
    const { lattice, autoCamera } = viewer;
    const pixels = lattice.screen.width / canvas.clientWidth;
    const cell = lattice.cellAt(event.offsetX * pixels, event.offsetY * pixels);
    press =
      event.isPrimary && !event.button && viewer.ready ? { event, cell, autoCamera, dragged: false } : null;
  });
  canvas.addEventListener("pointermove", (event) => {
    if (press) press.dragged ||= isDrag(press.event, event);
  });
  canvas.addEventListener("pointerup", () => {
    if (press && !press.dragged) {
      restoreAutoCamera();
      onClick(press.cell);
    }
    press = null;
  });
  // The browser cancels a touch when it starts to scroll the page with it.
  canvas.addEventListener("pointercancel", () => {
    restoreAutoCamera();
    press = null;
  });
}
