/** What the pointer, or the keyboard's cell cursor, does to the board. */
import { VivariumError } from "../../wasm/bindings/errors.ts";
import { centredOn } from "../geometry/camera.ts";
import { type Cell, inSpace } from "../geometry/lattice.ts";
import { boardText } from "../messages/index.ts";
import type { Player } from "./player.ts";

export interface Tool {
  /** A CSS cursor. */
  cursor: string;
  /** Whether it works on single cells, and so not where one is smaller than a pixel. */
  precise?: boolean;
  press(cell: Cell): void;
  drag?(cell: Cell): void;
  /** `keep` is false when the press turned out to be the start of a pinch. */
  release?(keep: boolean): void;
  hover?(cell: Cell): void;
  /** The pointer has left the board. */
  leave?(): void;
  /** What the keyboard does in place of a press and a release. */
  tap?(cell: Cell): void;
  /** Where a tool with a preview shows it. The keyboard then acts there, and not at the cell cursor. */
  readonly at?: Cell;
  /** Another tool has been taken. */
  drop?(next: Tool | null): void;
}

export class Toolbox {
  /** With no tool, dragging pans. */
  tool: Tool | null = null;
  cursor: Cell | null = null;
  readonly pen = this.#brush(() => this.penState);
  readonly eraser = this.#brush(() => 0);
  #chosen: { state: number; name?: string } = { state: 1 };

  constructor(private readonly player: Player) {}

  /** The state that the pen draws. A number means something else under another rule, so it goes by name. */
  get penState(): number {
    const names = this.player.status?.rule.states.map(({ name }) => name.en) ?? [];
    const { state, name = "" } = this.#chosen;
    return names[state] === name ? state : Math.max(1, names.indexOf(name));
  }

  set penState(state: number) {
    this.#chosen = { state, name: this.player.status?.rule.states[state]?.name.en };
  }

  take(tool: Tool | null): void {
    const old = this.tool;
    this.tool = tool;
    if (old !== tool) old?.drop?.(tool);
    if (this.cursor) this.moveCursor(0, 0);
    else this.hideCursor();
  }

  isTooFar(tool = this.tool): boolean {
    return Boolean(tool?.precise && this.player.viewer.lattice.scale);
  }

  /** Says why not, if not. */
  canReachCells(tool = this.tool): boolean {
    if (this.isTooFar(tool))
      this.player.report(new VivariumError({ code: "BAD_ARGUMENT", messages: boardText.tooFarToEdit }));
    return !this.isTooFar(tool);
  }

  hideCursor(): void {
    this.cursor = null;
    this.player.viewer.probe(null);
    this.player.viewer.repaint();
  }

  /** The cursor, unless the view has moved on without it; else the middle of the view. */
  get cellInView(): Cell {
    const { viewer } = this.player;
    return this.cursor && viewer.isUncovered(this.cursor, -1) ? this.cursor : viewer.middle;
  }

  moveCursor(du: number, dv: number): void {
    const { viewer } = this.player;
    const from = this.cellInView;
    const cursor = from === this.cursor ? { u: from.u + BigInt(du), v: from.v + BigInt(dv) } : from;
    if (!viewer.isUncovered(cursor, 0.5)) viewer.centreOn(centredOn(viewer.camera, cursor));
    this.cursor = cursor;
    viewer.probe(cursor);
    viewer.repaint();
    this.tool?.hover?.(cursor);
  }

  /** Uses the tool, or else the pen, at the cursor. */
  tap(): void {
    const tool = this.tool ?? this.pen;
    if (!this.canReachCells(tool)) return;
    if (!tool.at) this.moveCursor(0, 0);
    const cell = tool.at ?? (this.cursor as Cell);
    if (tool.tap) tool.tap(cell);
    else {
      tool.press(cell);
      tool.release?.(true);
    }
  }

  #brush(state: () => number): Tool {
    let last: Cell;
    const strokeTo = (cell: Cell) => {
      const { camera } = this.player.viewer;
      this.player.act("stroke", inSpace(last, camera), inSpace(cell, camera), state());
      last = cell;
    };
    return {
      cursor: "crosshair",
      precise: true,
      press(cell) {
        last = cell;
        strokeTo(cell);
      },
      drag(cell) {
        if (cell.u !== last.u || cell.v !== last.v) strokeTo(cell);
      },
      release: (keep) => this.player.act("endStroke", keep),
    };
  }
}
