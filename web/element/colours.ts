/**
 * Passes a script's colours to the canvas through CSS, so that the host page's custom properties can override them.
 */
import { opposite } from "../paint/contrast.ts";
import { css, resolveColour } from "../paint/palette.ts";

const blackOrWhite = (against: string) => css(opposite(resolveColour(against)));

export function setColours(
  canvas: HTMLCanvasElement,
  states: number,
  scripted: Record<string, string>,
): void {
  const colourOf = (what: string | number) =>
    CSS.supports("color", `${scripted[what]}`) ? scripted[what] : undefined;
  const [alive, ground] = [colourOf(1) ?? colourOf("alive"), colourOf("background")];
  const given = alive ?? ground;
  canvas.classList.toggle("scripted", Boolean(given));
  canvas.style.setProperty("--_scripted-cell", given ? (alive ?? blackOrWhite(given)) : null);
  canvas.style.setProperty("--_scripted-ground", given ? (ground ?? blackOrWhite(given)) : null);
  // A canvas has no text, so its list of text shadows is free to carry a colour for each state. See `readTheme`.
  canvas.style.textShadow = Array.from({ length: states }, (_, state) => {
    const own = colourOf(state);
    return `1px 0 var(--life-state-${state}, ${own && state === 1 ? "currentcolor" : (own ?? "1px")})`;
  }).join();
  for (const transition of canvas.getAnimations()) transition.finish();
}
