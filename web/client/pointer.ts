/** Handles the mouse, a pen and fingers on the canvas. One pointer uses the tool or pans, and two pinch to zoom. */
import type { BoardCanvas } from "./board-canvas.ts";
import type { Tool, Toolbox } from "./toolbox.ts";

interface Position {
  x: number;
  y: number;
}

const [MAIN_BUTTON, SECONDARY_BUTTON] = [0, 2];
const WHEEL_PIXELS_PER_DOUBLING = 240;

export function listenToPointer(
  boardCanvas: BoardCanvas,
  toolbox: Toolbox,
  allowed: { pointer(): boolean; wheel(): boolean },
): void {
  const { canvas, viewer } = boardCanvas;
  const pointers = new Map<number, Position>();
  let activeTool: Tool | null = null;

  const locate = ({ clientX, clientY }: MouseEvent): Position => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const { screen } = viewer.lattice;
    return { x: ((clientX - left) * screen.width) / width, y: ((clientY - top) * screen.height) / height };
  };
  const cellAt = ({ x, y }: Position) => viewer.lattice.cellAt(x, y);
  const zoomAt = ({ x, y }: Position, doublings: number) => {
    const { width, height } = viewer.lattice.screen;
    viewer.zoom(doublings, x - width / 2, y - height / 2);
  };
  const releaseTool = (keep: boolean) => {
    activeTool?.release?.(keep);
    activeTool = null;
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!allowed.pointer() || event.button === SECONDARY_BUTTON) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    if (toolbox.cursor) toolbox.hideCursor();
    if (pointers.size > 1) return releaseTool(false);
    activeTool = event.button === MAIN_BUTTON && toolbox.canReachCells() ? toolbox.tool : null;
    if (activeTool && (viewer.following || viewer.autoCamera)) viewer.follow(false);
    activeTool?.press(cellAt(locate(event)));
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = locate(event);
    if (!from) return toolbox.tool?.hover?.(cellAt(to));
    pointers.set(event.pointerId, to);
    if (activeTool) {
      for (const step of [...(event.getCoalescedEvents?.() ?? []), event])
        activeTool.drag?.(cellAt(locate(step)));
      return;
    }
    const other = [...pointers.values()].find((position) => position !== to);
    if (!other) return viewer.pan(from.x - to.x, from.y - to.y);
    const spread = ({ x, y }: Position) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    viewer.pan((from.x - to.x) / 2, (from.y - to.y) / 2);
    zoomAt({ x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 }, Math.log2(spread(to) / spread(from)));
  });

  canvas.addEventListener("pointerleave", () => toolbox.tool?.leave?.());

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId)) releaseTool(true);
    });
  }

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!allowed.wheel()) return;
      event.preventDefault();
      // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 32 : event.ctrlKey ? 4 : 1);
      zoomAt(locate(event), Math.max(-1, Math.min(1, -pixels / WHEEL_PIXELS_PER_DOUBLING)));
    },
    { passive: false },
  );
}
