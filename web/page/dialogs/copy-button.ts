import { Check, Copy } from "lucide";
import { fail } from "../../../wasm/errors.ts";
import { button } from "../../element/widgets.ts";
import { t } from "../app.ts";
import { trying } from "../dialog.ts";

let lastCopied: string | null = null;

export function copyButton(label: string, text: string) {
  const copy = trying(async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      fail(
        "BAD_ARGUMENT",
        "The browser refused the clipboard. Select the text and copy it yourself.",
        "Le navigateur refuse le presse-papiers. Sélectionnez le texte et copiez-le vous-même.",
      );
    }
    lastCopied = text;
    setTimeout(
      trying(() => {
        lastCopied = null;
      }),
      2000,
    );
  });
  const done = lastCopied === text;
  return button(done ? Check : Copy, done ? t("Copied", "Copié") : label, copy, {
    labelled: true,
    class: "soft",
  });
}
