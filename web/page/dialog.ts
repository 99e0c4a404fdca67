/** The page's one modal dialog. */
import { keyed } from "lit/directives/keyed.js";
import { html, nothing, render } from "lit/html.js";
import { X } from "lucide";
import type { Message } from "../../wasm/types.ts";
import { button } from "../element/widgets.ts";
import { messagesOf } from "../element/words.ts";
import { player, redraw, say, stage, t } from "./app.ts";

interface Content {
  title: Message;
  body(): unknown;
  /** A class for the dialog. */
  kind?: string;
}

export const dialog = document.createElement("dialog");
let content: Content | null = null;
let problem: Message | null = null;

dialog.setAttribute("aria-labelledby", "dialog-title");
dialog.addEventListener("pointerdown", ({ target, x, y }) => {
  // The dialog is the target of a press on its scroll bar as well as on its backdrop.
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (target === dialog && (x < left || x > right || y < top || y > bottom)) closeDialog();
});
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  content = null;
  draw();
});
player.on("change", draw);

function draw(): void {
  const template =
    content &&
    html`<div class="sheet">
      <div class="heading"><h2 id="dialog-title">${say(content.title)}</h2>${button(X, t("Close", "Fermer"), closeDialog)}</div>
      ${problem ? html`<p class="problem" role="alert">${say(problem)}</p>` : nothing}
      ${content.body()}
    </div>`;
  render(keyed(content, template), dialog);
}

export function openDialog(next: Content): void {
  dialog.close();
  content = next;
  problem = null;
  dialog.className = `panel ${next.kind ?? ""}`;
  draw();
  dialog.showModal();
}

function closeDialog(): void {
  dialog.close();
}

/** Closes the dialog on a choice that changed the board, which is where the next key belongs. */
export function finishDialog(): void {
  closeDialog();
  stage.canvas.focus();
}

/** An event handler whose failure is shown in the dialog, since a toast would be behind it. */
export function trying(work: () => unknown): (event?: Event) => Promise<void> {
  return async (event) => {
    if (event?.type === "submit") event.preventDefault();
    problem = null;
    try {
      await work();
    } catch (error) {
      if (dialog.open) problem = messagesOf(error);
      else player.report(error);
    }
    redraw();
  };
}

/** The text in the dialog's field of this name. */
export const field = (name: string) =>
  dialog.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value ?? "";
