import type { cases as english } from "../en/cases.ts";
import { oneOf, plural } from "./grammar.ts";

const neighbours = (count: number) => `${count} ${plural(count, { one: "voisin", other: "voisins" })}`;
const any = (counts: number[]) => oneOf(counts.map(String)) || "–";

export const cases: typeof english = {
  name: {
    live: (rule, count) => `${rule} : une cellule vivante avec ${neighbours(count)}`,
    dead: (rule, count) => `${rule} : une cellule morte avec ${neighbours(count)}`,
    underpopulation: "sous-population",
    survival: "survie",
    overpopulation: "surpopulation",
    reproduction: "reproduction",
    staysDead: "reste morte",
    example: "l’exemple du kata",
    still: "une structure stable",
    oscillator: "un oscillateur",
    glider: "un planeur",
    onEdges: "des cellules sur les bords",
    onEdgesAgain: "encore des cellules sur les bords",
    corpseStays: "un cadavre reste",
    corpseIsNoNeighbour: "un cadavre n’est pas un voisin",
    rises: "une naissance sur un cadavre fait un zombie",
    zombieAlone: "un zombie ne meurt jamais de solitude",
    zombieInCrowd: "un zombie ne meurt jamais dans la foule",
    zombieIsNeighbour: "un zombie est un voisin vivant",
    majority: "une naissance prend la couleur majoritaire",
    noMajority: "sans majorité, une naissance est neutre",
    survivorsColour: "une survivante garde sa couleur",
    zombiesColour: "un zombie prend la couleur majoritaire",
    soup: (count) => `soupe ${count}`,
    measurement: "tous les voisinages",
  },
  rule: (rule) => `Règle : ${rule}`,
  counts: (birth, survival) =>
    `Une cellule morte naît avec ${any(birth)} voisins vivants, et une vivante survit avec ${any(survival)}.`,
  hexagons: (layout) => `Les cellules sont des hexagones, ${layout}.`,
  otherCounts: (rule) => `Pour les nombres du kata sur des hexagones, choisissez la règle ${rule}.`,
  next: "Suite",
  withEdges: (heading, edges) => `${heading}, avec ${edges}`,
  gherkin: {
    feature: (rule) => `# language: fr\nFonctionnalité: Le jeu de la vie, ${rule}`,
    scenario: (name) => `Scénario: ${name}`,
    given: "Soit la grille",
    when: "Quand une génération passe",
    outcome: "Alors la grille est",
  },
  noCases: (rule) =>
    `Il n’y a pas de cas pour ${rule} : ils existent pour les règles à nombres de naissance et de survie, sans bords.`,
};
