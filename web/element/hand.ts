/** What the pointer, or the keyboard's cell cursor, does to the board. */
import { centredOn } from "../view/camera.ts";
import { type Cell, inSpace } from "../view/lattice.ts";
import { markCell } from "../view/overlays.ts";
import type { Player } from "./player.ts";

export interface Tool {
  /** A CSS cursor. */
  cursor: string;
  press(cell: Cell): void;
  drag?(cell: Cell): void;
  /** `keep` is false when the press turned out to be the start of a pinch. */
  release?(keep: boolean): void;
  hover?(cell: Cell): void;
  /** What the keyboard does in place of a press and a release. */
  tap?(cell: Cell): void;
}

export class Hand {
  /** With no tool, dragging pans. */
  tool: Tool | null = null;
  /** The state that the pen draws. */
  ink = 1;
  cursor: Cell | null = null;
  readonly pen = this.#brush(() => (this.ink < (this.player.status?.rule.states.length ?? 0) ? this.ink : 1));
  readonly eraser = this.#brush(() => 0);

  constructor(private readonly player: Player) {
    player.stage.overlays.push((surface) => this.cursor && markCell(surface, this.cursor, 3));
  }

  take(tool: Tool | null): void {
    this.tool = tool;
    if (this.cursor) this.moveCursor(0, 0);
    else this.hideCursor();
  }

  hideCursor(): void {
    this.cursor = null;
    this.player.stage.probe(null);
    this.player.stage.repaint();
  }

  moveCursor(du: number, dv: number): void {
    const { stage } = this.player;
    const from = this.cursor;
    const cursor = from ? { u: from.u + BigInt(du), v: from.v + BigInt(dv) } : stage.middle;
    const { lattice } = stage;
    const [x, y] = lattice.centre(cursor);
    const outside = (at: number, size: number) => Math.abs(at / size - 0.5) > 0.35;
    if (outside(x, lattice.screen.width) || outside(y, lattice.screen.height)) {
      stage.moveTo(centredOn(stage.camera, cursor));
    }
    this.cursor = cursor;
    stage.probe(inSpace(cursor, stage.camera));
    stage.repaint();
    this.tool?.hover?.(cursor);
  }

  /** Uses the tool, or else the pen, at the cursor. */
  tap(): void {
    this.moveCursor(0, 0);
    const tool = this.tool ?? this.pen;
    if (tool.tap) tool.tap(this.cursor as Cell);
    else {
      tool.press(this.cursor as Cell);
      tool.release?.(true);
    }
  }

  #brush(state: () => number): Tool {
    let last: Cell;
    const strokeTo = (cell: Cell) => {
      const { camera } = this.player.stage;
      this.player.act("stroke", inSpace(last, camera), inSpace(cell, camera), state());
      last = cell;
    };
    return {
      cursor: "crosshair",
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
