/** The Select tool, which turns gestures into worker commands. The worker holds the selection itself. */
import type { Box } from "../../../wasm/bindings/types.ts";
import type { Tool } from "../../client/toolbox.ts";
import { boxAround, type Cell, inSpace, movedBox, onPlane } from "../../geometry/lattice.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** A drag of the selected cells. `at` is the pointer's cell, and `sent` the last one sent to the worker. */
interface Drag {
  at: Cell;
  sent: Cell;
  begun: boolean;
  waiting: boolean;
}

export class SelectTool implements Tool {
  readonly cursor = "cell";
  /** Opposite corners of a box that is being stretched, or that the worker has yet to confirm. */
  #draft: [Cell, Cell] | null = null;
  #stretching = false;
  #drag: Drag | null = null;

  constructor(private readonly workspace: Workspace) {
    // Undo may restore a selection, which must be dropped under another tool or along another axis.
    workspace.player.on("change", () => {
      const selection = workspace.player.status && workspace.status.selection;
      if (selection && (!this.isActive || selection.axis !== workspace.viewer.camera.axis)) this.deselect();
    });
  }

  get isActive(): boolean {
    return this.workspace.toolbox.tool === this;
  }

  /** The selected box, or the one that is being stretched. */
  get box(): Box | null {
    if (!this.isActive) return null;
    return this.#draft ? this.#boxOf(this.#draft) : (this.workspace.status.selection?.box ?? null);
  }

  press(cell: Cell): void {
    if (this.#covers(cell)) this.#drag = { at: cell, sent: cell, begun: false, waiting: false };
    else this.#stretch([cell, cell]);
  }

  drag(cell: Cell): void {
    const drag = this.#drag;
    if (drag) drag.at = cell;
    else this.hover(cell);
    if (drag && !drag.waiting) this.#move(drag);
  }

  hover(cell: Cell): void {
    if (!this.#stretching || !this.#draft) return;
    const [from, to] = this.#draft;
    if (cell.u !== to.u || cell.v !== to.v) this.#stretch([from, cell]);
  }

  release(keep: boolean): void {
    const drag = this.#drag;
    this.#drag = null;
    if (drag && keep) this.#move(drag);
    else if (drag?.begun) this.workspace.reportFailureOf(this.workspace.call("cancelMove"));
    if (drag) return;
    // A plain click clears the selection.
    const [from, to] = this.#draft ?? [];
    if (keep && (from?.u !== to?.u || from?.v !== to?.v)) this.#commit();
    else this.deselect();
  }

  tap(cell: Cell): void {
    if (this.#stretching) this.#commit();
    else this.#stretch([cell, cell]);
  }

  drop(): void {
    this.deselect();
  }

  deselect(): void {
    this.#draft = null;
    this.#commit();
  }

  /** Ends a stretch made with the keyboard. Commands call this before they move or change the selection. */
  finishStretch(): void {
    if (this.#stretching) this.#commit();
  }

  #boxOf([a, b]: [Cell, Cell]): Box {
    const { camera } = this.workspace.viewer;
    return boxAround(inSpace(a, camera), inSpace(b, camera));
  }

  #covers({ u, v }: Cell): boolean {
    const { box, workspace } = this;
    const { axis } = workspace.viewer.camera;
    return copiesOf(workspace, this.#stretching ? null : box).some(({ min, max }) => {
      const [first, last] = [onPlane(min, axis), onPlane(max, axis)];
      return u >= first.u && u <= last.u && v >= first.v && v <= last.v;
    });
  }

  /** The worker is told of every change, so that whatever uses the selection gets the cells that are framed. */
  #stretch(corners: [Cell, Cell]): void {
    this.#draft = corners;
    this.#commit();
    this.#stretching = true;
  }

  #commit(): void {
    const { workspace } = this;
    const { viewer } = workspace;
    const draft = this.#draft;
    this.#stretching = false;
    const selected = workspace.call("select", draft && { box: this.#boxOf(draft), axis: viewer.camera.axis });
    workspace.reportFailureOf(
      selected.finally(() => {
        if (this.#draft === draft && !this.#stretching) this.#draft = null;
        viewer.repaint();
      }),
    );
    viewer.repaint();
  }

  /** Sends the drag to the worker one move at a time, so that a large selection does not lag behind the pointer. */
  #move(drag: Drag): void {
    const { workspace } = this;
    const by = { u: drag.at.u - drag.sent.u, v: drag.at.v - drag.sent.v };
    if (!by.u && !by.v) return;
    const moved = workspace.call(
      "moveSelection",
      inSpace(by, { axis: workspace.viewer.camera.axis, depth: 0n }),
      drag.begun,
    );
    Object.assign(drag, { sent: drag.at, begun: true, waiting: true });
    workspace.reportFailureOf(
      moved.then(() => {
        drag.waiting = false;
        if (this.#drag === drag) this.#move(drag);
      }),
    );
  }
}

/** Gives a box and, if it crosses the edges of a torus, its copies on the opposite sides. */
export function copiesOf({ status }: Workspace, box: Box | null): Box[] {
  const { edges, extent } = status.rule;
  if (!box || edges?.kind !== "torus" || edges.shift || !extent) return box ? [box] : [];
  const shifts = (axis: "x" | "y", side: bigint) => {
    const wraps = (at: bigint) => (at - extent.min[axis] - (at < extent.min[axis] ? side - 1n : 0n)) / side;
    return side ? [...new Set([0n, -wraps(box.min[axis]) * side, -wraps(box.max[axis]) * side])] : [0n];
  };
  return shifts("x", BigInt(edges.width)).flatMap((x) =>
    shifts("y", BigInt(edges.height)).map((y) => movedBox(box, { x, y, z: 0n })),
  );
}
