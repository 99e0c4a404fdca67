/** The card that holds the 3D slice's controls and, where WebGL works, the volume view. */
import { html, nothing } from "lit/html.js";
import { Rotate3d } from "lucide";
import { sliceControls } from "../../client/controls.ts";
import { button } from "../../client/widgets.ts";
import { commonText, panelsText } from "../../messages/index.ts";
import type { Contribution, Page } from "../feature.ts";
import { sharedCommands } from "../layout.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { VolumeView } from "./volume-view.ts";

export function volume(workspace: Workspace, { boardCanvas, phone }: Page): Contribution {
  const { say, player } = workspace;
  const view = workspace.part(VolumeView);
  let wanted = !phone.matches && innerHeight > 500;

  function toggle(): void {
    wanted = !wanted;
    workspace.changed();
  }

  function giveUp(error: unknown): void {
    wanted = false;
    player.report(error);
  }

  function picture() {
    view.load();
    if (view.volume === null) return html`<p class="muted">${say(commonText.needsWebGL)}</p>`;
    if (view.volume && boardCanvas.painter) view.update(view.volume, boardCanvas.painter).catch(giveUp);
    view.canvas.ariaLabel = say(panelsText.volume.instructions);
    const part = view.shown?.part;
    const turn = say(panelsText.volume.turnOver);
    return html`${view.canvas}
      <button type="button" class="upright" title=${turn} @click=${() => view.turnOver()}>y ${view.yUp ? "↑" : "↓"}<span class="unseen">${turn}</span></button>
      ${part != null ? html`<p class="muted">${say(panelsText.volume.partial(part))}</p>` : nothing}`;
  }

  function card() {
    const { status } = workspace;
    if (status.rule.grid !== "3d") return nothing;
    return html`<section class="card panel volume" aria-label=${say(commonText.threeD)}>
      ${wanted ? picture() : nothing}
      <div class="group">${sliceControls(player, sharedCommands(workspace), status)}${button(Rotate3d, say(panelsText.volume.title), toggle, { pressed: wanted })}</div>
    </section>`;
  }
  return { card };
}
