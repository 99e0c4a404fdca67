/** Rules, states and identities in plain words. */
import type { Identity, RuleInfo, StateInfo } from "../../wasm/types.ts";
import { player, t } from "./app.ts";

const either = (counts: number[]) =>
  new Intl.ListFormat(player.language, { type: "disjunction" }).format(counts.map(String));

export function ruleSentences(rule: RuleInfo): string[] {
  const { birth, survival, edges } = rule;
  const count = rule.neighbours.length;
  const has = (kind: StateInfo["kind"]) => rule.states.some((state) => state.kind === kind);
  const s = birth.some((n) => n > 1) ? "s" : "";
  const counted = [
    birth.length
      ? t(
          `A dead cell with ${either(birth)} live neighbour${String(birth) === "1" ? "" : "s"} is born.`,
          `Une cellule morte ayant ${either(birth)} voisin${s} vivant${s} naît.`,
        )
      : t("No cell is ever born.", "Aucune cellule ne naît."),
    survival.length
      ? t(
          `A live cell with ${either(survival)} survives; with any other count, it dies.`,
          `Une cellule vivante qui en a ${either(survival)} survit ; sinon, elle meurt.`,
        )
      : t("Every live cell dies at once.", "Toute cellule vivante meurt aussitôt."),
  ];
  return [
    t(`Each cell has ${count} neighbours.`, `Chaque cellule a ${count} voisins.`),
    ...(rule.totalistic
      ? counted
      : [
          t(
            "Birth and survival depend on how the live ones are arranged.",
            "Naissance et survie dépendent de la disposition des voisins vivants.",
          ),
        ]),
    birth.includes(0) &&
      t(
        "The view shows the cells that differ from the background.",
        "La vue montre les cellules qui diffèrent du fond.",
      ),
    has("dying") &&
      t(
        "A dying cell fades for a while, and blocks births.",
        "Une cellule mourante s’estompe peu à peu et bloque les naissances.",
      ),
    has("trail") &&
      t(
        "Cells leave a trail where they have lived.",
        "Les cellules laissent une trace là où elles ont vécu.",
      ),
    rule.zombies &&
      t(
        "A cell that dies leaves a corpse. A birth on a corpse is a zombie, which never dies.",
        "Une cellule qui meurt laisse un cadavre. Une naissance sur un cadavre donne un zombie, qui ne meurt jamais.",
      ),
    rule.colours &&
      t(
        "A newborn takes the colour of more than half of its parents, or else the neutral colour.",
        "Une cellule qui naît prend la couleur de plus de la moitié de ses parents, sinon la couleur neutre.",
      ),
    edges?.kind === "torus" && t("Opposite edges are joined.", "Les bords opposés se rejoignent."),
    edges?.kind === "plane" &&
      t("Everything beyond the edges stays dead.", "Tout reste mort au-delà des bords."),
  ].filter((sentence) => sentence !== false);
}

export function colourName(colour: number): string {
  const names = t(
    "neutral colour,red,blue,green,orange,pink,sky blue,yellow",
    "couleur neutre,rouge,bleu,vert,orange,rose,bleu ciel,jaune",
  );
  return names.split(",")[colour] as string;
}

export function kindName(kind: StateInfo["kind"]): string {
  return {
    empty: t("dead cell", "cellule morte"),
    alive: t("live cell", "cellule vivante"),
    corpse: t("corpse", "cadavre"),
    zombie: "zombie",
    dying: t("dying cell", "cellule mourante"),
    trail: t("trail", "trace"),
    "marked alive": t("marked, alive", "marquée, vivante"),
    "marked dead": t("marked, dead", "marquée, morte"),
    original: t("alive from the start", "vivante depuis le début"),
    wall: t("wall", "mur"),
  }[kind];
}

export function stateName(rule: RuleInfo, state: number): string {
  const { kind, colour, alive } = rule.states[state] as StateInfo;
  return rule.colours && alive ? `${kindName(kind)} (${colourName(colour)})` : kindName(kind);
}

export function identityName({ kind, period, speed }: Pick<Identity, "kind" | "period" | "speed">): string {
  const moving = speed ? t(`, speed ${speed}`, `, vitesse ${speed}`) : "";
  return {
    empty: t("Nothing is alive", "Rien n’est vivant"),
    "still life": t("Still life", "Structure stable"),
    oscillator: t(`Oscillator of period ${period}`, `Oscillateur de période ${period}`),
    spaceship: t(`Spaceship of period ${period}`, `Vaisseau de période ${period}`) + moving,
    unknown: t("No repetition found", "Aucune répétition trouvée"),
  }[kind];
}
