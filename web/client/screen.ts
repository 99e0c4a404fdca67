/** Watches the size and the visibility of a board's canvas. */
import type { BoardCanvas } from "./board-canvas.ts";

/** Tells a canvas's viewer its size in device pixels and whether anyone can see it, until `signal` aborts. */
export function watchScreen(boardCanvas: BoardCanvas, signal: AbortSignal): void {
  const resizes = new ResizeObserver(([entry]) => {
    if (!entry) return;
    const ratio = devicePixelRatio;
    const [device] = entry.devicePixelContentBoxSize ?? [];
    // The size in device pixels is used where it is plausible. It is wrong when the pixel ratio is emulated.
    const pixels = (css: number, exact = 0) =>
      Math.abs(exact - css * ratio) <= 1 ? exact : Math.round(css * ratio);
    const { width, height } = entry.contentRect;
    boardCanvas.viewer.resize({
      width: pixels(width, device?.inlineSize),
      height: pixels(height, device?.blockSize),
      ratio,
    });
  });
  const exactSizes = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  resizes.observe(boardCanvas.canvas, { box: exactSizes ? "device-pixel-content-box" : "content-box" });
  const intersections = new IntersectionObserver((entries) =>
    boardCanvas.setVisible(Boolean(entries.at(-1)?.isIntersecting)),
  );
  intersections.observe(boardCanvas.canvas);
  signal.addEventListener("abort", () => {
    resizes.disconnect();
    intersections.disconnect();
    boardCanvas.release();
  });
}
