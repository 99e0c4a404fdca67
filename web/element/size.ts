/** Tells the style sheet's `.sizer` the two things that CSS cannot find out. */

/** Flex rows and tables share out width by length of content, so a paragraph would leave next to none. */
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
  // The board changes size whenever the bar does. Resizing from inside an observer would be an error.
  const resizes = new ResizeObserver(() => requestAnimationFrame(measure));
  resizes.observe(part("board") as HTMLElement);
  signal.addEventListener("abort", () => resizes.disconnect());
}
