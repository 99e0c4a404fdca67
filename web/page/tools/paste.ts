/** The tool that holds pasted cells until they are placed. */

import type { Box } from "../../../wasm/bindings/types.ts";
import type { Tool } from "../../client/toolbox.ts";
import { type Cell, inSpace, movedBox } from "../../geometry/lattice.ts";
import { alignedMove } from "../../geometry/triangles.ts";
import type { Turn } from "../../worker/page/clip.ts";
import type { PastePreview } from "../../worker/page/selection.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { SelectTool } from "./select.ts";

/** A pointer that rests this long on a cell has chosen it, and is not just on its way to a button. */
const REST_MILLISECONDS = 350;

export class PasteTool implements Tool {
  readonly cursor = "copy";
  preview: PastePreview | null = null;
  at: Cell = { u: 0n, v: 0n };
  /** Where the cells go back to when the pointer leaves the board. */
  #chosen = this.at;
  #arrivedAt = 0;
  /** The document and rule for which the cells were read. The paste is cancelled if either changes. */
  #meantFor = "";

  constructor(private readonly workspace: Workspace) {
    workspace.player.on("status", () => this.isActive && this.#meantFor !== this.#target && this.cancel());
  }

  get isActive(): boolean {
    return this.workspace.toolbox.tool === this;
  }

  /** The frame of the cells where they would now be placed, or null if nothing is being pasted. */
  get box(): Box | null {
    const { viewer, status } = this.workspace;
    if (!this.isActive || !this.preview) return null;
    return movedBox(this.preview.frame, alignedMove(inSpace(this.at, viewer.camera), status.rule.grid));
  }

  get #target(): string {
    const { document, rule } = this.workspace.status;
    return `${document.id} ${rule.source}`;
  }

  start(preview: PastePreview): void {
    const { toolbox } = this.workspace;
    this.preview = preview;
    this.#meantFor = this.#target;
    this.at = this.#chosen = toolbox.cellInView;
    toolbox.take(this);
  }

  hover(cell: Cell): void {
    if (cell.u === this.at.u && cell.v === this.at.v) return;
    this.#noteRest();
    this.at = cell;
    this.#arrivedAt = performance.now();
    if (cell === this.workspace.toolbox.cursor) this.#chosen = cell;
    this.workspace.viewer.repaint();
  }

  readonly press = this.hover;
  readonly drag = this.hover;

  leave(): void {
    this.#noteRest();
    this.at = this.#chosen;
    this.workspace.viewer.repaint();
  }

  release(keep: boolean): void {
    if (keep) this.workspace.reportFailureOf(this.place());
  }

  drop(): void {
    this.preview = null;
    this.workspace.reportFailureOf(this.workspace.call("cancelPaste"));
  }

  async turn(turn: Turn): Promise<void> {
    const { viewer } = this.workspace;
    this.preview = await this.workspace.call("turnPaste", turn, viewer.camera.axis);
    viewer.repaint();
  }

  place(): Promise<void> {
    const { workspace } = this;
    const { camera } = workspace.viewer;
    const placed = workspace.call("placePaste", inSpace(this.at, camera), camera.axis);
    this.cancel();
    return placed;
  }

  cancel(): void {
    this.workspace.toolbox.take(this.workspace.part(SelectTool));
  }

  #noteRest(): void {
    if (performance.now() - this.#arrivedAt > REST_MILLISECONDS) this.#chosen = this.at;
  }
}
