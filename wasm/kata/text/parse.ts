/** One way to cut a text into grids, by its structure alone and before any rule is applied. */
import type { Message } from "../../messages/message.ts";
import type { Grid } from "../grid.ts";
import type { Form, Trust } from "../judge.ts";
import type { LayoutName } from "../layouts.ts";

export interface Printed extends Grid {
  /** The lines since the grid before. */
  gap: string[];
}

export interface Parse {
  /** The cells of the grids are indexes in this. */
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
