import { html, nothing } from "lit/html.js";
import {
  ChartLine,
  ClipboardPaste,
  Dices,
  FastForward,
  FolderOpen,
  GraduationCap,
  History,
  type IconNode,
  Info,
  Keyboard,
  Languages,
  ListChecks,
  ScanSearch,
  Share2,
  SlidersHorizontal,
  TextAlignStart,
  Trash2,
} from "lucide";
import { button, icon } from "../../element/widgets.ts";
import { saveLanguage } from "../../language.ts";
import { player, t } from "../app.ts";
import { pasteFromClipboard } from "../clipboard.ts";
import { finishDialog, openDialog } from "../dialog.ts";
import { toggleGraph } from "../graph.ts";
import { canRestoreEarlier, restoreEarlier } from "../keeping.ts";
import { clear, randomise } from "../opening.ts";
import { showKeys } from "../shortcuts.ts";
import { showGoTo } from "./go-to.ts";
import { showAbout, showCheck, showIdentity, showText } from "./inspect.ts";
import { showOpen } from "./open.ts";
import { showRule } from "./rule.ts";
import { showShare } from "./share.ts";

function switchLanguage(): void {
  player.language = player.language === "fr" ? "en" : "fr";
  saveLanguage(player.language);
  player.changed();
}

/** "cramped" items are those whose own buttons have no room on a phone. */
function item(node: IconNode, label: string, act: () => unknown, only?: "cramped") {
  const choose = () => {
    finishDialog();
    player.attempt(Promise.resolve(act()));
  };
  return button(node, label, choose, { labelled: true, class: only });
}

export function showMenu(): void {
  openDialog({
    title: { en: "Menu", fr: "Menu" },
    kind: "menu",
    body: () => html`<div class="items">
      ${item(SlidersHorizontal, t("Rule", "Règle"), showRule, "cramped")}
      ${item(Share2, t("Share", "Partager"), showShare, "cramped")}
      ${item(Dices, t("Random fill", "Remplir au hasard"), randomise, "cramped")}
      ${item(Trash2, t("Clear", "Tout effacer"), clear, "cramped")}
      ${item(FolderOpen, t("Open a pattern", "Ouvrir un motif"), showOpen)}
      ${item(ClipboardPaste, t("Paste", "Coller"), pasteFromClipboard)}
      ${canRestoreEarlier() ? item(History, t("Restore earlier work", "Retrouver le travail précédent"), restoreEarlier) : nothing}
      <hr />
      ${item(FastForward, t("Go to generation", "Aller à la génération"), showGoTo)}
      ${item(ScanSearch, t("Identify", "Identifier"), showIdentity)}
      ${item(ChartLine, t("Population graph", "Courbe de population"), toggleGraph)}
      ${item(TextAlignStart, t("Text view", "Vue texte"), showText)}
      ${item(Info, t("About this pattern", "À propos de ce motif"), showAbout)}
      ${item(ListChecks, t("Check my kata", "Vérifier mon kata"), showCheck)}
      <hr />
      <a href="lesson.html">${icon(GraduationCap)}${t("Learn the rules", "Apprendre les règles")}</a>
      ${item(Keyboard, t("Keys", "Touches"), showKeys)}
      ${item(Languages, t("Français", "English"), switchLanguage)}
    </div>`,
  });
}
