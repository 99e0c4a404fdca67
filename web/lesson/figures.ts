/**
 * A build step that draws the lesson's examples as SVG figures for printing. A canvas is painted only once it is on
 * screen, and a browser prints without waiting for a script, so the figures are part of the page's HTML.
 */
import { PALETTE } from "../../wasm/api/svg.ts";
import { Universe } from "../../wasm/api/universe.ts";
import { ROW_HEIGHTS } from "../geometry/lattice.ts";
import { lessonText } from "../messages/index.ts";
import { css, rgb } from "../paint/palette.ts";

const CELL = 16;
const INK = "#1e2a38";
const COLOURS = [INK, ...PALETTE.map((hex) => css(rgb(hex)))];

function cellOf(character: string, isHexagon: boolean): string {
  const tile = (fill: string) =>
    isHexagon
      ? `<path d="M0,-8.4l7.3,4.2v8.4L0,8.4l-7.3,-4.2v-8.4z" fill="${fill}"/>`
      : `<rect x="-7.5" y="-7.5" width="15" height="15" rx="2" fill="${fill}"/>`;
  const ground = tile("#efeeea");
  if (character === "+")
    return `${ground}<path d="M-3,-3l6,6m0,-6l-6,6" stroke="#7b8490" stroke-width="1.5"/>`;
  if (character === "Z") return `${ground}<path d="M0,-7l7,7l-7,7l-7,-7z" fill="${INK}"/>`;
  return character === "." ? ground : tile(COLOURS[Number(character) || 0] ?? INK);
}

/** Draws one plane of a text grid. Hexagonal rows are already spaced and indented by half cells. */
function planeOf(rows: string[], mark: number[] | undefined): string {
  const isHexagon = rows.some((row) => row.includes(" "));
  const [across, down] = isHexagon ? [CELL / 2, CELL * ROW_HEIGHTS.hexagonal] : [CELL, CELL];
  const cells = rows.flatMap((row, y) =>
    [...row].flatMap((character, x) =>
      character === " "
        ? []
        : `<g transform="translate(${x * across} ${y * down})">${cellOf(character, isHexagon)}</g>`,
    ),
  );
  const [x = 0, y = 0] = mark ?? [];
  const ring = mark
    ? `<rect x="${x * CELL - 9}" y="${y * CELL - 9}" width="18" height="18" rx="3" fill="none" stroke="#08705f" stroke-width="3"/>`
    : "";
  const width = (Math.max(...rows.map(({ length }) => length)) - 1) * across + 20;
  const height = (rows.length - 1) * down + 20;
  return `<svg viewBox="-10 -10 ${width} ${height}" width="${width}" height="${height}">${cells.join("")}${ring}</svg>`;
}

function boardOf(text: string, mark: number[] | undefined): string {
  const [title = "", ...lines] = text.trimEnd().split("\n");
  const planes = lines
    .filter((line) => line && !line.startsWith("Rule:"))
    .join("\n")
    .split(/^z = .*\n/m)
    .filter(Boolean);
  const generation = Number(/\d+/.exec(title));
  return `<figure><div>${planes.map((plane) => planeOf(plane.trimEnd().split("\n"), mark)).join("")}</div><figcaption data-generation="${generation}">${lessonText.generation(generation).en}</figcaption></figure>`;
}

/** Draws an example's start, and the generations in its `data-print`, as the engine runs them. */
async function figuresOf(attributes: string, pattern: string): Promise<string> {
  const attribute = (name: string) => new RegExp(` ${name}="(.*?)"`).exec(attributes)?.[1];
  const mark = attribute("mark")?.split(",").map(Number);
  const universe = await Universe.open(pattern, { rule: attribute("rule") });
  const boards = ["0", ...(attribute("data-print") ?? "1").split(" ").filter(Boolean)].map((generation) => {
    universe.advance(BigInt(generation) - universe.generation);
    return boardOf(universe.save("text"), mark);
  });
  universe.dispose();
  return `<div class="printed">${boards.join("")}</div>`;
}

/** Adds figures after each example in the lesson's HTML. */
export async function withFigures(html: string): Promise<string> {
  const parts = html.split(/(?<=<\/game-of-life>)/).map(async (part) => {
    const [example, attributes = "", pattern = ""] = /<game-of-life([^>]*)>([^<]*)/.exec(part) ?? [];
    return example ? part + (await figuresOf(attributes, pattern)) : part;
  });
  return (await Promise.all(parts)).join("");
}
