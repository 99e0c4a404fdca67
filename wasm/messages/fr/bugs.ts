import type { bugs as english } from "../en/bugs.ts";
import { allOf, oneOf, plural } from "./grammar.ts";

const any = (counts: number[]) => oneOf(counts.map(String)) || "–";
const neighbours = (counts: number[]) =>
  `${any(counts)} ${plural(counts.at(-1) ?? 0, { one: "voisin", other: "voisins" })}`;

export const bugs: typeof english = {
  otherCounts: (changes, birth, survival) =>
    `Votre programme suit d’autres nombres : ${changes.join(" ; ")}. Vérifiez ses comparaisons : une cellule morte ne naît qu’avec ${any(birth)}, et une vivante ne survit qu’avec ${any(survival)}.`,
  counts: {
    alsoBorn: (counts) => `des cellules naissent aussi avec ${neighbours(counts)}`,
    notBorn: (counts) => `aucune cellule ne naît avec ${neighbours(counts)}`,
    alsoSurvive: (counts) => `des cellules survivent aussi avec ${neighbours(counts)}`,
    notSurvive: (counts) => `les cellules meurent avec ${neighbours(counts)}`,
  },
  oneMore:
    "Vos cellules vivantes se comportent comme si elles avaient un voisin de plus. Vérifiez qu’une cellule n’est pas comptée parmi ses propres voisins, puis vérifiez vos comparaisons.",
  onlyLiveCells:
    "Aucune cellule ne naît jamais. Les cellules mortes ne sont pas dans la liste : examinez donc aussi les voisins des vivantes.",
  squareNeighbours: "Votre programme compte les huit voisins d’un carré. Un hexagone n’en a que six.",
  twice: (which) => `Votre programme compte deux fois certains voisins : ${allOf(which)}.`,
  skips: (which) => `Votre programme oublie des voisins : ${allOf(which)}.`,
  skipsSome: "Votre programme oublie des voisins.",
  checkOffsets: (all) =>
    `Vérifiez les bornes de ses boucles, ou sa liste de décalages : une cellule a ${all} voisins.`,
  direction: (sides) => `celui ${sides.join(" ")}`,
  wholeLayer: (side) => `tous ceux ${side}`,
  side: {
    left: "à gauche",
    right: "à droite",
    above: "en haut",
    below: "en bas",
    before: "dans la couche précédente",
    after: "dans la couche suivante",
  },

  "negative-index": (sides) =>
    `Votre grille reboucle seulement ${allOf(sides)}, comme le fait l’indice −1 en Python. Vérifiez que chaque indice est positif ou nul avant de l’utiliser.`,
  "skips-first": (firsts) =>
    `Votre programme ne compte jamais les voisins situés dans ${allOf(firsts)}. L’indice 0 est dans la grille : testez >= 0, et non > 0.`,
  axes: {
    "negative-index": { 0: "à gauche", 1: "en haut", 2: "avant la première couche" },
    "skips-first": { 0: "la première colonne", 1: "la première ligne", 2: "la première couche" },
  },
  "counts-itself":
    "Votre programme compte chaque cellule parmi ses propres voisins. Sautez le décalage dont tous les pas valent 0.",
  unchanged:
    "Votre programme rend la grille sans la changer. Calculez l’état suivant de chaque cellule, et vérifiez qu’il va dans la nouvelle grille, pas dans l’ancienne.",
  "in-place":
    "Votre programme écrit dans la grille qu’il est en train de lire : les cellules suivantes voient des voisins déjà modifiés. Lisez l’ancienne grille et écrivez dans une nouvelle (une copie profonde, pas un second nom).",
  "shared-buffer":
    "Votre programme est juste une fois, puis lit et écrit dans une seule grille. Après « grille = nouvelle », les deux noms désignent la même grille. Créez une grille à chaque génération, ou échangez les deux.",
  "shared-rows":
    "Votre programme utilise une seule liste pour toutes les lignes, comme le font [[0] * w] * h et Array(h).fill([…]) : toutes les lignes sont donc identiques. Créez une liste par ligne.",
  "count-not-reset":
    "Votre programme garde le compte des voisins d’une cellule à la suivante. Remettez-le à 0 pour chaque cellule.",
  "swapped-axes":
    "Votre programme échange les lignes et les colonnes. Gardez le même ordre, par exemple grille[ligne][colonne], pour lire, calculer et afficher.",
  "frozen-border":
    "Votre programme ne met jamais à jour les cellules du pourtour. Parcourez toutes les lignes et colonnes, et comptez comme mort ce qui est à l’extérieur.",
  "spills-over":
    "Votre programme prend la fin d’une ligne pour une voisine du début de la suivante, comme dans un tableau à une dimension. Testez la colonne, en plus de l’indice.",
  "fixed-window":
    "Votre programme affiche un cadre fixe, et des cellules en sont sorties. Si sa grille est infinie, faites grandir le cadre autour des cellules, ou affichez leurs coordonnées. Si elle a des bords, l’exercice demande de s’en passer.",
  "mortal-zombies":
    "Votre programme laisse mourir les zombies. Gardez un zombie tel quel, avant de regarder ses voisins.",
  "forgets-corpses":
    "Votre programme ne se souvient d’une mort que pendant une génération. Gardez un cadavre jusqu’à ce qu’une cellule y naisse.",
  "recolours-survivors":
    "Votre programme change la couleur des cellules qui survivent. Ne choisissez la couleur qu’à la naissance, et laissez la sienne à une survivante.",
  "never-neutral":
    "Votre programme prend la couleur d’un parent quand il n’y a pas de majorité. Si aucune couleur n’a plus de la moitié des parents, la cellule doit naître neutre.",
};
