import { number } from "../../../wasm/messages/fr/grammar.ts";
import type * as en from "../en/index.ts";

export const kataPage: typeof en.kataPage = {
  title: "Le kata du jeu de la vie",
  tab: { task: "Énoncé", program: "Code", tests: "Tests", board: "Grille" },
  stages: {
    title: "Étapes",
    done: "(réussie)",
    drop: (requirement) => `Retirer cette exigence : ${requirement}`,
  },
  task: {
    counts: "Les nombres comptent les voisins vivants.",
    watchMarked: "Regardez la cellule entourée.",
    next: "Voir la génération suivante",
    watch: "Le voir bouger",
    backToStart: "Revoir le départ",
    yourFunction: "Votre fonction",
    contract: (name, shape) =>
      `\`${name}\` reçoit ${shape}. Elle renvoie la génération suivante, sous la même forme.`,
    indexed: (board, isDeep) =>
      isDeep
        ? `\`${board}[z][y][x]\` est la cellule de la couche z, de la ligne y et de la colonne x, comptées à partir de 0.`
        : `\`${board}[y][x]\` est la cellule de la ligne y et de la colonne x, comptées à partir de 0.`,
    listed: (hasCorpses) =>
      hasCorpses
        ? "On y trouve toutes les cellules non vides, cadavres compris."
        : "On y trouve les cellules vivantes, et elles seules.",
    hint: "Un coup de pouce",
    anotherHint: "Un autre coup de pouce",
  },
  program: {
    title: "Votre programme",
    language: "Langage de programmation",
    run: "Lancer les tests",
    runKeys: "Ctrl+Entrée",
    leaving: "Échap puis Tab quitte l’éditeur.",
    reset: "Réinitialiser",
    fetchingPython: "Téléchargement de Python…",
    startingPython: "Démarrage de Python…",
    isCopy: "Voici une copie de votre programme, à adapter. L’original est conservé.",
    fromLink: "Ce programme vient du lien. Il ne s’exécute que si vous le lancez.",
    yoursIsKept: "Le vôtre est conservé.",
    backToMine: "Revenir au mien",
    makeItMine: "Le prendre à la place du mien",
    replaced: "Votre programme a été remplacé.",
    undo: "Annuler",
    cannotSave:
      "Ce navigateur ne peut pas enregistrer votre programme. Téléchargez-le avant de fermer la page.",
  },
  tests: {
    notRun: (total) => `${total} tests à réussir`,
    running: "Tests en cours…",
    tally: (passed, total) => `Tests réussis : ${passed} sur ${total}`,
    stale: "Votre programme a changé depuis. Relancez les tests.",
    stagePasses: "Cette étape est réussie.",
    allPass: "Bravo : tous les tests réussissent.",
    chooseNext: "Choisissez la prochaine exigence.",
    nextStage: (title) => `Suite : ${title}`,
    seeOnBoard: "Le voir tourner",
    judgedBy: "Les tests suivent les choix de votre programme.",
    nextToPass: "Le prochain test à réussir",
    cannotRun: "Les tests n’ont pas pu commencer",
    goToLine: (line) => `Aller à la ligne ${line}`,
    shrunk: "Voici le plus petit départ trouvé qui échoue aussi.",
    why: "Pourquoi ?",
    printed: "Ce que votre programme a affiché",
    state: { unrun: "(pas lancé)", passed: "(réussi)", failed: "(échoué)" },
  },
  board: {
    explained: "Votre fonction calcule chaque génération. Tout s’arrête si elle s’écarte de la vraie grille.",
    start: "Départ",
    starts: { glider: "Planeur", gun: "Canon", soup: "Soupe", drawing: "Mon dessin" },
    play: "Lecture",
    pause: "Pause",
    step: "Avancer d’une génération",
    rewind: "Revenir au départ",
    generation: (count) => `Génération ${number(count)}`,
    yours: "Votre fonction",
    theRules: "La vraie grille",
    parted: "Les deux grilles se séparent ici",
    empty: "La grille est vide : il ne se passera plus rien.",
    tooLarge:
      "Le motif est devenu trop grand pour continuer ici, et votre fonction a eu raison jusqu’au bout.",
    howToDraw: "Cliquez ou glissez pour dessiner, ou utilisez les flèches et Espace.",
    pen: "Ce que vous dessinez",
    clear: "Effacer",
    openInVivarium: "Ouvrir cette grille dans Vivarium",
  },
  reset: {
    title: "Réinitialiser votre programme ?",
    question: "Ce que vous avez écrit ici sera remplacé. Vous pourrez l’annuler.",
    keep: "Garder mon programme",
    toStarter: "Reprendre le code de départ",
    toCopy: "Recopier mon programme précédent",
    toLink: "Reprendre le programme du lien",
  },
  share: {
    title: "Partager",
    stage: "Un lien vers cette étape",
    withProgram: "Le même, avec votre code",
    copied: "Copié",
    tooLong: "Votre programme est trop long pour un lien. Téléchargez-le plutôt.",
    fromDisk: "Cette page a été ouverte depuis votre disque : ces liens ne marchent que sur cet ordinateur.",
  },
  download: {
    title: "Télécharger",
    folder: "Télécharger le dossier",
    folderExplained: (isPython) =>
      `Votre programme et ses tests, dans un zip. Pour les lancer, décompressez-le et tapez ${isPython ? "« pytest »" : "« npm install » puis « npm test »"} dans son dossier.`,
    testFiles: "Pour un projet à vous",
    testFilesExplained: "Les mêmes tests, en un fichier pour votre outil de test.",
  },
  facilitator: {
    title: "Animer un dojo",
    startTimer: "Lancer le minuteur",
    minutes: "Minutes par tour",
    projector: "Mode projecteur",
    projectorExplained: "Plein écran, en gros caractères, avec le minuteur.",
    leaveProjector: "Quitter le mode projecteur",
    handout: "Imprimer l’énoncé",
    handoutExplained: "Tout l’énoncé, sur une page.",
  },
  timer: {
    title: "Minuteur",
    round: (count) => `Tour ${count}`,
    over: "Temps écoulé",
    start: "Lancer le minuteur",
    pause: "Suspendre le minuteur",
    nextRound: "Tour suivant",
    again: "Recommencer ce tour",
    hide: "Ranger le minuteur",
  },
  handout: {
    states:
      "Elle vaut `1` si elle est vivante, et `0` si elle est morte. En JavaScript, la fonction s’appelle `nextGeneration`.",
    further: "Puis les exigences changent",
  },
  link: {
    damaged:
      "Ce lien est abîmé, peut-être coupé par une messagerie. Votre propre travail est affiché à la place.",
    tooNew:
      "Ce lien vient d’une version plus récente de Vivarium. Votre propre travail est affiché à la place.",
  },
  sandbox: {
    flood:
      "Le programme a affiché trop de texte, et a été arrêté. Cherchez un affichage dans une boucle sans fin, ou affichez moins.",
    broken: (cause) =>
      `Le programme n’a pas pu continuer, et a été arrêté. Il a peut-être manqué de mémoire, ou s’est arrêté lui-même :\n${cause}`,
    cannotStart: (cause) =>
      `Ce navigateur n’a pas pu démarrer le langage (${cause}). Rechargez la page, ou essayez un navigateur plus récent.`,
    cannotFetch: (cause) =>
      `Python n’a pas pu être téléchargé (${cause}). Vérifiez votre connexion, et lancez les tests pour réessayer. Votre programme est conservé.`,
    needsServer:
      "Python ne peut pas démarrer dans une page ouverte depuis le disque. Servez le dossier de cette page : tapez-y `python3 -m http.server`, et ouvrez `localhost:8000/kata.html`. JavaScript marche ici tel quel.",
    notInSingleFile:
      "Ce fichier unique ne contient pas Python. Décompressez le site entier et servez son dossier : tapez-y `python3 -m http.server`, et ouvrez `localhost:8000/kata.html`. JavaScript marche ici tel quel.",
  },
};
