/** The bar that gives the selection's size and position, with buttons to nudge it, advance it and set its mode. */
import "./building.css";
import { html, nothing } from "lit/html.js";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Check, type IconNode, Move } from "lucide";
import type { Box } from "../../../wasm/bindings/types.ts";
import { commandButton } from "../../client/controls.ts";
import { exactCount } from "../../client/numbers.ts";
import { button, icon } from "../../client/widgets.ts";
import { AXES, PLANES, sideOf } from "../../geometry/lattice.ts";
import { pageText } from "../../messages/index.ts";
import type { Contribution, Page } from "../feature.ts";
import { PasteTool } from "../tools/paste.ts";
import { SelectTool } from "../tools/select.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { coordinatesOf } from "./coordinates.ts";

export function buildBar(workspace: Workspace, { phone }: Page): Contribution {
  const { say, player, viewer } = workspace;
  const [select, paste] = [workspace.part(SelectTool), workspace.part(PasteTool)];
  /** Whether the bar is open on a phone, where it replaces the selection bar for lack of space. */
  let isOpen = false;
  phone.addEventListener("change", workspace.changed);

  function toggle(): void {
    isOpen = !isOpen;
    workspace.changed();
  }

  const frame = () => paste.box ?? select.box;

  function measures(box: Box) {
    const { grid } = workspace.status.rule;
    // A selection goes through every slice, so only a paste has a depth of its own.
    const axes = paste.isActive && grid === "3d" ? AXES : PLANES[viewer.camera.axis];
    const size = axes.map((axis) => exactCount(sideOf(box, axis), workspace.language)).join(" × ");
    return html`<b>${size}</b> <small>${coordinatesOf(workspace, box.min, axes)}</small>`;
  }

  function tools() {
    const [nudge, mode] = [workspace.command("nudge"), workspace.command("pasteMode")];
    const arrow = (node: IconNode, side: string, label: string) =>
      button(node, label, () => player.reportFailureOf(nudge.run(side)));
    const name = say(pageText.pasteMode.names[workspace.status.pasteMode]);
    return html`<div class="group">
      ${arrow(ArrowLeft, "left", say(pageText.selection.nudgeLeft))}${arrow(ArrowUp, "up", say(pageText.selection.nudgeUp))}
      ${arrow(ArrowDown, "down", say(pageText.selection.nudgeDown))}${arrow(ArrowRight, "right", say(pageText.selection.nudgeRight))}
      ${commandButton(player, workspace.command("advanceSelection"))}
      <button type="button" class="mode" title="${say(mode.label)} (U)" aria-label=${say(pageText.pasteMode.current(name))}
        @click=${() => player.reportFailureOf(mode.run())}>${icon(mode.icon as IconNode)}${name}</button>
      ${phone.matches ? button(Check, say(pageText.selection.done), toggle) : nothing}
    </div>`;
  }

  function note() {
    const box = frame();
    if (!box || (phone.matches && !isOpen)) return nothing;
    return html`<div class="build panel" role="group" aria-label=${say(pageText.selection.adjust)}>
      ${phone.matches ? nothing : html`<span class="measures">${measures(box)}</span>`}${tools()}
    </div>`;
  }

  function corner() {
    const box = phone.matches && frame();
    if (!box) return nothing;
    const { pasteMode } = workspace.status;
    const mode = pasteMode === "or" ? "" : ` · ${say(pageText.pasteMode.names[pasteMode])}`;
    return html`<button type="button" class="measures panel" aria-pressed=${isOpen} @click=${toggle}>
      <span>${measures(box)}</span> <span>${icon(Move)}${say(pageText.selection.adjust)}${mode}</span>
    </button>`;
  }
  return { note, corner };
}
