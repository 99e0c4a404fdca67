/** The commands that fit parts together. They act on the paste if there is one, and otherwise on the selection. */
import { FastForward, Layers2, TimerReset } from "lucide";
import type { PasteMode } from "../../../wasm/bindings/types.ts";
import { ARROWS, directionOf } from "../../client/commands.ts";
import { centredOn } from "../../geometry/camera.ts";
import { inSpace, onPlane } from "../../geometry/lattice.ts";
import { pageText } from "../../messages/index.ts";
import type { PageCommand, Workspace } from "../workspace/workspace.ts";
import { PasteTool } from "./paste.ts";
import { SelectTool } from "./select.ts";

const NEXT_MODE: Record<PasteMode, PasteMode> = { or: "copy", copy: "xor", xor: "or" };

export function building(workspace: Workspace) {
  const { toolbox, viewer } = workspace;
  const [select, paste] = [workspace.part(SelectTool), workspace.part(PasteTool)];
  const isSelecting = () => paste.isTaken || select.isTaken;

  /** The corners of the selection that no control covers. */
  function cornersInView() {
    const { selection } = workspace.status;
    const corners = selection ? [selection.box.min, selection.box.max] : [];
    return corners
      .map((corner) => onPlane(corner, viewer.camera.axis))
      .filter((cell) => viewer.isUncovered(cell, -1));
  }

  async function nudge(key?: string): Promise<void> {
    const [across, dv] = directionOf(key);
    // The next triangle in a row points the other way.
    const du = workspace.status.rule.grid === "triangular" ? 2 * across : across;
    if (paste.isTaken) {
      toolbox.cursor = paste.at;
      return toolbox.moveCursor(du, dv);
    }
    select.settle();
    const [seen] = cornersInView();
    const by = inSpace({ u: BigInt(du), v: BigInt(dv) }, { axis: viewer.camera.axis, depth: 0n });
    await workspace.call("moveSelection", by);
    if (seen && workspace.status.selection && !cornersInView().length)
      viewer.centreOn(centredOn(viewer.camera, seen));
  }

  async function advance(): Promise<void> {
    select.settle();
    if (paste.isTaken) paste.preview = await workspace.call("advancePaste");
    else await workspace.call("advanceSelection");
    viewer.repaint();
  }

  async function nextMode(): Promise<void> {
    const mode = NEXT_MODE[workspace.status.pasteMode];
    await workspace.call("setPasteMode", mode);

    workspace.notices.mention(pageText.pasteMode.meanings[mode], () => workspace.status.pasteMode === mode);
  }

  const commands: Record<string, PageCommand> = {
    nudge: {
      label: pageText.selection.nudge,
      keys: ARROWS,
      // With nothing selected, the arrows pan.
      applies: () => paste.isTaken || select.box !== null,
      run: nudge,
    },
    advanceSelection: {
      label: pageText.selection.advance,
      icon: FastForward,
      keys: ["j"],
      applies: isSelecting,
      run: advance,
    },
    pasteMode: {
      label: pageText.pasteMode.title,
      icon: Layers2,
      keys: ["u"],
      applies: isSelecting,
      run: nextMode,
    },
    zeroGeneration: {
      label: pageText.zeroGeneration,
      icon: TimerReset,
      place: "menu: build",
      enabled: () => workspace.status.generation > 0n,
      run: () => workspace.call("zeroGeneration"),
    },
  };
  return { commands };
}
