/** What each classic bug is, and how to mend it. */
import type { Offset, RuleInfo } from "../bindings/types.ts";
import { type Bug, countChanges } from "./bugs.ts";
import type { Language, Message } from "./language.ts";
import type { Diagnosis } from "./verdict.ts";

export const listed = (
  items: (string | number)[],
  language: Language,
  type: "conjunction" | "disjunction" = "conjunction",
) => new Intl.ListFormat(language === "en" ? "en-GB" : "fr", { type }).format(items.map(String));

export const inBoth = (write: (language: Language) => string): Message => ({
  en: write("en"),
  fr: write("fr"),
});

const ADVICE: Record<Exclude<Diagnosis, "other-counts" | "missing-neighbours">, Message> = {
  "counts-itself": {
    en: "Your program counts each cell among its own neighbours. Skip the offset where every step is 0.",
    fr: "Votre programme compte chaque cellule parmi ses propres voisins. Sautez le décalage dont tous les pas valent 0.",
  },
  "in-place": {
    en: "Your program writes into the grid that it is still reading, so later cells see neighbours that have already changed. Read the old grid and write a new one (a deep copy, not a second name for it).",
    fr: "Votre programme écrit dans la grille qu’il est en train de lire : les cellules suivantes voient des voisins déjà modifiés. Lisez l’ancienne grille et écrivez dans une nouvelle (une copie profonde, pas un second nom).",
  },
  "frozen-border": {
    en: "Your program never updates the outermost cells. Loop over every row and column, and count what lies outside as dead.",
    fr: "Votre programme ne met jamais à jour les cellules du pourtour. Parcourez toutes les lignes et colonnes, et comptez comme mort ce qui est à l’extérieur.",
  },
  "negative-index": {
    en: "Your grid wraps above and to the left only, as index −1 does in Python. Test that each index is 0 or more before you use it.",
    fr: "Votre grille ne reboucle qu’en haut et à gauche, comme le fait l’indice −1 en Python. Vérifiez que chaque indice est positif ou nul avant de l’utiliser.",
  },
  "swapped-axes": {
    en: "Your program exchanges rows and columns. Use one order, such as grid[row][column], to read, to update and to print.",
    fr: "Votre programme échange les lignes et les colonnes. Gardez le même ordre, par exemple grille[ligne][colonne], pour lire, calculer et afficher.",
  },
  "mortal-zombies": {
    en: "Your program lets zombies die. Keep a zombie as it is, before you look at its count.",
    fr: "Votre programme laisse mourir les zombies. Gardez un zombie tel quel, avant de regarder ses voisins.",
  },
  "forgets-corpses": {
    en: "Your program remembers a death for one generation only. Keep a corpse until something is born on it.",
    fr: "Votre programme ne se souvient d’une mort que pendant une génération. Gardez un cadavre jusqu’à ce qu’une cellule y naisse.",
  },
  "recolours-survivors": {
    en: "Your program recolours cells that stay alive. Choose a colour at birth only, and let a survivor keep its own.",
    fr: "Votre programme change la couleur des cellules qui survivent. Ne choisissez la couleur qu’à la naissance, et laissez la sienne à une survivante.",
  },
  "never-neutral": {
    en: "Your program picks a parent's colour when there is no majority. Unless more than half of the parents share a colour, make the newborn neutral.",
    fr: "Votre programme prend la couleur d’un parent quand il n’y a pas de majorité. Si aucune couleur n’a plus de la moitié des parents, la cellule doit naître neutre.",
  },
};

function otherCounts({ flaws }: Bug, rule: RuleInfo, language: Language): string {
  const { alsoBorn, notBorn, alsoSurvive, notSurvive } = countChanges(rule, flaws);
  const or = (counts: number[]) => listed(counts, language, "disjunction");
  const clause = (counts: number[], en: string, fr: string) => {
    const plural =
      counts.length > 1 || (language === "en" ? counts[0] !== 1 : (counts[0] ?? 0) > 1) ? "s" : "";
    return counts.length
      ? { en: `${en} with ${or(counts)} neighbour${plural}`, fr: `${fr} avec ${or(counts)} voisin${plural}` }[
          language
        ]
      : [];
  };
  const clauses = [
    clause(alsoBorn, "cells are also born", "des cellules naissent aussi"),
    clause(notBorn, "no cell is born", "aucune cellule ne naît"),
    clause(alsoSurvive, "cells also survive", "des cellules survivent aussi"),
    clause(notSurvive, "cells die", "les cellules meurent"),
  ].flat();
  const [born, survives] = [or(rule.birth) || "–", or(rule.survival) || "–"];
  return {
    en: `Your program follows other counts: ${clauses.join("; ")}. Check its comparisons: a dead cell is born only with ${born}, and a live one survives only with ${survives}.`,
    fr: `Votre programme suit d’autres nombres : ${clauses.join(" ; ")}. Vérifiez ses comparaisons : une cellule morte ne naît qu’avec ${born}, et une vivante ne survit qu’avec ${survives}.`,
  }[language];
}

const SIDES: Message[][] = [
  [
    { en: "left", fr: "à gauche" },
    { en: "right", fr: "à droite" },
  ],
  [
    { en: "above", fr: "en haut" },
    { en: "below", fr: "en bas" },
  ],
  [
    { en: "in the layer before", fr: "dans la couche précédente" },
    { en: "in the layer after", fr: "dans la couche suivante" },
  ],
];

function skippedNeighbours(skips: Offset[], rule: RuleInfo, language: Language): string {
  const side = (offset: Offset, axis: number) =>
    offset[axis] ? (SIDES[axis]?.[offset[axis] > 0 ? 1 : 0]?.[language] ?? []) : [];
  const moves = (offset: Offset) => offset.filter(Boolean).length;
  const isAll = (test: (offset: Offset) => boolean) =>
    skips.every(test) && skips.length === rule.neighbours.filter(test).length;
  let which = listed(
    skips.map((offset) => [1, 0, 2].flatMap((axis) => side(offset, axis)).join(" ")),
    language,
  );
  const planes = [[-1], [1], [-1, 1]].find((depths) => isAll(([, , z]) => depths.includes(z)));
  if (planes)
    which = listed(
      planes.flatMap((z) => side([0, 0, z], 2)),
      language,
    );
  else if (isAll((offset) => moves(offset) > 1)) {
    which =
      { en: "on the diagonals", fr: "en diagonale" }[language] + (skips.length > 4 ? "" : ` (${which})`);
  }
  return {
    en: `Your program skips some neighbours: ${skips.length > 1 ? "those" : "the one"} ${which}. Check the bounds of its loops, or its list of offsets: a cell has ${rule.neighbours.length} neighbours.`,
    fr: `Votre programme oublie des voisins : ${skips.length > 1 ? "ceux" : "celui"} ${which}. Vérifiez les bornes de ses boucles, ou sa liste de décalages : une cellule a ${rule.neighbours.length} voisins.`,
  }[language];
}

export function adviceFor(bug: Bug, rule: RuleInfo): Message {
  if (bug.diagnosis === "other-counts") return inBoth((language) => otherCounts(bug, rule, language));
  if (bug.diagnosis === "missing-neighbours")
    return inBoth((language) => skippedNeighbours(bug.flaws.skips ?? [], rule, language));
  return ADVICE[bug.diagnosis];
}
