/** Copy, cut and paste through the system clipboard, and the bar of things to do with a selection. */
import { html, nothing } from "lit/html.js";
import { Check, Copy, Dices, FlipHorizontal2, FlipVertical2, RotateCw, Scissors, Trash2, X } from "lucide";
import { button } from "../element/widgets.ts";
import { fullRuleName, ruleText } from "../view/rules.ts";
import { player, status, t } from "./app.ts";
import { openOrOffer, showOpen } from "./dialogs/open.ts";
import { hasCode, onShowcase } from "./opening.ts";
import {
  deselect,
  eraseSelection,
  fillSelection,
  hasSelection,
  isPasting,
  place,
  startPaste,
  takeSelection,
  turn,
} from "./selection.ts";
import { mention, notify } from "./toasts.ts";

let copied: string | null = null;

export async function copySelection(cut: boolean): Promise<void> {
  const text = await takeSelection(cut);
  if (!text) return;
  copied = text;
  try {
    await navigator.clipboard.writeText(copied);
    mention("Copied as RLE.", "Copié en RLE.");
  } catch {
    mention(
      "The browser refused the clipboard: use Paste in the menu.",
      "Le navigateur refuse le presse-papiers : utilisez Coller dans le menu.",
    );
  }
}

/** With no work on the board to add to, pasting opens the pattern whole. Otherwise it floats until placed. */
export async function paste(text: string): Promise<void> {
  const ours = text.replaceAll("\r", "") === copied;
  if (!text.trim()) return;
  if (!ours && (onShowcase() || !status().bounds)) return openOrOffer(text);
  try {
    const { cells, rule, notices } = await player.call("fromText", text);
    startPaste(cells);
    for (const message of notices) notify({ message });
    if (rule.text === ruleText({ ...status().rule, edges: rule.edges })) return;
    const [theirs, current] = [rule, status().rule].map(fullRuleName);
    notify({
      message: {
        en: `This pattern was made for ${theirs}. Placed here, it will run under ${current}.`,
        fr: `Ce motif est fait pour ${theirs}. Placé ici, il suivra ${current}.`,
      },
      offer: {
        label: { en: "Open it instead", fr: "L’ouvrir plutôt" },
        accept() {
          deselect();
          player.attempt(openOrOffer(text));
        },
      },
    });
  } catch (error) {
    // Too large to float, or not for this grid: it can still be opened, and that can be undone.
    if (hasCode(error, "BAD_PATTERN", "UNSUPPORTED_FORMAT")) throw error;
    await openOrOffer(text);
  }
}

export async function pasteFromClipboard(): Promise<void> {
  const text = (await navigator.clipboard?.readText?.().catch(() => null)) || copied;
  if (text) await paste(text);
  else showOpen();
}

export function selectionBar() {
  if (!hasSelection() && !isPasting()) return nothing;
  const angle = status().rule.grid === "hexagonal" ? 60 : 90;
  return html`<div class="selection panel group" role="group" aria-label=${t("Selection", "Sélection")}>
    ${button(RotateCw, t(`Rotate by ${angle}°`, `Tourner de ${angle}°`), () => turn("rotate"), { key: "T" })}
    ${button(FlipVertical2, t("Flip left to right", "Retourner de gauche à droite"), () => turn("flip across"), { key: "H" })}
    ${button(FlipHorizontal2, t("Flip top to bottom", "Retourner de haut en bas"), () => turn("flip down"), { key: "V" })}
    ${
      isPasting()
        ? button(Check, t("Place", "Placer"), place, { key: "X", labelled: true, class: "primary" })
        : [
            button(Copy, t("Copy", "Copier"), () => player.attempt(copySelection(false)), { key: "Ctrl+C" }),
            button(Scissors, t("Cut", "Couper"), () => player.attempt(copySelection(true)), {
              key: "Ctrl+X",
            }),
            button(Dices, t("Fill at random", "Remplir au hasard"), fillSelection, { class: "roomy" }),
            button(Trash2, t("Delete", "Supprimer"), eraseSelection, { key: t("Delete", "Suppr") }),
          ]
    }
    ${button(X, t("Deselect", "Désélectionner"), deselect, { key: t("Esc", "Échap") })}
  </div>`;
}
