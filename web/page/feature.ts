/** What a feature of the page is. It keeps its own state in its closure, or shares it as a part of the workspace. */
import type { BoardCanvas } from "../client/board-canvas.ts";
import type { Surface } from "../paint/overlays.ts";
import type { PageCommand, Workspace } from "./workspace/workspace.ts";

/** What only a browser has. A feature that does without it can be tested in Node. */
export interface Page {
  boardCanvas: BoardCanvas;
  phone: MediaQueryList;
}

/** Templates are drawn again on every change, from the workspace as it then is. */
export interface Contribution {
  commands?: Record<string, PageCommand>;
  /** In the top left corner of the board. */
  key?(): unknown;
  /** In the column of cards. */
  card?(): unknown;
  /** Above the playback bar. */
  note?(): unknown;
  /** Drawn on the canvas, over the cells. */
  overlay?(surface: Surface): void;
}

export type Feature = (workspace: Workspace, page: Page) => Contribution;
