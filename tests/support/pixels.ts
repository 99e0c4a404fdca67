/** Finds cells by looking at the canvas, knowing nothing of how they were drawn. */
import type { Locator } from "@playwright/test";

export const INK = [30, 42, 56];
export const RED = [213, 94, 0];
export const BLUE = [0, 114, 178];
export const GREEN = [0, 158, 115];
export const CORPSE = [180, 183, 186];
export const ACCENT = [8, 112, 95];

/**
 * Finds the connected patches of one colour, top row first. Each has its centre and size in CSS pixels, its `area` in
 * device pixels, and the share of its bounding box that it fills.
 */
export function patches(canvas: Locator, colour = INK, tolerance = 6) {
  return canvas.evaluate(
    (element: HTMLCanvasElement, [[r, g, b], most]) => {
      const { width, height } = element;
      const { data } = element.getContext("2d").getImageData(0, 0, width, height);
      const box = element.getBoundingClientRect();
      const ratio = width / box.width;
      const take = (i: number) => {
        const at = 4 * i;
        const far = Math.max(Math.abs(data[at] - r), Math.abs(data[at + 1] - g), Math.abs(data[at + 2] - b));
        if (!data[at + 3] || far > most) return false;
        data[at + 3] = 0;
        return true;
      };
      const found = [];
      for (let start = 0; start < width * height; start++) {
        if (!take(start)) continue;
        const members = [start];
        let [left, top, right, bottom] = [width, height, 0, 0];
        for (const i of members) {
          const [x, y] = [i % width, Math.floor(i / width)];
          [left, top, right, bottom] = [
            Math.min(left, x),
            Math.min(top, y),
            Math.max(right, x + 1),
            Math.max(bottom, y + 1),
          ];
          members.push(...[i - 1, i + 1, i - width, i + width].filter(take));
        }
        found.push({
          x: box.left + (left + right) / 2 / ratio,
          y: box.top + (top + bottom) / 2 / ratio,
          width: (right - left) / ratio,
          height: (bottom - top) / ratio,
          area: members.length,
          fill: members.length / ((right - left) * (bottom - top)),
        });
      }
      return found;
    },
    [colour, tolerance] as const,
  );
}

/** Draws patches as rows of `*` and `.` joined by `/`. It needs square cells with a gap between them. */
export function picture(found: Awaited<ReturnType<typeof patches>>): string {
  if (!found.length) return "";
  const pitch = found[0].width + 1;
  const [left, top] = [Math.min(...found.map(({ x }) => x)), Math.min(...found.map(({ y }) => y))];
  const rows: string[][] = [];
  for (const { x, y } of found) {
    const row = Math.round((y - top) / pitch);
    rows[row] ??= [];
    rows[row][Math.round((x - left) / pitch)] = "*";
  }
  return Array.from(rows, (row = []) => Array.from(row, (cell) => cell ?? ".").join("")).join("/");
}
