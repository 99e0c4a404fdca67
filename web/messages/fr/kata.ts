import { number } from "../../../wasm/messages/fr/grammar.ts";
import type * as en from "../en/index.ts";

export const kata: typeof en.kata = {
  title: "Vérifier mon kata",
  casesFileName: (rule) => `cas ${rule}`,
  generation: (number) => `Génération ${number}`,
  instructions: "Collez au moins deux générations, telles que votre programme les affiche.",
  grid: "La grille de votre programme",
  squareGrid: "Grille carrée",
  hexagons: "Hexagones",
  otherRule: "Autre règle…",
  rule: "La règle de votre programme",
  ruleExample: "Une règle, comme B36/S23",
  ruleMissing: "Saisissez la règle de votre programme, comme B36/S23, ou choisissez une grille.",
  anyEdges: "Bords au choix",
  noEdges: "Sans bords",
  wrappedEdges: "Bords rebouclés",
  check: "Vérifier",
  showOnBoard: "Montrer sur le plateau",
  close: "Fermer le panneau",
  cases: "Cas de test",
  casesExplained: "De petites grilles avec leur génération suivante, pour la grille choisie plus haut.",
  startToTry: "Un départ à essayer",
  place: {
    inGrid: (row, column) => `ligne ${row}, colonne ${column}`,
    inLayer: (layer, row, column) => `couche ${layer}, ligne ${row}, colonne ${column}`,
    listed: (coordinates) => `(${coordinates.join(", ")})`,
    outside: "hors de votre grille",
  },
  reading: {
    title: "Les grilles telles qu’elles ont été lues",
    differences: "Différences",
    space: "espace",
    layout: "Disposition",
    andMore: (count) => `Et ${number(count)} de plus.`,
    forgetCorrections: "Oublier mes corrections",
  },
};
