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
  anyEdges: "Bords au choix",
  noEdges: "Sans bords",
  wrappedEdges: "Bords rebouclés",
  check: "Vérifier",
  showOnBoard: "Montrer sur le plateau",
  close: "Fermer le panneau",
  more: "Cas de test, et autres règles",
  casesExplained: "De petites grilles avec leur génération suivante, pour la grille choisie plus haut.",
  otherRule: "Autre règle",
  reading: {
    title: "Les grilles telles qu’elles ont été lues",
    differences: "Différences",
    space: "espace",
    layout: "Disposition",
    andMore: (count) => `Et ${number(count)} de plus.`,
    forgetCorrections: "Oublier mes corrections",
  },
};
