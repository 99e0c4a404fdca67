import type * as en from "../en/index.ts";
import { number } from "./grammar.ts";

export const api: typeof en.api = {
  disposed: "Cet univers a été libéré.",
  unknownOption: (name, options) =>
    `L’option « ${name} » est inconnue et a été ignorée. Les options sont ${options.join(", ")}.`,
  cannotAwaitRuleFile: (rule) =>
    `Affecter une règle ne peut pas attendre la promesse que rules a donnée pour « ${rule} ». Affectez le texte de son fichier.`,
  tooLargeForSvg: "Ce motif est trop grand pour une image SVG. Enregistrez-le en Macrocell.",

  zip: {
    noPattern: "L’archive zip ne contient aucun fichier de motif. Les scripts ne sont jamais exécutés.",
    firstOpened: (patterns, path) =>
      `L’archive zip contient ${number(patterns)} motifs ; « ${path} » a été ouvert.`,
    cutShort: "L’archive zip est abîmée : elle est tronquée.",
    damagedDirectory: "L’archive zip est abîmée : sa liste de fichiers est illisible.",
    damagedFile: (path) =>
      `L’archive zip est abîmée : « ${path} » ne correspond pas à sa taille ou à sa somme de contrôle.`,
    encrypted: (path) => `Dans l’archive zip, « ${path} » est chiffré. Décompressez-le d’abord.`,
    unknownCompression: (path) =>
      `Dans l’archive zip, « ${path} » est compressé de façon inhabituelle. Décompressez-le d’abord.`,
  },

  script: {
    skipped: (commands) => `Ignoré dans le script LifeViewer : ${commands}.`,
    skippedCells: (commands, cellCommands) =>
      `Ignoré dans le script LifeViewer : ${commands}. Sans ${cellCommands}, les cellules peuvent être fausses.`,
    formatLosesPastes: (generation) =>
      `Le script de ce motif ajoute des cellules à la génération ${generation}, ce que ce format ne peut pas garder. Utilisez RLE ou Macrocell.`,
  },
};
