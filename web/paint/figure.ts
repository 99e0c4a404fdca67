/** Small boards as SVG, for paper and for the kata's tests. The page's custom properties colour them, if it has any. */
import { PALETTE } from "../../wasm/api/svg.ts";
import { css, rgb } from "./palette.ts";

/** One cell. Its middle is at (x, y), in units of the distance between two neighbours. */
export interface Tile {
  x: number;
  y: number;
  /** The character that stands for the cell's state in a text grid. */
  character: string;
  isMarked?: boolean;
  /** A number to write on the tile. */
  label?: number;
}

export const TILE_PIXELS = 16;
const OUTLINES = {
  square: "m-7.5-7.5h15v15h-15z",
  hexagon: "m0-8.6l7.4 4.3v8.6l-7.4 4.3-7.4-4.3v-8.6z",
  /** For hexagons that stand in columns. */
  flatHexagon: "m-8.6 0l4.3 7.4h8.6l4.3-7.4-4.3-7.4h-8.6z",
};
const [DIAMOND, CROSS] = ["m0-8l8 8-8 8-8-8z", "m-3.5-3.5l7 7m0-7l-7 7"];
const MARGIN = 10;
const COLOURS = ["var(--_cell,#1e2a38)", ...PALETTE.map((hex) => css(rgb(hex)))];

export type TileShape = keyof typeof OUTLINES;

const pixels = (along: number) => Math.round(along * TILE_PIXELS * 10) / 10;

export function svgOfTiles(tiles: Tile[], shape: TileShape): string {
  const path = (chosen: Tile[], outline: string, style: string) =>
    chosen.length > 0
      ? `<path style="${style}" d="${chosen.map(({ x, y }) => `M${pixels(x)} ${pixels(y)}${outline}`).join("")}"/>`
      : "";
  const all = (characters: string) => tiles.filter(({ character }) => characters.includes(character));
  const outline = OUTLINES[shape];
  const marked = tiles.filter(({ isMarked }) => isMarked);
  const parts = [
    path(all(".+ZABCDEFG"), outline, "fill:var(--_empty,#efeeea)"),
    path(all("+"), CROSS, "stroke:#7b8490;stroke-width:1.5"),
    ...COLOURS.flatMap((colour, number) => [
      path(all("*1234567".charAt(number)), outline, `fill:${colour}`),
      path(all("ZABCDEFG".charAt(number)), DIAMOND, `fill:${colour}`),
    ]),
    path(marked, outline, "fill:none;stroke:var(--_mark,#08705f);stroke-width:3;stroke-linejoin:round"),
    ...tiles.map(({ x, y, label }) =>
      label === undefined ? "" : `<text x="${pixels(x)}" y="${pixels(y)}">${label}</text>`,
    ),
  ];
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const sorted = Float64Array.from(tiles, (tile) => pixels(tile[axis])).sort();
    const [least = 0, most = 0] = [sorted[0], sorted.at(-1)];
    return [least - MARGIN, Math.ceil(most - least) + 2 * MARGIN];
  }) as [[number, number], [number, number]];
  return `<svg viewBox="${left} ${top} ${width} ${height}" width="${width}" height="${height}">${parts.join("")}</svg>`;
}
