/** A picture of the cells, for documents and slides: one path for each state. */
import { fail } from "../bindings/errors.ts";
import type { Grid, StateInfo } from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import type { EngineBoard } from "./engine-board.ts";

/** Okabe and Ito's palette, which people with any common colour blindness can tell apart. */
export const PALETTE = [0xd55e00, 0x0072b2, 0x009e73, 0xe69f00, 0xcc79a7, 0x56b4e9, 0xe6d72a] as const;
const [PAPER, INK, GREY] = [0xfbfaf7, 0x1e2a38, 0xb4b7ba];
const MOST_CELLS = 200_000;
const LONGEST_SIDE = 1n << 20n;
const LONGEST_PICTURE_PIXELS = 2000;

/** The width of a column, the height of a row, each row's lean to the left, and a cell's outline from its middle. */
type Layout = [across: number, down: number, lean: number, outline: string, outlineWhereOdd?: string];
const SQUARES: Layout = [10, 10, 0, "m-4.5-4.5h9v9h-9z"];
const LAYOUTS: Record<Grid, Layout> = {
  square: SQUARES,
  "3d": SQUARES,
  hexagonal: [10, 8.66, 5, "m0-5.2l4.5 2.6v5.2l-4.5 2.6-4.5-2.6v-5.2z"],
  triangular: [7, 12.12, 0, "m-6.2-5.6h12.4l-6.2 10.8z", "m-6.2 5.6h12.4l-6.2-10.8z"],
};

function colourOf({ rgb, colour, kind, alive }: StateInfo, state: number): number {
  const own = rgb ?? PALETTE[colour - 1];
  if (own !== undefined || kind === "alive") return own ?? INK;
  if (kind === "zombie") return PALETTE[2];
  return alive || kind === "numbered" ? (PALETTE[state % PALETTE.length] as number) : GREY;
}

const hex = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;

/** Draws a board. In 3D the slices stand side by side, in order of z. */
export function svgOf(board: Pick<EngineBoard, "rule" | "about" | "bounds" | "cellsIn">): string {
  const { rule, bounds, about } = board;
  const side = (axis: "x" | "y" | "z") => (bounds ? bounds.max[axis] - bounds.min[axis] + 1n : 1n);
  const fits = side("x") * side("z") <= LONGEST_SIDE && side("y") <= LONGEST_SIDE;
  const { cells = [], complete = fits } = (fits && bounds && board.cellsIn(bounds, MOST_CELLS)) || {};
  if (!complete) fail("CANNOT_SAVE", apiText.tooLargeForSvg);
  const [across, down, lean, even, odd = even] = LAYOUTS[rule.grid];
  const parity = bounds ? Number((bounds.min.x + bounds.min.y) & 1n) : 0;
  const slice = Number(side("x")) + 2;
  const paths: string[] = [];
  let [left, right, bottom] = [cells.length ? Number.POSITIVE_INFINITY : 0, Number.NEGATIVE_INFINITY, 0];
  for (let i = 0; i < cells.length; i += 4) {
    const [u = 0, v = 0, z = 0, state = 0] = cells.slice(i, i + 4);
    const [x, y] = [across * (u + z * slice) - lean * v, Math.round(10 * down * v) / 10];
    [left, right, bottom] = [Math.min(left, x), Math.max(right, x), Math.max(bottom, y)];
    paths[state] = `${paths[state] ?? ""}M${x} ${y}${(u + v + parity) % 2 ? odd : even}`;
  }
  const [width, height] = [Math.max(left, right) - left + 30, Math.ceil(bottom) + 30];
  const scale = Math.min(1, LONGEST_PICTURE_PIXELS / Math.max(width, height));
  const size = (factor: number) =>
    `width="${Math.ceil(width * factor)}" height="${Math.ceil(height * factor)}"`;
  // A rule's own colours were chosen for Golly's dark background.
  const paper = rule.states[1]?.rgb === null ? PAPER : (rule.states[0]?.rgb ?? 0x303030);
  const title = (about.name || rule.text).replace(/[&<>]|[\p{Cc}\ufffe\uffff]/gu, (sign) =>
    "&<>".includes(sign) ? `&#${sign.charCodeAt(0)};` : " ",
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${size(scale)} viewBox="${left - 15} -15 ${width} ${height}">`,
    `<title>${title}</title><rect x="${left - 15}" y="-15" ${size(1)} fill="${hex(paper)}"/>`,
    ...paths.flatMap(
      (path, state) => `<path fill="${hex(colourOf(rule.states[state] as StateInfo, state))}" d="${path}"/>`,
    ),
    "</svg>\n",
  ].join("\n");
}
