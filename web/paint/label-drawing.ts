/** Chooses the colours of a script's labels, and draws the labels on a canvas for exported pictures. */
import { LINE_HEIGHT, type PlacedLabel } from "./labels.ts";
import type { Surface } from "./overlays.ts";
import { groundOf, legibleOn } from "./own-colours.ts";
import { css, resolveColour, type Theme } from "./palette.ts";

const CAPTION = { size: 18, margin: 8 };

/**
 * The CSS colours of text on a board: that of its outline, and a legible version of each colour that a script names.
 */
export class LabelColours {
  readonly halo: string;
  readonly #known = new Map<string | undefined, string>();

  constructor(readonly theme: Theme) {
    this.halo = css(groundOf(theme));
  }

  of(colour?: string): string {
    if (!this.#known.has(colour)) {
      const wanted = colour && CSS.supports("color", colour) ? resolveColour(colour) : this.theme.cell;
      this.#known.set(colour, css(legibleOn(wanted, this.theme)));
    }
    return this.#known.get(colour) as string;
  }
}

/** The lines of a text, broken at spaces to fit a width. */
function wrapped(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) =>
    paragraph.split(" ").reduce<string[]>((lines, word) => {
      const longer = `${lines.at(-1)} ${word}`;
      const fits = lines.length > 0 && context.measureText(longer).width <= width;
      return fits ? lines.with(-1, longer) : lines.concat(word);
    }, []),
  );
}

/** Draws the labels and the caption, which on screen are HTML over the canvas. */
export function drawLabels(
  { context, lattice }: Surface,
  labelColours: LabelColours,
  labels: PlacedLabel[],
  caption: string,
): void {
  const { width, ratio } = lattice.screen;
  const write = (lines: string[], { x, y, size, opacity, colour }: Omit<PlacedLabel, "text">) => {
    Object.assign(context, {
      fillStyle: labelColours.of(colour),
      lineWidth: size / 4,
      globalAlpha: Math.min(1, opacity),
    });
    lines.forEach((line, i) => {
      const middle = y + (i - (lines.length - 1) / 2) * LINE_HEIGHT * size;
      context.strokeText(line, x, middle);
      context.fillText(line, x, middle);
    });
  };
  context.save();
  context.scale(ratio, ratio);
  Object.assign(context, {
    textAlign: "center",
    textBaseline: "middle",
    lineJoin: "round",
    strokeStyle: labelColours.halo,
  });
  for (const label of labels) {
    context.font = `600 ${label.size}px system-ui, sans-serif`;
    write(label.text.split("\n"), label);
  }
  const { size, margin } = CAPTION;
  context.font = `${size}px system-ui, sans-serif`;
  const lines = wrapped(context, caption, width / ratio - 2 * margin);
  write(lines, {
    x: width / ratio / 2,
    y: margin + (lines.length * LINE_HEIGHT * size) / 2,
    size,
    opacity: 1,
  });
  context.restore();
}
