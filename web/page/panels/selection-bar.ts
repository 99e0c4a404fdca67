/** The bar of buttons that act on the selection or on the pending paste. */
import { html, nothing } from "lit/html.js";
import { commandButton } from "../../client/controls.ts";
import { pageText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import { buttonsAt } from "../layout.ts";
import { PasteTool } from "../tools/paste.ts";
import { SelectTool } from "../tools/select.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function selectionBar(workspace: Workspace): Contribution {
  const note = () =>
    workspace.part(SelectTool).box || workspace.part(PasteTool).isActive
      ? html`<div class="selection panel group" role="group" aria-label=${workspace.say(pageText.selection.title)}>
          ${buttonsAt(workspace, "selection")}${commandButton(workspace.player, workspace.command("deselect"))}
        </div>`
      : nothing;
  return { note };
}
