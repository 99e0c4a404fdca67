/** Draws the workspace's notices. */
import { html, nothing } from "lit/html.js";
import { X } from "lucide";
import { button } from "../../client/widgets.ts";
import { boardText } from "../../messages/index.ts";
import type { Contribution } from "../feature.ts";
import type { Notice } from "../workspace/notices.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** Draws the notices of one place. Those that come while a dialog is open go inside it, or it would hide them. */
export function toastsIn(workspace: Workspace, place: "board" | "dialog") {
  const { say, notices, dialog, noticesBehindDialog } = workspace;
  const placeOf = (notice: Notice) => (dialog && !noticesBehindDialog.includes(notice) ? "dialog" : "board");
  const toast = (notice: Notice) => {
    const { message, alarming, offer } = notice;
    const accept = () => {
      notices.dismiss(notice);
      workspace.reportFailureOf(offer?.accept());
    };
    return html`<div class="toast panel" role=${alarming ? "alert" : "note"}>
      <p>${say(message)}</p>
      ${offer ? html`<button type="button" class="soft" @click=${accept}>${say(offer.label)}</button>` : nothing}
      ${button(X, say(boardText.dismiss), () => notices.dismiss(notice))}
    </div>`;
  };
  const shown = notices.shown.filter((notice) => placeOf(notice) === place);
  return html`<div class="toasts" aria-live="polite">${shown.map(toast)}</div>`;
}

export const toasts = (workspace: Workspace): Contribution => ({ note: () => toastsIn(workspace, "board") });
