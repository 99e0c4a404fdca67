/** Adapts the colours of a rule file or a script to the theme, as they may be meant for another background. */
import { contrast, opposite, TEXT_CONTRAST } from "./contrast.ts";
import { mix, type Rgba, rgb, type Theme } from "./palette.ts";

/**
 * These are contrast ratios. Cells get less than WCAG's 3 for graphics, which would make a rule's pale colours alike.
 */
const CONTRAST = { leastForCells: 1.6, sameAsBackground: 1.2, sameAsCell: 2 };
/** A colour whose channels differ by less than this is a grey. */
const GREY_SPREAD = 24;

const isGrey = ([r, g, b]: Rgba) => Math.max(r, g, b) - Math.min(r, g, b) < GREY_SPREAD;

/**
 * The opaque colour behind the cells. Where the background is transparent, the page is presumed to be dark if the
 * cells are light, and light if they are dark.
 */
export function groundOf({ background, cell }: Theme): Rgba {
  const [r, g, b] = background;
  return mix(opposite(cell, rgb(0x181818)), [r, g, b, 255], background[3] / 255);
}

/**
 * Makes a colour of text just dark or light enough to be read. A grey that is too faint becomes the cells' colour.
 */
export function legibleOn(colour: Rgba, theme: Theme): Rgba {
  const ground = groundOf(theme);
  const extreme = opposite(ground);
  const [r, g, b] = isGrey(colour) && contrast(colour, ground) < TEXT_CONTRAST ? theme.cell : colour;
  const shades = Array.from({ length: 16 }, (_, step) => mix([r, g, b, 255], extreme, step / 16));
  return shades.find((shade) => contrast(shade, ground) >= TEXT_CONTRAST) ?? extreme;
}

/**
 * Gives a function that makes any of `colours` stand out from the background, and keeps its hue. White on white, or
 * black on black, becomes the theme's colour for cells, unless another of `colours` already looks like that.
 */
export function keptVisible(colours: Rgba[], theme: Theme): (colour: Rgba) => Rgba {
  const { cell } = theme;
  const isCellColourFree = !colours.some(
    (colour) => isGrey(colour) && contrast(colour, cell) < CONTRAST.sameAsCell,
  );
  const ground = groundOf(theme);
  return (colour) => {
    if (isCellColourFree && isGrey(colour) && contrast(colour, ground) < CONTRAST.sameAsBackground)
      return cell;
    let shown = colour;
    for (let step = 1; step <= 16 && contrast(shown, ground) < CONTRAST.leastForCells; step++)
      shown = mix(colour, cell, step / 16);
    return shown;
  };
}

/** A square of RGBA pixels, with each colour changed. */
export function recoloured(icon: Uint8Array, change: (colour: Rgba) => Rgba): Uint8ClampedArray<ArrayBuffer> {
  const pixels = Uint8ClampedArray.from(icon);
  for (let i = 0; i < pixels.length; i += 4) {
    const [r = 0, g = 0, b = 0, a = 0] = icon.subarray(i, i + 4);
    if (a) pixels.set(change([r, g, b, 255]).slice(0, 3), i);
  }
  return pixels;
}
