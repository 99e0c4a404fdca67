/**
 * Handles the mouse, a trackpad, a pen and fingers on the canvas. The main button or one finger uses the tool. Any
 * other button pans, as two fingers do. A wheel or a pinch zooms.
 */
import type { BoardCanvas } from "./board-canvas.ts";
import type { Tool, Toolbox } from "./toolbox.ts";

interface Position {
  x: number;
  y: number;
}

const [MAIN_BUTTON, SECONDARY_BUTTON] = [0, 2];
const WHEEL_PIXELS_PER_DOUBLING = 240;
/** A press that moves by no more than this many CSS pixels is a click. */
const CLICK_TOLERANCE = 6;
/** Wheel events that come closer together than this belong to one gesture. */
const GESTURE_GAP_MILLISECONDS = 200;
/** A mouse's wheel turns by at least `least` pixels a notch, except on a Mac, where it is a multiple of `onMac`. */
const NOTCH = { least: 40, onMac: 4.000244140625 };

/** Browsers do not say whether a wheel event comes from a trackpad, but a scroll with fingers starts gently. */
const startsLikeTrackpad = ({ deltaMode, deltaY }: WheelEvent) =>
  !deltaMode && Math.abs(deltaY) < NOTCH.least && deltaY % NOTCH.onMac !== 0;

/** Whether the pointer has moved too far across the screen since a press for that press to be a click. */
export const isDrag = (press: PointerEvent, { screenX, screenY }: PointerEvent) =>
  Math.hypot(screenX - press.screenX, screenY - press.screenY) > CLICK_TOLERANCE;

export function listenToPointer(
  boardCanvas: BoardCanvas,
  toolbox: Toolbox,
  allowed: { pointer(): boolean; wheel(): boolean },
): void {
  const { canvas, viewer } = boardCanvas;
  const pointers = new Map<number, Position>();
  let activeTool: Tool | null = null;
  /** A press with a tool that cannot reach the cells. It pans, and the user is told why only if it was a click. */
  let pressTooFar: PointerEvent | null = null;
  let wheel = { at: Number.NEGATIVE_INFINITY, pans: false };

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
    if (!allowed.pointer() || (event.button === SECONDARY_BUTTON && !toolbox.tool)) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, locate(event));
    if (toolbox.cursor) toolbox.hideCursor();
    pressTooFar = null;
    if (pointers.size > 1) return releaseTool(false);
    if (event.button !== MAIN_BUTTON) return;
    if (toolbox.isTooFar()) pressTooFar = event;
    else activeTool = toolbox.tool;
    if (activeTool && (viewer.following || viewer.autoCamera)) viewer.follow(false);
    activeTool?.press(cellAt(locate(event)));
  });

  canvas.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = locate(event);
    if (!from) return toolbox.tool?.hover?.(cellAt(to));
    pointers.set(event.pointerId, to);
    if (pressTooFar && Math.hypot(event.x - pressTooFar.x, event.y - pressTooFar.y) > CLICK_TOLERANCE)
      pressTooFar = null;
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

  // While a tool has the main button, the secondary one pans, and so opens no menu.
  canvas.addEventListener("contextmenu", (event) => toolbox.tool && event.preventDefault());
  canvas.addEventListener("pointerleave", () => toolbox.tool?.leave?.());

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (pointers.delete(event.pointerId)) releaseTool(true);
      if (pressTooFar) toolbox.canReachCells();
      pressTooFar = null;
    });
  }

  canvas.addEventListener(
    "wheel",
    (event) => {
      if (!allowed.wheel()) return;
      event.preventDefault();
      const { deltaX, deltaY, ctrlKey, timeStamp } = event;
      const goesOn = timeStamp - wheel.at < GESTURE_GAP_MILLISECONDS;
      wheel = { at: timeStamp, pans: deltaX !== 0 || (goesOn ? wheel.pans : startsLikeTrackpad(event)) };
      if (wheel.pans && !ctrlKey)
        return viewer.pan(deltaX * viewer.screen.ratio, deltaY * viewer.screen.ratio);
      // A trackpad's pinch comes as small turns of the wheel with Ctrl held.
      const pixels = deltaY * (event.deltaMode ? 32 : ctrlKey ? 4 : 1);
      zoomAt(locate(event), Math.max(-1, Math.min(1, -pixels / WHEEL_PIXELS_PER_DOUBLING)));
    },
    { passive: false },
  );
}
