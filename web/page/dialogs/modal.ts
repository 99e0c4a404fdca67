/** The one `<dialog>` element, in which the workspace's current dialog is drawn. */
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import { X } from "lucide";
import { button } from "../../client/widgets.ts";
import { commonText } from "../../messages/index.ts";
import { toastsIn } from "../panels/toasts.ts";
import type { Workspace } from "../workspace/workspace.ts";

export function mountModal(workspace: Workspace, board: HTMLElement) {
  const { say } = workspace;
  const element = document.createElement("dialog");
  const close = () => workspace.showDialog(null);
  const field = (name: string) => element.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value ?? "";

  function draw(): void {
    const { dialog, problem } = workspace;
    const template =
      dialog &&
      html`<div class="dialog-body">
        <div class="heading"><h2 id="dialog-title">${say(dialog.title)}</h2>${button(X, say(commonText.close), close)}</div>
        ${problem ? html`<p class="problem" role="alert">${say(problem)}</p>` : nothing}
        ${dialog.body(field)}
        ${toastsIn(workspace, "dialog")}
      </div>`;
    render(keyed(dialog, template), element);
  }

  workspace.onDialog = (focusesBoard) => {
    element.close();
    element.className = `panel ${workspace.dialog?.kind ?? ""}`;
    draw();
    if (workspace.dialog) element.showModal();
    else if (focusesBoard) board.focus();
  };
  workspace.player.on("change", draw);
  element.setAttribute("aria-labelledby", "dialog-title");
  element.addEventListener("pointerdown", ({ target, x, y }) => {
    // The dialog is the target of a press on its scroll bar as well as on its backdrop.
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (target === element && (x < left || x > right || y < top || y > bottom)) close();
  });
  // A file input's own "cancel" bubbles up to here too.
  element.addEventListener("cancel", ({ target }) => target === element && close());
  element.addEventListener("close", () => !element.open && workspace.dialog && close());
  return { element, draw };
}
