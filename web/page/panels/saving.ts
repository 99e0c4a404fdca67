/** Says that a large board is being saved, and has the browser ask before a tab with unsaved work is closed. */
import { html, nothing } from "lit/html.js";
import { storageText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import { Autosave } from "../storage/autosave.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** "Saving" is shown only for a save that takes longer than this. */
const NOTICEABLE_MILLISECONDS = 600;

export function saving(workspace: Workspace): Contribution {
  const autosave = workspace.part(Autosave);
  /** The state that has yet to be saved, and whether that is taking long. */
  let behind: { moment: string; isSlow: boolean } | null = null;

  addEventListener("beforeunload", (event) => {
    if (autosave.hasUnsavedEdit || (behind?.isSlow && !autosave.problem)) event.preventDefault();
  });

  function note() {
    const { revision, generation } = workspace.status;
    const moment = `${revision} ${workspace.player.running || generation}`;
    if (!autosave.isBehind) behind = null;
    else if (behind?.moment !== moment) {
      const now = { moment, isSlow: behind?.isSlow ?? false };
      behind = now;
      setTimeout(() => {
        now.isSlow = true;
        workspace.changed();
      }, NOTICEABLE_MILLISECONDS);
    }
    return behind?.isSlow && !autosave.problem
      ? html`<p class="status-line saving">${workspace.say(storageText.autosave.saving)}</p>`
      : nothing;
  }
  return { note };
}
