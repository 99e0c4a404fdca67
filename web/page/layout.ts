/** The controls that float over the canvas. */
import { html, nothing } from "lit/html.js";
import {
  Box,
  CircleQuestionMark,
  Dices,
  Hexagon,
  type IconNode,
  LocateFixed,
  Menu,
  Palette,
  Redo2,
  Shapes,
  Share2,
  Skull,
  SlidersHorizontal,
  Square,
  SquareDashed,
  Trash2,
  Undo2,
} from "lucide";
import type { Grid } from "../../wasm/types.ts";
import { counter, playButtons, speedSlider, toolButtons, viewButtons } from "../element/controls.ts";
import { bigSlider, button, icon, toSteps } from "../element/widgets.ts";
import { brief } from "../element/words.ts";
import { ruleName } from "../view/rules.ts";
import type { Status } from "../worker/protocol.ts";
import { hand, player, stage, t } from "./app.ts";
import { selectionBar } from "./clipboard.ts";
import { identityName } from "./describe.ts";
import { showGoTo } from "./dialogs/go-to.ts";
import { showAbout } from "./dialogs/inspect.ts";
import { showMenu } from "./dialogs/menu.ts";
import { showPatterns } from "./dialogs/patterns.ts";
import { showRule } from "./dialogs/rule.ts";
import { showShare } from "./dialogs/share.ts";
import { graphCard, graphShown, toggleGraph } from "./graph.ts";
import { legend } from "./legend.ts";
import { changeGrid, clear, randomise, varyRule } from "./opening.ts";
import { pasting, select } from "./selection.ts";
import { toastList } from "./toasts.ts";
import { volumeCard } from "./volume-card.ts";
import { why, whyCard } from "./why.ts";

const attempt = (work: () => Promise<unknown>) => () => player.attempt(work());

export function topBar({ rule }: Status) {
  const grid = (node: IconNode, label: string, which: Grid) =>
    button(
      node,
      label,
      attempt(() => changeGrid(which)),
      { labelled: true, pressed: rule.grid === which },
    );
  const variant = (node: IconNode, label: string, which: "zombies" | "colours") =>
    button(
      node,
      label,
      attempt(() => varyRule({ [which]: !rule[which] })),
      { labelled: true, pressed: rule[which] },
    );
  return html`<h1><img src="icon.svg" alt="" /><span>Vivarium</span></h1>
    <div class="group segments" role="group" aria-label=${t("Grid", "Grille")}>
      ${grid(Square, t("Square", "Carrée"), "square")}${grid(Hexagon, t("Hexagonal", "Hexagonale"), "hexagonal")}${grid(Box, "3D", "3d")}
    </div>
    ${variant(Skull, "Zombies", "zombies")}${variant(Palette, t("Colours", "Couleurs"), "colours")}
    <button type="button" class="rule roomy" title=${t("Rule", "Règle")} @click=${attempt(showRule)}>
      ${icon(SlidersHorizontal)}<span class="unseen">${t("Rule", "Règle")}</span> <span>${ruleName(rule)}</span>
    </button>
    <span class="spacer"></span>
    ${button(Shapes, t("Patterns", "Motifs"), showPatterns, { labelled: true, key: "P" })}
    ${button(Share2, t("Share", "Partager"), attempt(showShare), { labelled: true, class: "roomy" })}
    ${button(Menu, "Menu", showMenu, { labelled: true })}`;
}

function tools({ canUndo, canRedo }: Status) {
  return html`<div class="tools panel" role="group" aria-label=${t("Tools", "Outils")}>
    ${toolButtons(player, hand)}
    ${button(SquareDashed, t("Select", "Sélectionner"), () => hand.take(select), { key: "S", pressed: hand.tool === select || hand.tool === pasting })}
    ${button(CircleQuestionMark, t("Why?", "Pourquoi ?"), () => hand.take(hand.tool === why ? null : why), { key: "W", pressed: hand.tool === why })}
    <hr />
    ${button(Undo2, t("Undo", "Annuler"), () => player.act("undo"), { key: "Ctrl+Z", disabled: !canUndo })}
    ${button(Redo2, t("Redo", "Rétablir"), () => player.act("redo"), { key: "Ctrl+Y", disabled: !canRedo })}
    <hr />
    ${button(Dices, t("Random fill", "Remplir au hasard"), attempt(randomise), { class: "roomy" })}
    ${button(Trash2, t("Clear", "Tout effacer"), attempt(clear), { class: "roomy" })}
  </div>`;
}

/** A short journey shows nothing, so that stepping does not flicker: the style sheet delays this. */
function progress({ journey, generation }: Status) {
  if (!journey) return nothing;
  const target = brief(journey.to, player.language);
  const label = t(`Going to generation ${target}`, `En route vers la génération ${target}`);
  const done = toSteps(generation, journey.from, journey.to, 100);
  return html`<div class="journey panel">
    <label>${label}<progress max="100" value=${done || nothing}></progress></label>
    <button type="button" class="soft" @click=${() => player.act("pause")}>${t("Cancel", "Interrompre")}</button>
  </div>`;
}

function remark({ population, generation, first, settled, bounds }: Status): string {
  if (!population && generation > first) return t("Everything has died out.", "Tout s’est éteint.");
  if (!bounds)
    return t("Draw some cells, or pick a pattern.", "Dessinez des cellules, ou choisissez un motif.");
  if (!settled) return "";
  const name = identityName(settled).toLowerCase();
  return t(`It now repeats: ${name}.`, `Le motif se répète : ${name}.`);
}

function transport({ first, generation, last, journey }: Status) {
  const position = journey && journey.to <= last ? journey.to : generation;
  return html`<div class="transport panel" role="group" aria-label=${t("Playback", "Commandes de lecture")}>
    ${playButtons(player, true)}${speedSlider(player)}
    <div class="time">
      <button type="button" aria-haspopup="dialog" @click=${showGoTo}>${counter(player, "generation")}</button>
      ${bigSlider(t("Timeline", "Chronologie"), brief(position, player.language), [first, position, last], (to) => player.act("goTo", to))}
      <button type="button" aria-pressed=${graphShown()} @click=${toggleGraph}>${counter(player, "population")}</button>
    </div>
  </div>`;
}

function caption({ about: { name, author, comments } }: Status) {
  if (!name && !author && !comments.length) return nothing;
  return html`<button type="button" class="caption" @click=${showAbout}>
    <b>${name || t("About this pattern", "À propos de ce motif")}</b> <small>${author}</small>
  </button>`;
}

export function overlays(status: Status) {
  const follow = () => stage.follow(!stage.following);
  return html`${tools(status)}
    <div class="key">${caption(status)}${legend(status.rule)}</div>
    <div class="cards">${volumeCard(status)}${whyCard(status.rule)}${graphCard()}</div>
    <div class="lens panel" role="group" aria-label=${t("View", "Vue")}>
      ${viewButtons(player)}
      ${button(LocateFixed, t("Follow the pattern", "Suivre le motif"), follow, { key: "C", pressed: stage.following })}
    </div>
    <div class="notes">${toastList()}${progress(status)}${selectionBar()}<p class="remark" role="status">${remark(status)}</p></div>
    ${transport(status)}`;
}
