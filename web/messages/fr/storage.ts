import { allOf, number } from "../../../wasm/messages/fr/grammar.ts";
import type * as en from "../en/index.ts";

export const storage: typeof en.storage = {
  myWork: {
    title: "Mon travail",
    emptyBoard: "Grille vide",
    sharedPattern: "Motif partagé",
    randomFill: "Remplissage au hasard",
    untitled: "Sans titre",
    deletedElsewhere: "Cette grille a été supprimée dans un autre onglet.",
    rename: (name) => `Renommer ${name}`,
    delete: (name) => `Supprimer ${name}`,
    nothingYet: "Rien pour l’instant.",
    noMatch: "Aucune grille ne correspond.",
    deleted: (name) => `« ${name} » a été supprimé.`,
    isPersistent:
      "Vos grilles restent dans ce navigateur tant que vous ne les supprimez pas et n’effacez pas ses données.",
    mayBeErased:
      "Ce navigateur peut effacer vos grilles s’il manque de place, et Safari le fait après sept jours sans visite. Exportez-les pour en garder une copie.",
    search: "Chercher par nom, règle ou date",
    exportAll: "Tout exporter",
    import: "Importer…",
    copying: "Copie en cours",
  },
  autosave: {
    saving: "Enregistrement…",
    blocked:
      "Le stockage du navigateur est plein ou bloqué : votre travail n’est pas enregistré. Utilisez Partager pour le garder dans un fichier.",
    outOfMemory:
      "Le navigateur manque de mémoire : la grille actuelle n’a pas pu être enregistrée. Mon travail en garde l’état précédent.",
    openElsewhere: "Cette grille est ouverte dans un autre onglet. Fermez cet onglet, puis supprimez-la.",
    split:
      "Cette grille est aussi ouverte dans un autre onglet : Mon travail garde désormais les deux séparément.",
    copyOf: (title) => `${title} (copie)`,
    damaged: "Votre travail enregistré n’a pas pu être ouvert. Il est toujours dans Mon travail.",
  },
  backup: {
    damaged:
      "Ceci n’est pas un export complet de Mon travail : c’est un autre type de fichier, ou il en manque une partie.",
    tooNew: "Cet export demande une version plus récente de Vivarium.",
    added: (count) => `Grilles ajoutées à Mon travail : ${number(count)}.`,
    alreadyHere: (count) => `Déjà présentes : ${number(count)}.`,
    rulesKept: (names) => `Ce navigateur garde ses propres règles, différentes, nommées ${allOf(names)}.`,
  },
  links: {
    tooNew: "Ce lien demande une version plus récente de Vivarium.",
    damaged: "Ce lien est abîmé, peut-être tronqué lors de la copie. Votre travail est intact.",
    opened: "Vous regardez un motif partagé.",
    backToMyWork: "Revenir à mon travail",
  },
};
