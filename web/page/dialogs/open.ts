import { html } from "lit/html.js";
import { FolderOpen } from "lucide";
import type { Message } from "../../../wasm/types.ts";
import { button } from "../../element/widgets.ts";
import { messagesOf } from "../../element/words.ts";
import { say, t } from "../app.ts";
import { field, finishDialog, openDialog, trying } from "../dialog.ts";
import { hasCode, open } from "../opening.ts";

type Source = string | Uint8Array;

/** Opens somebody's pattern. If only its rule is at fault, offers to run the cells under another. */
export async function openOrOffer(source: Source): Promise<void> {
  try {
    await open(source);
    finishDialog();
  } catch (error) {
    if (!hasCode(error, "UNSUPPORTED_RULE", "BAD_RULE")) throw error;
    offerAnotherRule(source, messagesOf(error));
  }
}

export async function openFile(file: File): Promise<void> {
  await openOrOffer(new Uint8Array(await file.arrayBuffer()));
}

function chooseFile(): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.onchange = trying(() => input.files?.[0] && openFile(input.files[0]));
  input.click();
}

function offerAnotherRule(source: Source, refusal: Message): void {
  const submit = trying(async () => {
    await open(source, field("rule"));
    finishDialog();
  });
  openDialog({
    title: { en: "Open under another rule?", fr: "Ouvrir avec une autre règle ?" },
    body: () => html`<p>${say(refusal)}</p>
      <form class="row" @submit=${submit}>
        <input name="rule" value="B3/S23" aria-label=${t("Rule", "Règle")} required autofocus spellcheck="false" />
        <button class="primary">${t("Open the cells", "Ouvrir les cellules")}</button>
      </form>`,
  });
}

export function showOpen(): void {
  openDialog({
    title: { en: "Open a pattern", fr: "Ouvrir un motif" },
    body: () => html`<form @submit=${trying(() => openOrOffer(field("pattern")))}>
      <label for="pattern">${t(
        "Paste RLE, a text grid, Macrocell or an apgcode. You can also drop a file anywhere on the page.",
        "Collez du RLE, une grille de texte, du Macrocell ou un apgcode. Vous pouvez aussi déposer un fichier n’importe où sur la page.",
      )}</label>
      <textarea id="pattern" name="pattern" rows="9" required autofocus spellcheck="false" wrap="off"
        placeholder=${"........\n....*...\n...**...\n........"}></textarea>
      <div class="row end">
        ${button(FolderOpen, t("Choose a file…", "Choisir un fichier…"), chooseFile, { labelled: true, class: "soft" })}
        <button class="primary">${t("Open", "Ouvrir")}</button>
      </div>
    </form>`,
  });
}
