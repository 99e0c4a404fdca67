/** Contrast as the Web Content Accessibility Guidelines (WCAG) define it. Alpha is ignored. */
import type { Rgba } from "./palette.ts";

/** The least ratio that WCAG's level AA allows between text and its background. */
export const TEXT_CONTRAST = 4.5;

function relativeLuminance([r, g, b]: Rgba): number {
  const linear = (value: number) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(r / 255) + 0.7152 * linear(g / 255) + 0.0722 * linear(b / 255);
}

/** The contrast ratio, from 1 for equal colours to 21 for black and white. */
export function contrast(a: Rgba, b: Rgba): number {
  const ratio = (relativeLuminance(a) + 0.05) / (relativeLuminance(b) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** Whichever of a dark and a light colour stands out more against `colour`. */
export const opposite = (colour: Rgba, dark: Rgba = [0, 0, 0, 255], light: Rgba = [255, 255, 255, 255]) =>
  contrast(dark, colour) > contrast(light, colour) ? dark : light;
