/** One way to cut a text into grids, by its structure alone and before any rule is applied. */
import type { Message } from "../../messages/message.ts";
import type { Grid } from "../grid.ts";
import type { Form, Trust } from "../judge.ts";
import type { LayoutName } from "../layouts.ts";
import { shapeOf } from "./lines.ts";

export interface Printed extends Grid {
  /** The lines since the grid before. */
  gap: string[];
}

/** Stands first in `after` when the last list of cells is closed. */
export const CLOSING_BRACKET = "\0";

export interface Parse {
  /** The distinct symbols of the text. Each cell of a grid is an index into this list. */
  tokens: string[];
  grids: Printed[];
  /** The lines after the last grid. */
  after: string[];
  form: Form;
  trust: Trust;
  /** Why a far-fetched parse cannot show a program wrong. */
  doubt?: Message;
  /** The layout of hexagons that the rows' indentation pictures. */
  pictured?: LayoutName;
  /** Whether a last grid was left out because it was cut short. */
  isCutShort?: boolean;
  /** How many lines of the text hold its cells. */
  lineCount: number;
}

/** Whether the last grid is known to be whole, because a bracket or the usual gap follows it. */
export function isClosed({ grids, after }: Parse): boolean {
  const usual = new Set(["", ...(grids.at(-1)?.gap ?? [])].map(shapeOf));
  return (
    after[0] === CLOSING_BRACKET || (after.length > 0 && after.every((line) => usual.has(shapeOf(line))))
  );
}
