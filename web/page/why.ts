/** The Why? tool: point at a cell to see its neighbours and its fate. */
import { html, nothing } from "lit/html.js";
import { ArrowRight } from "lucide";
import type { Explanation, Offset, Reason, RuleInfo } from "../../wasm/types.ts";
import type { Tool } from "../element/hand.ts";
import { icon } from "../element/widgets.ts";
import { brief } from "../element/words.ts";
import { type Cell, inSpace, onPlane, PLANES } from "../view/lattice.ts";
import { markCell } from "../view/overlays.ts";
import { hand, player, stage, t } from "./app.ts";
import { colourName, ruleSentences, stateName } from "./describe.ts";
import { swatch } from "./legend.ts";

const point = (cell: Cell) => stage.probe(inSpace(cell, stage.camera));
export const why: Tool = { cursor: "help", press: point, drag: point, hover: point };

/** An offset as across, down and deep, for the slice in view. */
function relative([x, y, z]: Offset): Offset {
  const { axis } = stage.camera;
  const offset = { x, y, z };
  return [offset[PLANES[axis][0]], offset[PLANES[axis][1]], offset[axis]];
}

stage.overlays.push((surface) => {
  const explained = hand.tool === why && stage.frame?.explained;
  if (!explained) return;
  const { u, v } = onPlane(explained.at, stage.camera.axis);
  for (const [du, dv, deep] of explained.neighbours.map(({ offset }) => relative(offset))) {
    if (!deep) markCell(surface, { u: u + BigInt(du), v: v + BigInt(dv) }, 1);
  }
  markCell(surface, { u, v }, 3);
});

function reasonWords(reason: Reason): [name: string, detail: string] {
  const words: Record<Reason, [string, string]> = {
    underpopulation: [
      t("Underpopulation", "Sous-population"),
      t("too few to survive", "trop peu pour survivre"),
    ],
    survival: [t("Survival", "Survie"), t("just right to live on", "juste ce qu’il faut pour survivre")],
    overpopulation: [t("Overpopulation", "Surpopulation"), t("too many to survive", "trop pour survivre")],
    reproduction: ["Reproduction", t("just right for a birth", "juste ce qu’il faut pour naître")],
    "stays dead": [t("Stays dead", "Reste morte"), t("no birth here", "pas de naissance ici")],
    "no survival": [
      t("Dies", "Meurt"),
      t("the rule does not let it survive", "la règle ne la laisse pas survivre"),
    ],
    zombie: ["Zombie", t("a zombie never dies", "un zombie ne meurt jamais")],
    rises: [
      t("Reproduction on a corpse", "Reproduction sur un cadavre"),
      t("a zombie rises", "un zombie se lève"),
    ],
    ageing: [
      t("Ageing", "Vieillissement"),
      t("it fades whatever they do", "elle s’estompe quoi qu’il arrive"),
    ],
    wall: [t("Wall", "Mur"), t("nothing can live here", "rien ne peut vivre ici")],
  };
  return words[reason];
}

function neighbourhood({ neighbours, state }: Explanation, rule: RuleInfo) {
  const states = new Map(
    neighbours.map((neighbour) => [String(relative(neighbour.offset)), neighbour.state]),
  );
  const cell = (u: number, v: number, deep: number) => {
    const self = !u && !v && !deep;
    const shown = self ? state : states.get(String([u, v, deep]));
    return html`<i class=${self ? "self" : shown === undefined ? "absent" : ""}>${shown ? swatch(shown) : nothing}</i>`;
  };
  const steps = [-1, 0, 1];
  const { axis } = stage.camera;
  const plane = (deep: number) => html`<div class="plane ${rule.grid}">
    ${steps.map((v) => html`<div>${steps.map((u) => cell(u, v, deep))}</div>`)}
    ${rule.grid === "3d" ? html`<small>${axis}${["\u202f−\u202f1", "", "\u202f+\u202f1"][deep + 1]}</small>` : nothing}
  </div>`;
  return html`<div class="planes" aria-hidden="true">${(rule.grid === "3d" ? steps : [0]).map(plane)}</div>`;
}

function verdict(explained: NonNullable<NonNullable<typeof stage.frame>["explained"]>, rule: RuleInfo) {
  const { at, state, next, liveNeighbours: count, majority } = explained;
  const [name, detail] = reasonWords(explained.reason);
  const place = [at.x, at.y, ...(rule.grid === "3d" ? [at.z] : [])].map((n) => brief(n, player.language, 6));
  const colour = colourName(rule.states[next]?.colour ?? 0);
  const vote = majority
    ? t(`Colour majority: ${colour}.`, `Majorité de couleur : ${colour}.`)
    : t("No colour has a majority, so it is neutral.", "Aucune couleur n’est majoritaire : couleur neutre.");
  const counted = t(
    `${count} live neighbour${count === 1 ? "" : "s"}:`,
    count > 1 ? `${count} voisins vivants :` : `${count} voisin vivant :`,
  );
  return html`<div class="heading"><h2>${name}</h2><small>(${place.join(t(", ", " ; "))})</small></div>
    ${neighbourhood(explained, rule)}
    <p>${counted} ${detail}. ${majority === null ? nothing : vote}</p>
    <p class="fate">${stateName(rule, state)} ${icon(ArrowRight)}<span class="unseen">${t("becomes", "devient")}</span>
      <b>${stateName(rule, next)}</b></p>`;
}

export function whyCard(rule: RuleInfo) {
  if (hand.tool !== why) return nothing;
  const explained = stage.painter?.rule.text === rule.text && stage.frame?.explained;
  return html`<section class="card panel why" aria-label=${t("Why?", "Pourquoi ?")}>
    <div aria-live=${player.running ? "off" : "polite"}>${
      explained ? verdict(explained, rule) : html`<h2>${t("Point at a cell", "Pointez une cellule")}</h2>`
    }</div>
    <p class="muted ${explained ? "roomy" : ""}">${ruleSentences(rule).join(" ")}</p>
  </section>`;
}
