/** Where a script's labels go, and which of them are shown at a zoom. */
import type { Label } from "../../wasm/script/script.ts";
import type { Lattice } from "../geometry/lattice.ts";
import type { Scripted } from "../worker/protocol.ts";

/**
 * A label shrinks with the cells, down to the smallest font. It is hidden once the view is this many times further
 * out than the zoom that it was written for.
 */
const MOST_ZOOM_OUT = 6;
const SMALLEST_FONT = 11;
/** These are multiples of the font size. The width is an average, which is near enough to detect overlaps. */
export const [LETTER_WIDTH, LINE_HEIGHT] = [0.6, 1.2];
/** The largest share of a pattern that labels may cover, when they are larger than their author made them. */
const MOST_COVERED = 0.2;

interface Rectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A label on the screen. Its lengths are in CSS pixels, and `x` and `y` are the middle of the text. */
export interface PlacedLabel extends Pick<Label, "text" | "colour"> {
  x: number;
  y: number;
  size: number;
  /** This is 0 for a label that is hidden at this zoom. */
  opacity: number;
}

function opacityAt({ alpha, shown }: Label, now: number): number {
  if (!shown) return alpha;
  const [from, to, fade] = shown;
  const inside = Math.min(now - from, to - now);
  return inside < 0 ? 0 : alpha * Math.min(1, (inside + 1) / (Math.max(0, fade) + 1));
}

function rectangleOf({ x, y, size, text }: PlacedLabel): Rectangle {
  const lines = text.split("\n");
  const across = (Math.max(...lines.map((line) => line.length)) * LETTER_WIDTH * size) / 2;
  const down = (lines.length * LINE_HEIGHT * size) / 2;
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

const sharedArea = (a: Rectangle, b: Rectangle) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

function rectangleAround(points: number[][]): Rectangle {
  const [xs, ys] = [0, 1].map((i) => points.map((point) => point[i] as number)) as [number[], number[]];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** Of the labels that were enlarged to stay legible, hides all if they crowd the pattern, or else those that collide. */
function thinOut(enlarged: PlacedLabel[], pattern: Rectangle): void {
  const rectangles = enlarged.map(rectangleOf);
  const covered = rectangles.reduce((sum, rectangle) => sum + sharedArea(rectangle, pattern), 0);
  const isCrowded = covered > MOST_COVERED * sharedArea(pattern, pattern);
  const kept: Rectangle[] = [];
  enlarged.forEach((label, i) => {
    const rectangle = rectangles[i] as Rectangle;
    if (isCrowded || kept.some((other) => sharedArea(other, rectangle))) label.opacity = 0;
    else kept.push(rectangle);
  });
}

/** Places on the screen the labels that a script shows at a generation. */
export function placeLabels(
  { script, origin }: Scripted,
  generation: bigint,
  lattice: Lattice,
): PlacedLabel[] {
  const { ratio } = lattice.screen;
  const [across, down] = lattice.perCell;
  const now = Number(generation - origin.generation);
  const onScreen = (x: number, y: number): [number, number] => {
    const [u, v] = [Math.floor(x), Math.floor(y)];
    const [left, top] = lattice.centre({ u: origin.x + BigInt(u), v: origin.y + BigInt(v) });
    return [(left + (x - u - (y - v) * lattice.shear) * across) / ratio, (top + (y - v) * down) / ratio];
  };
  const [trackX = 0, trackY = 0] = script.track?.map((speed) => speed * now) ?? [];
  const [placed, enlarged]: [PlacedLabel[], PlacedLabel[]] = [[], []];
  for (const label of script.labels) {
    const [dx = 0, dy = 0] = label.drift?.map((speed) => speed * (now - (label.shown?.[0] ?? 0))) ?? [];
    const cell = label.fixed ? [label.x + dx, label.y + dy] : [label.x + dx + trackX, label.y + dy + trackY];
    const opacity = opacityAt(label, now);
    if (!(opacity > 0) || !cell.every(Number.isFinite)) continue;
    const [x, y] = onScreen(...(cell as [number, number]));
    const scale = across / ratio / label.pitch;
    const size = label.size * Math.min(2, scale);
    const isSeen = scale * MOST_ZOOM_OUT >= 1 && lattice.camera.axis === "z";
    const { text, colour } = label;
    const shown = { text, colour, x, y, size: Math.max(SMALLEST_FONT, size), opacity: isSeen ? opacity : 0 };
    placed.push(shown);
    if (isSeen && scale < 1 && size < SMALLEST_FONT) enlarged.push(shown);
  }
  const [left, top] = [Number(origin.left - origin.x) + trackX, Number(origin.top - origin.y) + trackY];
  const [right, bottom] = [left + Number(origin.width), top + Number(origin.height)];
  if (enlarged.length && Number.isFinite(right + bottom)) {
    // Pastes may have built the pattern outside its own box, and then the labels tell where it is.
    const built = script.pastes.length ? placed.map(({ x, y }) => [x, y]) : [];
    thinOut(
      enlarged,
      rectangleAround([onScreen(left - 0.5, top - 0.5), onScreen(right - 0.5, bottom - 0.5), ...built]),
    );
  }
  return placed;
}
