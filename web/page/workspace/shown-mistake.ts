/** A kata's mistake on the board. It stands in for the user's own board for as long as its verdict holds. */
import type { Point } from "../../../wasm/bindings/types.ts";
import { minus, ORIGIN, toPoint } from "../../../wasm/kata/grid.ts";
import { fromBoard } from "../../../wasm/kata/layouts.ts";
import type { Scene as Mistake } from "../../../wasm/kata/mistake.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import type { Tool } from "../../client/toolbox.ts";
import { fitted, HOME } from "../../geometry/camera.ts";
import { joined, onPlane } from "../../geometry/lattice.ts";
import { kataText } from "../../messages/index.ts";
import { isUneditedMistake } from "../../worker/page/protocol.ts";
import { Framing } from "./framing.ts";
import type { Scene } from "./scene.ts";
import type { Workspace } from "./workspace.ts";

/** Names a cell of the board as the verdict would: by row and column from 1, or by a list's own coordinates. */
export function nameInProgram({ corner, layout }: Mistake, at: Point, is3d: boolean): Message {
  const [x, y, z] = minus(fromBoard(layout, [Number(at.x), Number(at.y), Number(at.z)]), corner ?? ORIGIN);
  if (!corner) return kataText.place.listed(is3d ? [x, y, z] : [x, y]);
  if (Math.min(x, y, z) < 0) return kataText.place.outside;
  return is3d ? kataText.place.inLayer(z + 1, y + 1, x + 1) : kataText.place.inGrid(y + 1, x + 1);
}

export class ShownMistake {
  #shown: { mistake: Mistake; documentId: string; rule: string; revision: number } | null = null;
  /** How the user was looking at their own board, and with which tool. */
  #before: { scene: Scene | null; tool: Tool | null } = { scene: null, tool: null };

  constructor(private readonly workspace: Workspace) {}

  /** The wrong cell, while the board is exactly as the mistake was shown. */
  get wrongCell(): Point | null {
    const { revision, generation } = this.workspace.status;
    const shown = this.#shown;
    return shown?.revision === revision && shown.mistake.generation === generation
      ? toPoint(shown.mistake.at)
      : null;
  }

  /** Names a cell as the verdict does, or gives null if the board is not that of the verdict. */
  nameOf(at: Point): Message | null {
    const { document, rule } = this.workspace.status;
    const shown = this.#shown;
    const isOnBoard = shown?.documentId === document.id && shown.rule === rule.source;
    return isOnBoard ? nameInProgram(shown.mistake, at, rule.grid === "3d") : null;
  }

  /** Shows a mistake, with Why? on its cell. Null brings the user's board back, unless the mistake was edited or run. */
  show(mistake: Mistake | null): Promise<void> {
    return this.workspace.blockingInput(() => (mistake ? this.#put(mistake) : this.#remove()));
  }

  async #put(mistake: Mistake): Promise<void> {
    const { workspace } = this;
    const { viewer, toolbox } = workspace;
    if (!isUneditedMistake(workspace.status.document))
      this.#before = { scene: workspace.part(Framing).scene, tool: toolbox.tool };
    await viewer.keepPictureDuring(workspace.call("showMistake", mistake));
    const { document, rule, revision, bounds } = workspace.status;
    this.#shown = { mistake, documentId: document.id, rule: rule.source, revision };
    if (!workspace.command("why").pressed?.()) await workspace.run("why");
    // The free area can be measured only once the Why? card has been drawn.
    await new Promise<void>((resolve) => workspace.platform.nextFrame(resolve));
    const at = toPoint(mistake.at);
    const cell = { min: at, max: at };
    const lattice = viewer.lattice.with({ ...viewer.camera, axis: "z", depth: at.z });
    const whole = fitted(lattice, joined(bounds ?? cell, cell), viewer.margins());
    viewer.moveTo(whole.zoom >= HOME.zoom - 1 ? whole : fitted(lattice, cell, viewer.margins()));
    viewer.probe(onPlane(at, "z"));
  }

  async #remove(): Promise<void> {
    const { workspace } = this;
    const { viewer, toolbox } = workspace;
    if (!this.#shown) return;
    this.#shown = null;
    if (!(await viewer.keepPictureDuring(workspace.call("removeMistake")))) return;
    if (workspace.command("why").pressed?.()) toolbox.take(this.#before.tool);
    toolbox.hideCursor();
    workspace.drawNow();
    workspace.part(Framing).show(this.#before.scene);
  }
}
