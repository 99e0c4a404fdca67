/**
 * A feature is a function that adds commands and templates to the page. It keeps private state in its closure, and
 * shared state in `workspace.part`.
 */
import type { BoardCanvas } from "../client/board-canvas.ts";
import type { Surface } from "../paint/overlays.ts";
import type { PageCommand, Workspace } from "./workspace/workspace.ts";

/** The objects that exist only in a browser. A feature that uses none of them can be tested in Node. */
export interface Page {
  boardCanvas: BoardCanvas;
  phone: MediaQueryList;
}

/** What a feature adds to the page. Its templates are called again on every change of the workspace. */
export interface Contribution {
  commands?: Record<string, PageCommand>;
  /** A template for the top left corner of the board. */
  corner?(): unknown;
  /** A template for the column of cards beside the board. */
  card?(): unknown;
  /** A template for the space above the playback bar. */
  note?(): unknown;
  /** Draws on the canvas, over the cells. */
  overlay?(surface: Surface): void;
}

export type Feature = (workspace: Workspace, page: Page) => Contribution;
