/** The page's keys, and the list of them. */
import { html } from "lit/html.js";
import { editingKeys, type Keymap, viewingKeys } from "../element/keys.ts";
import { hand, player, stage, t } from "./app.ts";
import { copySelection } from "./clipboard.ts";
import { openDialog } from "./dialog.ts";
import { showGoTo } from "./dialogs/go-to.ts";
import { showIdentity } from "./dialogs/inspect.ts";
import { showOpen } from "./dialogs/open.ts";
import { showPatterns } from "./dialogs/patterns.ts";
import { deselect, eraseSelection, select, selectAll, turn } from "./selection.ts";
import { dismissAll } from "./toasts.ts";
import { why } from "./why.ts";

export const keymap: Keymap = {
  ...viewingKeys(player),
  ...editingKeys(player, hand),
  s: () => hand.take(select),
  w: () => hand.take(why),
  c: () => stage.follow(!stage.following),
  g: showGoTo,
  i: showIdentity,
  o: showOpen,
  p: showPatterns,
  t: () => turn("rotate"),
  h: () => turn("flip across"),
  v: () => turn("flip down"),
  delete: eraseSelection,
  backspace: eraseSelection,
  escape() {
    deselect();
    dismissAll();
  },
  "ctrl+a": selectAll,
  "ctrl+c": () => player.attempt(copySelection(false)),
  "ctrl+x": () => player.attempt(copySelection(true)),
  "?": showKeys,
};

export function showKeys(): void {
  const rows = (): [keys: string, action: string][] => [
    [t("Enter", "Entrée"), t("Play or pause", "Lecture ou pause")],
    [t("Space", "Espace"), t("Step", "Avancer d’une génération")],
    ["B", t("Step back", "Reculer d’une génération")],
    ["R", t("Reset", "Revenir au début")],
    ["+ -", t("Faster, slower", "Plus vite, moins vite")],
    ["G", t("Go to generation", "Aller à la génération")],
    ["← ↑ → ↓", t("Pan", "Déplacer la vue")],
    ["[ ]", t("Zoom out, in", "Zoom arrière, avant")],
    ["F C", t("Fit, follow", "Tout voir, suivre")],
    [", .", t("Previous, next slice", "Tranche précédente, suivante")],
    ["M D E", t("Move, draw, erase", "Déplacer, dessiner, gommer")],
    ["S W", t("Select, Why?", "Sélectionner, Pourquoi ?")],
    [t("Shift+arrows", "Maj+flèches"), t("Move the cell cursor", "Déplacer le curseur")],
    ["X", t("Use the tool at the cursor", "Utiliser l’outil au curseur")],
    ["T H V", t("Rotate, flip the selection", "Tourner, retourner la sélection")],
    ["Ctrl+A", t("Select all", "Tout sélectionner")],
    [t("Delete", "Suppr"), t("Delete the selection", "Supprimer la sélection")],
    ["Ctrl+C X V", t("Copy, cut, paste", "Copier, couper, coller")],
    ["Ctrl+Z Y", t("Undo, redo", "Annuler, rétablir")],
    ["P O I", t("Patterns, open, identify", "Motifs, ouvrir, identifier")],
    [t("Esc", "Échap"), t("Deselect, close", "Désélectionner, fermer")],
  ];
  openDialog({
    title: { en: "Keys", fr: "Touches" },
    kind: "wide",
    body: () =>
      html`<dl class="keys">${rows().map(
        ([keys, action]) =>
          html`<div><dt>${keys.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${action}</dd></div>`,
      )}</dl>`,
  });
}
