/**
 * A build step that draws the lesson's examples as SVG figures for printing. A canvas is painted only once it is on
 * screen, and a browser prints without waiting for a script, so the figures are part of the page's HTML.
 */
import { Universe } from "../../wasm/api/universe.ts";
import { ROW_HEIGHTS } from "../geometry/lattice.ts";
import { lessonText } from "../messages/index.ts";
import { svgOfTiles } from "../paint/figure.ts";

/** Draws one plane of a text grid. Hexagonal rows are already spaced and indented by half cells. */
function planeOf(rows: string[], mark: string | undefined): string {
  const isHexagon = rows.some((row) => row.includes(" "));
  const [across, down] = isHexagon ? [0.5, ROW_HEIGHTS.hexagonal] : [1, 1];
  const tiles = rows.flatMap((row, y) =>
    [...row].map((character, x) => ({
      x: x * across,
      y: y * down,
      character,
      isMarked: mark === `${x},${y}`,
    })),
  );
  return svgOfTiles(tiles, isHexagon ? "hexagon" : "square");
}

function boardOf(text: string, mark: string | undefined): string {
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
  const mark = attribute("mark");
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
