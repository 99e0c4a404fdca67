import type * as en from "../en/index.ts";

export const testFiles: typeof en.testFiles = {
  title: (rule) => `Tests du jeu de la vie, ${rule}.`,
  run: (file, program, command) =>
    `Enregistrez ce fichier sous le nom ${file}, à côté de votre ${program}, et lancez : ${command}`,
  runWithJUnit: (file) =>
    `Enregistrez ce fichier sous le nom ${file} parmi vos tests JUnit 5, avec la ligne package de votre classe Life.`,
  edges: {
    any: "La grille peut être bordée de cellules mortes, reboucler ou grandir.",
    infinite: "La grille est infinie.",
    dead: "Au-delà des bords, les cellules comptent comme mortes.",
    wrapped: "Chaque côté de la grille est relié au côté opposé.",
  },
  legend: (symbols) => `Dans les dessins : ${symbols.join(" ; ")}.`,
  symbol: (symbol, state, name) => `'${symbol}' vaut ${state}, ${name}`,
  layers: "Les couches sont côte à côte.",

  adapter: (shape) =>
    `L’adaptateur. Il reçoit ${shape}, et donne la génération suivante sous la même forme. Si votre programme est conçu autrement, ne réécrivez que lui.`,
  indexed: (isDeep) => `l’état de chaque cellule, en board${isDeep ? "[z]" : ""}[y][x]`,
  cells: (place, hasStates) =>
    hasStates ? `l’état de chaque ${place} qui n’est pas vide` : `les ${place} des cellules vivantes`,
  helpers: "La suite lit, compare et trace les dessins.",
  ownResult: "Le programme reçoit son dernier résultat, ce qui révèle une grille réutilisée.",
  corner: "Les coordonnées de la première cellule d’un dessin, pour que certaines soient négatives.",

  failure: (number, before, expected, got) =>
    `La génération ${number} est fausse.\n\nAvant :\n${before}\n\nAttendu :\n${expected}\n\nObtenu :\n${got}\n`,
  or: "\n\nou :\n",
  outside: (cells) => `et hors du dessin : ${cells}`,
};
