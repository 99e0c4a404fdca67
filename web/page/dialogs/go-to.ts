import { html } from "lit/html.js";
import { parseCount } from "../../../wasm/count.ts";
import { fail } from "../../../wasm/errors.ts";
import { exact } from "../../element/words.ts";
import { player, status, t } from "../app.ts";
import { field, finishDialog, openDialog, trying } from "../dialog.ts";

function go(text: string): void {
  const target = parseCount(text);
  const { first } = status();
  if (target < first) {
    fail(
      "BAD_ARGUMENT",
      `This pattern’s history begins at generation ${exact(first, "en")}.`,
      `L’histoire de ce motif commence à la génération ${exact(first, "fr")}.`,
    );
  }
  finishDialog();
  player.act("goTo", target);
}

export function showGoTo(): void {
  openDialog({
    title: { en: "Go to generation", fr: "Aller à la génération" },
    body: () => html`<form class="row" @submit=${trying(() => go(field("generation")))}>
        <input name="generation" aria-label=${t("Generation", "Génération")} required autofocus autocomplete="off" />
        <button class="primary">${t("Go", "Aller")}</button>
      </form>
      <div class="row"><span class="muted">${t("Try", "Essayez")}</span>${[
        exact(1000, player.language),
        exact(1_000_000, player.language),
        "1e30",
        "2^100",
      ].map(
        (text) => html`<button type="button" class="soft" @click=${trying(() => go(text))}>${text}</button>`,
      )}</div>`,
  });
}
