/**
 * Tells `.sizer` in element.css what CSS cannot measure: the height of the bar, and whether text competes for width.
 */

/** Flex rows and tables share out their width by length of content, so a paragraph would squeeze the element flat. */
function competesWithText(host: Element): boolean {
  const around = host.parentElement ? getComputedStyle(host.parentElement).display : "";
  return around === "table-cell" || (around.endsWith("flex") && getComputedStyle(host).flexBasis === "auto");
}

export function watchSize(root: ShadowRoot, signal: AbortSignal): void {
  const part = (name: string) => root.querySelector<HTMLElement>(`.${name}`);
  const measure = () => {
    part("sizer")?.style.setProperty("--_bar", `${part("bar")?.offsetHeight ?? 0}px`);
    part("sizer")?.classList.toggle("competing", competesWithText(root.host));
  };
  // The board is observed because it changes size whenever the bar does. The measuring waits for the next frame, as
  // resizing from inside the observer would raise an error.
  const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
  resizes.observe(part("board") as HTMLElement);
  signal.addEventListener("abort", () => resizes.disconnect());
}
