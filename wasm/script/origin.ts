/**
 * A script's origin: the cell and the generation that it counts from. Once a pattern has run or moved, its file no
 * longer shows them. So on first opening they are written in a comment, called the note, which every saved copy then
 * carries. The note also means that the pastes so far are in the cells already.
 *
 * The note is part of saved files, so its wording must not change. Release 1.1.0 wrote no sentence about the view: it
 * counted everything from the pattern's corner, and made no paste if the generation was above 0.
 */
import type { Box } from "../bindings/types.ts";
import { opensScript } from "./words.ts";

export interface Origin {
  /** The cell that pastes and labels call (0, 0). */
  x: bigint;
  y: bigint;
  /** The pattern's box as it was opened. The view counts from its middle. */
  left: bigint;
  top: bigint;
  width: bigint;
  height: bigint;
  /** The generation that the script calls 0. */
  generation: bigint;
  makesPastes: boolean;
}

const NOTE =
  /^Vivarium: this script counts from cell (-?\d{1,400}),(-?\d{1,400}) of (\d{1,400}) by (\d{1,400}), at generation (-?\d{1,400})\./;
const VIEW = / Its view counts from cell (-?\d{1,400}),(-?\d{1,400})\./;
const NO_PASTES = "No paste is made.";

export function originIn(comments: string[]): Origin | null {
  const note = comments.find((comment) => NOTE.test(comment));
  if (!note) return null;
  const numbers = (sentence: RegExp) => sentence.exec(note)?.slice(1).map(BigInt) ?? [];
  const [x = 0n, y = 0n, width = 0n, height = 0n, generation = 0n] = numbers(NOTE);
  const [left = x, top = y] = numbers(VIEW);
  const makesPastes = VIEW.test(note) ? !note.includes(NO_PASTES) : generation <= 0n;
  return { x, y, left, top, width, height, generation, makesPastes };
}

/** Puts the note for an origin just before the script, in place of any earlier note. */
export function withOrigin(comments: string[], origin: Origin): string[] {
  const { x, y, left, top, width, height, generation, makesPastes } = origin;
  const note = [
    `Vivarium: this script counts from cell ${x},${y} of ${width} by ${height}, at generation ${generation}.`,
    `Its view counts from cell ${left},${top}.`,
    makesPastes ? "Past pastes are not made again." : NO_PASTES,
  ];
  const others = comments.filter((comment) => !NOTE.test(comment));
  others.splice(others.findIndex(opensScript), 0, note.join(" "));
  return others;
}

/** Updates the note after the pattern's cells, or its count of generations, have been moved. */
export function withOriginMoved(comments: string[], dx: bigint, dy: bigint, generations = 0n): string[] {
  const origin = originIn(comments);
  if (!origin) return comments;
  const { x, y, left, top, generation } = origin;
  const moved = { x: x + dx, y: y + dy, left: left + dx, top: top + dy };
  return withOrigin(comments, { ...origin, ...moved, generation: generation + generations });
}

/** Updates the note to say that the script makes no more pastes. */
export function withoutPastes(comments: string[]): string[] {
  const origin = originIn(comments);
  return origin ? withOrigin(comments, { ...origin, makesPastes: false }) : comments;
}

const SIZE = /\bx *= *(\d{1,400})[ ,]+y *= *(\d{1,400})/;
const POSITION = /(?:#CXRLE.{0,99}\bPos *=|#[PR]|, *h *=) *(-?\d{1,400})[ ,]+(?:v *= *)?(-?\d{1,400})/i;

/** The box of a file as it was written, blank margins included, or else the box of its cells. */
export function declaredBox(
  text: string,
  bounds: Box | null,
  isBounded: boolean,
): Pick<Origin, "left" | "top" | "width" | "height"> {
  const pair = (pattern: RegExp, within: string) => pattern.exec(within)?.slice(1).map(BigInt) ?? [];
  const [size, position] = [pair(SIZE, text.replace(/^\s*#.*\n/gm, "")), pair(POSITION, text)];
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis, i): [bigint, bigint] => {
    const side = size[i] ?? 0n;
    // On a bounded grid, a pattern without a position is centred.
    const corner = position[i] ?? (isBounded ? -side / 2n : 0n);
    if (!bounds) return [corner, side];
    const first = corner < bounds.min[axis] ? corner : bounds.min[axis];
    const used = bounds.max[axis] - first + 1n;
    return [first, side > used ? side : used];
  }) as [[bigint, bigint], [bigint, bigint]];
  return { left, top, width, height };
}
