/** The progress bar of a jump to another generation. The style sheet delays it, so that a short jump shows none. */
import { html, nothing } from "lit/html.js";
import { shortCount } from "../../client/numbers.ts";
import { toSteps } from "../../client/widgets.ts";
import { commonText, panelsText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function progress(workspace: Workspace): Contribution {
  const { say, player } = workspace;
  function note() {
    const { jump, generation } = workspace.status;
    if (!jump) return nothing;
    const target = shortCount(jump.to, workspace.language);
    const label = say(panelsText.jump.progress(target));
    return html`<div class="jump panel">
      <label>${label}<progress max="100" value=${toSteps(generation, jump.from, jump.to, 100) || nothing}></progress></label>
      <button type="button" class="soft" @click=${() => player.callUnawaited("pause")}>${say(commonText.cancel)}</button>
    </div>`;
  }
  const cancel = {
    label: panelsText.jump.cancel,
    keys: ["escape"],
    applies: () => workspace.status.jump !== null,
    run: () => player.call("pause"),
  };
  return { commands: { cancelJump: cancel }, note };
}
