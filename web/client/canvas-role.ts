/** An interactive canvas takes the focus and the keys. Any other is a picture, which the Tab key skips. */
export function setCanvasRole(canvas: HTMLCanvasElement, isInteractive: boolean): void {
  canvas.setAttribute("role", isInteractive ? "application" : "img");
  if (isInteractive) canvas.tabIndex = 0;
  else canvas.removeAttribute("tabindex");
}
