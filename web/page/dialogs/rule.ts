import { html, nothing } from "lit/html.js";
import type { RuleInfo } from "../../../wasm/types.ts";
import { fullRuleName, ruleName, ruleText } from "../../view/rules.ts";
import { player, stage, status, t } from "../app.ts";
import { ruleSentences } from "../describe.ts";
import { field, finishDialog, openDialog, trying } from "../dialog.ts";
import { changeRule, DEFAULT_RULES, varyRule } from "../opening.ts";

/** New edges leave this many cells of room around the pattern. */
const DEFAULT_MARGIN = 24;
const LARGEST_DEFAULT = 4096;

interface Choice {
  name: string;
  rule: RuleInfo;
}

async function applyTyped(): Promise<void> {
  await changeRule(field("rule"));
  finishDialog();
}

async function applyNamed({ base, states }: RuleInfo): Promise<void> {
  const { edges, zombies, colours } = status().rule;
  const plain = states.length === 2;
  await changeRule(ruleText({ base, edges, zombies: plain && zombies, colours: plain && colours }));
  finishDialog();
}

async function applyEdges(kind: "plane" | "torus" | null): Promise<void> {
  const { bounds } = status();
  const roomy = (axis: "x" | "y") =>
    Number(bounds ? bounds.max[axis] - bounds.min[axis] : 0) + DEFAULT_MARGIN;
  const side = (name: string, axis: "x" | "y") =>
    Number(field(name) || Math.min(LARGEST_DEFAULT, Math.ceil(roomy(axis) / 8) * 8));
  await varyRule({ edges: kind && { kind, width: side("width", "x"), height: side("height", "y") } });
  if (kind) stage.fit();
}

function edgeChoices({ edges }: RuleInfo) {
  const kinds = [
    [null, t("Infinite", "Infini")],
    ["torus", t("Wrap around", "Bords reliés")],
    ["plane", t("Dead edges", "Bords morts")],
  ] as const;
  const size = (name: "width" | "height", label: string) =>
    html`<label>${label}<input name=${name} type="number" min="0" .value=${String(edges?.[name])}
      @change=${trying(() => applyEdges(edges?.kind ?? null))} /></label>`;
  return html`<h3>${t("Edges", "Bords")}</h3>
    <div class="row segments">${kinds.map(
      ([kind, label]) =>
        html`<button type="button" aria-pressed=${(edges?.kind ?? null) === kind} @click=${trying(() => applyEdges(kind))}>${label}</button>`,
    )}</div>
    ${edges ? html`<div class="row">${size("width", t("Width", "Largeur"))}${size("height", t("Height", "Hauteur"))}</div>` : nothing}`;
}

export async function showRule(): Promise<void> {
  const describe = (text: string) => player.call("describeRule", text);
  const own: Choice[] = [
    { name: t("Life", "Jeu de la vie"), rule: await describe(DEFAULT_RULES.square) },
    { name: t("Hexagonal Life", "Vie hexagonale"), rule: await describe(DEFAULT_RULES.hexagonal) },
    { name: t("The kata’s counts", "Les nombres du kata"), rule: await describe("B3/S23H") },
    { name: t("The kata in 3D", "Le kata en 3D"), rule: await describe(DEFAULT_RULES["3d"]) },
  ];
  const choices = [...own, ...(await player.call("namedRules"))].filter(
    ({ rule }, i, all) =>
      !rule.zombies && !rule.colours && all.findIndex((other) => other.rule.text === rule.text) === i,
  );
  const choice = ({ name, rule }: Choice) =>
    html`<button type="button" aria-pressed=${rule.base === status().rule.base} @click=${trying(() => applyNamed(rule))}>
      <span>${name}</span> <small>${ruleName(rule)}</small></button>`;
  openDialog({
    title: { en: "Rule", fr: "Règle" },
    body() {
      const { rule } = status();
      return html`<p class="note">${ruleSentences(rule).join(" ")}</p>
        <form class="row" @submit=${trying(applyTyped)}>
          <input name="rule" aria-label=${t("A rule or its name", "Une règle ou son nom")} .value=${fullRuleName(rule)} required spellcheck="false" autocapitalize="off" />
          <button class="primary">${t("Apply", "Appliquer")}</button>
        </form>
        ${rule.grid === "3d" ? nothing : edgeChoices(rule)}
        <h3>${t("Well-known rules", "Règles connues")}</h3>
        <div class="choices">${choices.filter((other) => other.rule.grid === rule.grid).map(choice)}</div>`;
    },
  });
}
