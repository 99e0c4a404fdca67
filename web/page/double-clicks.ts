/**
 * Drops the second click of a double click if the first one put something else under the pointer: Cut where Place was,
 * for example, or the board where a dialog was.
 */

/** Touches and presses on the board carry no click count, so a second one is recognised by its time and place. */
const SAME_GESTURE = { milliseconds: 350, pixels: 8 };

const buttonOf = (event: Event) => (event.target as Element).closest?.("button, a") ?? null;

export function dropStraySecondClicks(): void {
  let first: { button: Element | null; x: number; y: number; time: number } | null = null;
  let isStrayPress = false;

  function onPress(event: PointerEvent): void {
    const button = buttonOf(event);
    isStrayPress =
      first?.button != null &&
      button !== first.button &&
      (event.pointerType === "touch" || !button) &&
      event.timeStamp - first.time < SAME_GESTURE.milliseconds &&
      Math.hypot(event.x - first.x, event.y - first.y) < SAME_GESTURE.pixels;
    if (isStrayPress) event.stopPropagation();
  }

  function onClick(event: MouseEvent): void {
    const { detail, x, y, timeStamp } = event;
    const button = buttonOf(event);
    if (!detail) return;
    if (button && (isStrayPress || (detail > 1 && button !== first?.button))) {
      event.preventDefault();
      event.stopPropagation();
    } else first = { button, x, y, time: timeStamp };
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("click", onClick, { capture: true });
}
