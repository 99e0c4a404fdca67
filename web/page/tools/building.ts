/** Commands for assembling a pattern from parts. They act on the pending paste, or else on the selection. */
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
  const isSelecting = () => paste.isActive || select.isActive;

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
    // Triangles move two columns at a time, since the next one in a row points the other way.
    const du = workspace.status.rule.grid === "triangular" ? 2 * across : across;
    if (paste.isActive) {
      toolbox.cursor = paste.at;
      return toolbox.moveCursor(du, dv);
    }
    select.finishStretch();
    const [seen] = cornersInView();
    const by = inSpace({ u: BigInt(du), v: BigInt(dv) }, { axis: viewer.camera.axis, depth: 0n });
    await workspace.call("moveSelection", by);
    if (seen && workspace.status.selection && !cornersInView().length)
      viewer.centreOn(centredOn(viewer.camera, seen));
  }

  async function advance(): Promise<void> {
    select.finishStretch();
    if (paste.isActive) paste.preview = await workspace.call("advancePaste");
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
      applies: () => paste.isActive || select.box !== null,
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
