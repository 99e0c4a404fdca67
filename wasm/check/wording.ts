import type { Language, Message, Reason, RuleInfo, StateInfo } from "../types.ts";
import type { EdgeKind, Mistake, Trial } from "./replay.ts";

const REASONS: Record<Reason, Message> = {
  underpopulation: { en: "it dies of underpopulation", fr: "elle meurt de sous-population" },
  survival: { en: "it lives on (survival)", fr: "elle reste vivante (survie)" },
  overpopulation: { en: "it dies of overpopulation", fr: "elle meurt de surpopulation" },
  reproduction: { en: "it is born (reproduction)", fr: "elle naît (reproduction)" },
  "stays dead": { en: "it stays dead", fr: "elle reste morte" },
  "no survival": { en: "it does not survive", fr: "elle ne survit pas" },
  zombie: { en: "a zombie never dies", fr: "un zombie ne meurt jamais" },
  rises: { en: "a birth on a corpse makes a zombie", fr: "une naissance sur un cadavre fait un zombie" },
  ageing: { en: "a dying cell is never born", fr: "une cellule mourante ne naît jamais" },
  wall: { en: "nothing lives at a wall", fr: "rien ne vit contre un mur" },
};

const EDGES: Record<EdgeKind, Message | null> = {
  infinite: null,
  dead: {
    en: "Your grid has dead edges: cells beyond them count as dead.",
    fr: "Votre grille a des bords morts : les cellules situées au-delà comptent comme mortes.",
  },
  wrapped: {
    en: "Your grid has wrapped edges: each side is joined to the opposite one.",
    fr: "Votre grille a des bords rebouclés : chaque côté rejoint le côté opposé.",
  },
};

const COLOUR_RULE: Message = {
  en: "A newborn takes the colour of more than half of its live neighbours, or else the neutral colour, and keeps it.",
  fr: "Une cellule qui naît prend la couleur de plus de la moitié de ses voisins vivants, sinon la couleur neutre, et la garde.",
};

function nameOf(state: StateInfo | undefined, { colours }: RuleInfo): Message {
  if (state?.kind === "corpse") return { en: "a corpse", fr: "un cadavre" };
  if (!state?.alive) return { en: "dead", fr: "morte" };
  const name = state.kind === "zombie" ? { en: "a zombie", fr: "un zombie" } : { en: "alive", fr: "vivante" };
  if (!colours) return name;
  return {
    en: `${name.en} in ${state.colour ? `colour ${state.colour}` : "the neutral colour"}`,
    fr: `${name.fr} de couleur ${state.colour || "neutre"}`,
  };
}

function describeMistake(mistake: Mistake, wrongCells: number, rule: RuleInfo): (Message | null)[] {
  const { generation, at, liveNeighbours: count } = mistake;
  const [expected, printed] = [rule.states[mistake.expected], rule.states[mistake.printed]];
  const [should, is] = [nameOf(expected, rule), nameOf(printed, rule)];
  const plane = rule.grid === "3d" ? `, z = ${at.z}` : "";
  const reason = REASONS[mistake.reason];
  return [
    {
      en: `Generation ${generation} is wrong at row ${at.y + 1n}, column ${at.x + 1n}${plane}: the cell should be ${should.en}, not ${is.en}.`,
      fr: `La génération ${generation} est fausse à la ligne ${at.y + 1n}, colonne ${at.x + 1n}${plane} : la cellule devrait être ${should.fr}, et non ${is.fr}.`,
    },
    {
      en: `It had ${count} live neighbour${count === 1 ? "" : "s"}: ${reason.en}.`,
      fr: `Elle avait ${count} ${count > 1 ? "voisins vivants" : "voisin vivant"} : ${reason.fr}.`,
    },
    expected?.alive && printed?.alive && expected.colour !== printed.colour ? COLOUR_RULE : null,
    wrongCells > 1
      ? {
          en: `${wrongCells} cells are wrong in that generation.`,
          fr: `${wrongCells} cellules y sont fausses.`,
        }
      : null,
  ];
}

export function wordVerdict(
  { mistake, wrongCells, edges }: Trial,
  generations: number,
  rule: RuleInfo,
): Message {
  const allRight = {
    en: `${generations === 2 ? "Both" : `All ${generations}`} generations are right under ${rule.text}.`,
    fr: `Les ${generations} générations sont justes sous ${rule.text}.`,
  };
  const sentences = [...(mistake ? describeMistake(mistake, wrongCells, rule) : [allRight]), EDGES[edges]];
  const text = (language: Language) => sentences.flatMap((sentence) => sentence?.[language] ?? []).join(" ");
  return { en: text("en"), fr: text("fr") };
}
