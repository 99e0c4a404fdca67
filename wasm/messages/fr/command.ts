import type * as en from "../en/index.ts";

export const command: typeof en.command = {
  help: (
    defaultFormat,
    otherFormats,
    languages,
  ) => `Le jeu de la vie sur des grilles infinies : carrée, hexagonale et 3D.

vivarium [--port N]        sert la page sur 127.0.0.1 et l’ouvre
    --no-open              ne lance pas de navigateur
vivarium run [FICHIER]     lit FICHIER ou l’entrée standard, avance, affiche
    -g, --generations N    1 par défaut ; 1e30 et 2^100 sont acceptés
    --rule R               par exemple B36/S23, hex+zombies ou 3d+couleurs
    --rules DOSSIER        où sont les fichiers de règles, sinon près de FICHIER
    --to FORMAT            ${defaultFormat} (par défaut), ${otherFormats.join(", ")}
    --all                  affiche chaque génération depuis la première
    --threads N            le plus de threads à utiliser ; un par cœur par défaut
vivarium identify [FICHIER]  dit ce qu’est un motif, et ce qu’il devient
    --limit N              le plus de générations à calculer ; 100 000 par défaut
    --rule R, --rules DOSSIER, --to text|json
vivarium census            calcule des soupes sur tous les cœurs, et compte ce qu’il en reste
    --seed G               la graine ; "vivarium" par défaut
    --symmetry S           C2_1, D4_+1, D8_4… ; par défaut C1, sans symétrie
    --soups N, --from K    10 000 soupes à partir du numéro 0 par défaut
    --jobs J               le nombre de workers
    --rule R, --to text|json
    --merge FICHIER…       additionne des recensements enregistrés en JSON
    Relancez-la avec les mêmes options pour reprendre un recensement interrompu.
vivarium check [FICHIER]   vérifie les générations affichées par votre kata
    --call FICHIER[:NOM]   appelle plutôt sa fonction next_generation, en Python ou JavaScript
    --exec "COMMANDE"      ou la lance sur chaque cas, le départ sur l’entrée standard
    --watch                recommence à chaque enregistrement d’un fichier
    --timeout SECONDES     pour chaque cas ; 10 par défaut
    --rule R
    --edges B              bords : any (par défaut), infinite, dead ou wrapped
    --symbols S            par exemple "vivante=X,zombie=Z,rouge=R"
    --show                 affiche les grilles telles qu’elles ont été lues
    --to FORMAT            text (par défaut), json ou junit
vivarium cases             affiche des cas de test pour le kata
    --rule R, --edges B
    --to FORMAT            text (par défaut), json, gherkin, ou un fichier de tests :
                           pytest, vitest, jest, java, kotlin ou phpunit

    --lang ${languages.join("|").padEnd(15)} selon la locale par défaut
    -h, --help
    -v, --version

Code de sortie : 0 en cas de succès, 1 en cas d’échec, 2 pour un mauvais usage.
Pour check : 0 si c’est juste, 1 si c’est faux, 2 si la vérification est impossible.
`,

  usage: {
    seeHelp: (problem) => `${problem} Voir vivarium --help.`,
    unknownCommand: (name) => `La commande « ${name} » n’existe pas.`,
    unknownOption: (option) => `Il n’y a pas d’option ${option} ici.`,
    needsValue: (option) => `${option} demande une valeur.`,
    takesNoValue: (option) => `${option} ne prend pas de valeur.`,
    wrongValue: (option, problem) => `${option} : ${problem}`,
    wrongChoice: (option, choices, given) =>
      `${option} attend une valeur parmi ${choices.join(", ")}, et non « ${given} ».`,
    wrongPort: (given) => `--port attend un nombre de 0 à 65535, et non « ${given} ».`,
    wrongTimeout: (given) =>
      `--timeout attend un nombre de secondes supérieur à 0, jusqu’à un jour, et non « ${given} ».`,
    needsProgram: (option) => `${option} va avec --call ou --exec.`,
    conflict: (option, other) => `${option} ne va pas avec ${other}.`,
    oneFileOnly: "Donnez un seul fichier.",
    filesNeedMerge: "Les fichiers accompagnent --merge.",
    unexpected: (word) => `« ${word} » n’est pas attendu ici.`,
    unquotedProgram: (word) =>
      `« ${word} » n’est pas attendu ici. Mettez toute la commande entre guillemets.`,
  },

  prompt: "Tapez ou collez un motif, puis terminez la saisie (Ctrl+D, ou Ctrl+Z sous Windows).",
  cannotRead: (file, cause) => `Impossible de lire « ${file} » : ${cause}.`,
  cannotWrite: (cause) => `La sortie est incomplète : ${cause}.`,
  causes: {
    ENOENT: "ce fichier n’existe pas",
    EISDIR: "c’est un dossier",
    EACCES: "l’accès est refusé",
    ENOSPC: "le disque est plein",
    EFBIG: "le fichier a atteint sa taille maximale",
    EADDRINUSE: "il est déjà pris",
  },
  notARuleFolder: (folder) => `--rules : « ${folder} » n’est pas un dossier lisible.`,
  whereRuleFilesGo: (problem, rule) =>
    `${problem} Si c’est une table, placez ${rule}.rule près du motif, ou indiquez son dossier avec --rules.`,

  progress: {
    generations: (percent, done, total) => `${percent}% générations ${done} / ${total}`,
    soups: (percent, done, total) => `${percent}% soupes ${done} / ${total}`,
  },
  heading: (text) => `${text} :`,

  serve: {
    notBuilt: "La page n’a pas été construite. Lancez npm run build.",
    cannotListen: (port, cause) => `Impossible d’écouter sur le port ${port} : ${cause}.`,
    address: (url) => `Vivarium est sur ${url} (Ctrl+C pour arrêter)`,
  },

  run: {
    gridLosesPastes:
      "Le script du motif ajoute des cellules plus tard, et une grille de texte ne le garde pas. Pour reprendre d’ici, enregistrez avec --to rle.",
    gridLacksSymbols:
      "La grille de texte n’a pas de symboles pour les états de cette règle : le motif est écrit en RLE.",
  },

  census: {
    summary: (total, ranges, rule, seed, symmetry) =>
      `${total}${ranges.length ? ` (${ranges.join(", ")})` : ""}, règle ${rule}, graine « ${seed} »${symmetry === "C1" ? "" : `, symétrie ${symmetry}`}`,
    range: (first, last) => `${first} à ${last}`,
    sample: (soup) => `soupe ${soup}`,
    resuming: (soup) => `Reprise à la soupe ${soup}.`,
    stopped: (file) => `Interrompu. La même commande reprend à partir des comptes gardés dans « ${file} ».`,
    cannotKeepCounts: (file, cause) =>
      `Les comptes provisoires ne peuvent pas être gardés dans « ${file} » : ${cause}.`,
    notACensus: (file) => `« ${file} » n’est pas ce qu’écrit vivarium census --to json.`,
  },

  check: {
    running: (count) => `essai ${count}…`,
    shrunk: "La grille de ce cas a été réduite tant que le programme s’y trompait encore.",
    nothingYet:
      "Rien n’est encore arrivé par le tube. Un programme peut retenir ce qu’il y écrit : en Python, lancez python3 -u.",
    stillRunning: "Le programme tournait encore : seules ses premières générations ont été vérifiées.",
    cannotStart: (cause) => `Le programme n’a pas pu démarrer : ${cause}.`,
    tooMuchOutput: "Le programme a affiché plus de 1 Mio, et a été arrêté.",
    timedOut: (seconds) => `Le programme n’a pas fini en ${seconds} s, et a été arrêté.`,
    killed: (signal) => `Le programme a été interrompu par ${signal}.`,
    failed: (status) => `Le programme a échoué avec le code de sortie ${status}.`,
    withErrorOutput: (failure, errors) => `${failure}\n${errors}`,
  },
};
