import type * as en from "../en/index.ts";

export const share: typeof en.share = {
  title: "Partager",
  whatToShare: "Que partager",
  thisGeneration: "Cette génération",
  startOfRun: "Depuis le début",
  clipboardRefused: "Le navigateur refuse le presse-papiers. Sélectionnez le texte et copiez-le vous-même.",
  copied: "Copié",
  link: {
    title: "Lien",
    fromDisk:
      "Cette page a été ouverte depuis votre disque : personne d’autre ne pourrait ouvrir un lien vers elle. Envoyez le motif dans un fichier, ou placez le dossier de Vivarium sur un site web.",
    tooLarge: "Ce motif est trop grand pour un lien. Enregistrez-le plutôt dans un fichier.",
    copy: "Copier le lien",
    isPrivate: "Le motif est dans le lien. Rien n’est envoyé à un serveur.",
    isLocal: "Cette adresse ne fonctionne que sur cet ordinateur.",
  },
  file: {
    title: "Fichier du motif",
    format: "Format",
    save: "Enregistrer",
  },
  picture: {
    title: "Image",
    volume: "Volume",
    filming: "Tournage…",
    animatedGif: "GIF animé",
    failed: "Le navigateur n’a pas pu créer l’image.",
  },
  embed: {
    title: "Intégrer dans une page",
    loadsFromSite: "Le code charge vivarium.js depuis ce site.",
    copyScript: "Copiez vivarium.js du dossier de cette page dans le même dossier que la vôtre.",
    downloadScript: "Téléchargez vivarium.js et placez-le dans le même dossier que votre page.",
    code: "Code d’intégration",
    copy: "Copier le code",
    tooLarge: "Enregistrez le motif dans un fichier, et indiquez-le dans l’attribut src de l’élément.",
  },
};
