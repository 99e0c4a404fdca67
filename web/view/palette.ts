/** The colour and shape of each state. States that matter differ in shape, not only in colour. */
import type { RuleInfo, StateInfo } from "../../wasm/types.ts";

export type Rgba = readonly [number, number, number, number];
export type Shape = "tile" | "diamond" | "cross" | "dot" | "ring";

export interface Look {
  colour: Rgba;
  shape: Shape;
}

export interface Theme {
  background: Rgba;
  cell: Rgba;
  grid: Rgba;
  accent: Rgba;
}

const rgb = (hex: number): Rgba => [hex >> 16, (hex >> 8) & 255, hex & 255, 255];

/** Okabe and Ito's palette, which people with any common colour blindness can tell apart. */
const RED = rgb(0xd55e00);
const BLUE = rgb(0x0072b2);
const GREEN = rgb(0x009e73);
const ORANGE = rgb(0xe69f00);
const PINK = rgb(0xcc79a7);
const SKY = rgb(0x56b4e9);
const YELLOW = rgb(0xe6d72a);
const COLOURS = [RED, BLUE, GREEN, ORANGE, PINK, SKY, YELLOW];

export function mix(from: Rgba, to: Rgba, amount: number): Rgba {
  const channel = (i: 0 | 1 | 2 | 3) => Math.round(from[i] + (to[i] - from[i]) * amount);
  return [channel(0), channel(1), channel(2), channel(3)];
}

export const css = ([r, g, b, a]: Rgba) => `rgb(${r} ${g} ${b} / ${a / 255})`;

/** As one little-endian pixel of an `ImageData`. */
export const packed = ([r, g, b, a]: Rgba) => ((a << 24) | (b << 16) | (g << 8) | r) >>> 0;

export function looksOf(rule: RuleInfo, theme: Theme): Look[] {
  const faded = (colour: Rgba, amount: number) => mix(theme.background, colour, amount);
  const look = ({ kind, colour }: StateInfo, state: number): Look => {
    const own = COLOURS[colour - 1] ?? theme.cell;
    const age = (state - 2) / Math.max(1, rule.states.length - 3);
    const looks: Record<StateInfo["kind"], Look> = {
      empty: { colour: theme.grid, shape: "tile" },
      alive: { colour: own, shape: "tile" },
      zombie: { colour: rule.colours ? own : GREEN, shape: "diamond" },
      corpse: { colour: faded(theme.cell, 0.32), shape: "cross" },
      dying: { colour: faded(mix(ORANGE, BLUE, age), 0.9 - 0.45 * age), shape: "tile" },
      trail: { colour: faded(SKY, 0.35), shape: "tile" },
      "marked alive": { colour: ORANGE, shape: "tile" },
      "marked dead": { colour: RED, shape: "ring" },
      original: { colour: GREEN, shape: "tile" },
      wall: { colour: faded(theme.cell, 0.55), shape: "cross" },
    };
    return looks[kind];
  };
  return rule.states.map(look);
}

/** Live cells of the slices just before and just after the one in view. */
export function ghostLooks(theme: Theme): [Look, Look] {
  return [
    { colour: mix(theme.background, theme.cell, 0.26), shape: "dot" },
    { colour: mix(theme.background, theme.accent, 0.45), shape: "ring" },
  ];
}

/** Reads the theme from where the style sheet puts it, in whatever colour syntax the author used. */
export function readTheme(element: Element): Theme {
  const style = getComputedStyle(element);
  const context = scratchContext(1, 1);
  const resolve = (colour: string): Rgba => {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    const [r = 0, g = 0, b = 0, a = 0] = context.getImageData(0, 0, 1, 1).data;
    return [r, g, b, a];
  };
  return {
    background: resolve(style.backgroundColor),
    cell: resolve(style.color),
    grid: resolve(style.columnRuleColor),
    accent: resolve(style.caretColor),
  };
}

export function scratchContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}
