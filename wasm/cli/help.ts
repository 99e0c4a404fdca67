import type { Message } from "../types.ts";

export const HELP: Message = {
  en: `The Game of Life on infinite square, hexagonal and 3D grids.

vivarium [--port N]        serve the page on 127.0.0.1 and open it
    --no-open              do not start a browser
vivarium run [FILE]        read FILE or standard input, advance, print
    -g, --generations N    1 by default; 1e30 and 2^100 work too
    --rule R               such as B36/S23, hex+zombies or 3d+colours
    --to FORMAT            text (default), rle, macrocell, cells, life106 or json
    --all                  print every generation from the first
vivarium check [FILE]      check a kata program's printed generations
    --rule R

    --lang en|fr           from the locale by default
    -h, --help
    -v, --version

Exit status: 0 on success, 1 on failure, 2 on wrong usage.
For check: 0 when right, 1 when wrong, 2 when it cannot check.
`,
  fr: `Le jeu de la vie sur des grilles infinies : carrée, hexagonale et 3D.

vivarium [--port N]        sert la page sur 127.0.0.1 et l’ouvre
    --no-open              ne lance pas de navigateur
vivarium run [FICHIER]     lit FICHIER ou l’entrée standard, avance, affiche
    -g, --generations N    1 par défaut ; 1e30 et 2^100 sont acceptés
    --rule R               par exemple B36/S23, hex+zombies ou 3d+couleurs
    --to FORMAT            text (par défaut), rle, macrocell, cells, life106 ou json
    --all                  affiche chaque génération depuis la première
vivarium check [FICHIER]   vérifie les générations affichées par votre kata
    --rule R

    --lang en|fr           selon la locale par défaut
    -h, --help
    -v, --version

Code de sortie : 0 en cas de succès, 1 en cas d’échec, 2 pour un mauvais usage.
Pour check : 0 si c’est juste, 1 si c’est faux, 2 si la vérification est impossible.
`,
};
