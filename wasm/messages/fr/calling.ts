import type * as en from "../en/index.ts";
import { allOf, number } from "./grammar.ts";

export const calling: typeof en.calling = {
  unknownLanguage: (file) =>
    `--call attend un fichier Python (.py) ou JavaScript (.js, .mjs ou .cjs), et « ${file} » n’est ni l’un ni l’autre. Pour un autre langage, utilisez --exec.`,
  cannotStart: (program, cause) =>
    `Impossible de lancer ${program} : ${cause}. Installez-le, et vérifiez que son dossier est dans le PATH.`,
  noFunction: (name, functions, canBeNamed) =>
    `Le fichier n’a pas de fonction nommée ${name} en dehors d’une classe. ${
      functions.length > 0
        ? `Il contient ${allOf(functions)}. Si celle qui donne la grille suivante en fait partie, renommez-la${canBeNamed ? `, ou ajoutez son nom à celui du fichier, comme dans FICHIER:${functions[0]}` : ""}. Sinon, écrivez-en`
        : "Écrivez-en"
    } une qui reçoit une grille et renvoie la suivante.`,

  thrown: {
    error: (file, line, error) => `Le programme a échoué à la ligne ${line} de ${file} :\n${error}`,
    syntax: (file, line, error) =>
      `Il y a une erreur de syntaxe à la ligne ${line} de ${file}, ou juste avant :\n${error}`,
    exit: (file, line) =>
      `Le programme se termine à la ligne ${line} de ${file}. La fonction doit plutôt renvoyer la grille suivante.`,
    input: (file, line) =>
      `Le programme attend une saisie à la ligne ${line} de ${file}, et personne n’est là pour répondre. La fonction reçoit la grille en argument.`,
    inCall: (error) =>
      `La fonction a échoué quand elle a été appelée avec une grille pour seul argument :\n${error}`,
    inFile: (error) => `Le fichier n’a pas pu être chargé :\n${error}`,
  },
  withAdvice: (failure, advice) => `${failure}\n${advice}`,
  advice: {
    syntax:
      "Cherchez une parenthèse, un crochet, une accolade, un guillemet, une virgule ou un deux-points qui manque ou qui est en trop, ou un = à la place de ==.",
    indentation:
      "Les lignes d’un même bloc doivent commencer par autant d’espaces, et une ligne qui finit par deux-points doit être suivie d’une ligne décalée vers la droite.",
    name: "Ce nom n’a pas de valeur à cet endroit. Vérifiez son orthographe et ses majuscules, et qu’il est défini avant d’être utilisé (en JavaScript, avec let ou const).",
    index:
      "C’est le plus souvent un indice qui sort de la grille. Une cellule du bord a moins de voisins : vérifiez qu’une ligne ou une colonne existe avant de la lire.",
    none: "None est ce que donne une fonction qui se termine sans return. Vérifiez que chacune des vôtres renvoie son résultat, au lieu de seulement l’afficher.",
    import:
      "Ce module n’est pas disponible. Vérifiez son orthographe, ou passez-vous-en : le kata ne demande aucune bibliothèque.",
  },
  returnsNothing:
    "Votre fonction ne renvoie rien, et laisse sa grille telle quelle. Terminez-la par return, suivi de la nouvelle grille.",
  stopped: {
    timedOut: (seconds) =>
      `Le programme n’a pas fini en ${number(seconds)} s, et a été arrêté. Cherchez une boucle sans fin.`,
    flood: (mebibytes) =>
      `Le programme a affiché plus de ${mebibytes} Mio, et a été arrêté. Cherchez une boucle sans fin, ou affichez moins.`,
    exited: (status) =>
      `Le programme s’est terminé, avec le code de sortie ${status}, avant de donner une grille. Il ne doit ni quitter ni attendre une saisie.`,
    killed: (signal) =>
      `Le programme a été interrompu par ${signal} avant de donner une grille. Il a peut-être manqué de mémoire.`,
  },
  whileLoading: (failure, guard) =>
    `${failure}\nC’est arrivé pendant le chargement du fichier, avant que le coach n’appelle la fonction. ${guard}`,
  guard: {
    page: "Seule la fonction est utile : retirez le code qui fait tourner le jeu en dehors d’elle.",
    python:
      'Si le fichier fait aussi tourner le jeu, placez ce code sous la ligne if __name__ == "__main__":',
    javascript:
      "Si le fichier fait aussi tourner le jeu, déplacez ce code dans un autre fichier, ou placez-le dans if (process.argv[1] === import.meta.filename) { … } pour un module ES, et dans if (require.main === module) { … } sinon.",
  },
  given: (failure, shape) => `${failure}\nLa fonction a reçu ${shape}.`,
  onOwnResult: (failure, call) =>
    `${failure}\nC’est arrivé à l’appel numéro ${call}, quand la fonction a reçu son propre résultat précédent.`,

  shape: {
    rows: "une liste de lignes, chacune étant une liste de nombres",
    layers: "une liste de couches, chacune étant une liste de lignes de nombres",
    python: (axes, hasStates) =>
      hasStates ? `un dictionnaire qui associe un état à chaque (${axes})` : `un ensemble de (${axes})`,
    javascript: (axes, hasStates) => `un tableau de [${axes}${hasStates ? ", état" : ""}]`,
    notABoard: (expected, given) => `La fonction doit renvoyer ${expected}, mais elle a donné ${given}.`,
    notAList: (expected, place, given) =>
      `La fonction doit renvoyer ${expected}, mais l’élément ${place} de son résultat est ${given}, qui n’est pas une liste.`,
    ragged: (place, length, first, firstLength) =>
      `Dans le résultat de la fonction, ${place} est de longueur ${length} et ${first} de longueur ${firstLength}. Ces longueurs doivent être égales. Chaque ligne doit recevoir une valeur par cellule, morte ou vivante : vérifiez où vous les ajoutez.`,
    notAState: (place, given, last) =>
      `Dans le résultat de la fonction, la cellule en ${place} vaut ${given}. Une cellule doit valoir ${
        last === 1 ? "0 si elle est morte ou 1 si elle est vivante" : `un nombre entier de 0 à ${last}`
      }.`,
    notACell: (expected, given) =>
      `La fonction doit renvoyer ${expected}, avec des coordonnées entières, mais son résultat contient ${given}.`,
    twoStates: (place) =>
      `Le résultat de la fonction contient deux fois la cellule en ${place}, dans des états différents. Ne donnez chaque cellule qu’une fois.`,
    tooSmall: (result, given) =>
      `Le résultat de la fonction a ${result}, alors que sa grille avait ${given}. Vérifiez que chaque cellule est ajoutée à sa ligne, chaque ligne au résultat, et que return vient après les boucles.`,
    tooLarge: (cells) =>
      `Le résultat de la fonction a plus de ${number(cells)} cellules. Il doit avoir la taille de la grille reçue.`,
    tooFarApart: (cells) =>
      `Les cellules données par la fonction sont si éloignées que leur cadre contient plus de ${number(cells)} cellules. Vérifiez le calcul des coordonnées.`,
    promise: "La fonction a donné une promesse de grille. Retirez async, et renvoyez la grille elle-même.",
    generator:
      "La fonction a donné un générateur ou un itérateur. Construisez toute la grille suivante, et renvoyez-la avec return plutôt que yield.",
  },

  watch: {
    waiting: "En attente de l’enregistrement d’un fichier (Ctrl+C pour arrêter).",
    keepsChanging: (files) =>
      `Des fichiers source ont changé pendant plusieurs exécutions de suite, et le programme semble donc les écrire : ${allOf(files)}. Si ces changements sont les vôtres, enregistrez encore une fois.`,
  },
};
