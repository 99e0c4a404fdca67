import type { Message } from "../messages/message.ts";

/** The first of `formats` is the default. */
export const help = ([usual, ...others]: string[]): Message => ({
  en: `The Game of Life on infinite square, hexagonal and 3D grids.

vivarium [--port N]        serve the page on 127.0.0.1 and open it
    --no-open              do not start a browser
vivarium run [FILE]        read FILE or standard input, advance, print
    -g, --generations N    1 by default; 1e30 and 2^100 work too
    --rule R               such as B36/S23, hex+zombies or 3d+colours
    --rules DIR            where rule files are, if not beside FILE
    --to FORMAT            ${usual} (default), ${others.join(", ")}
    --all                  print every generation from the first
vivarium identify [FILE]   tell what becomes of a pattern
    --limit N              the most generations to run; 100,000 by default
    --rule R, --rules DIR, --to text|json
vivarium census            run random soups on every core, and count what they leave
    --seed S               "vivarium" by default
    --soups N, --from K    10,000 soups from number 0 by default
    --jobs J               how many workers
    --rule R, --to text|json
    --merge FILE…          add up censuses that were saved as JSON
    Run it again with the same options to go on with a census that was stopped.
vivarium check [FILE]      check a kata program's printed generations
    --exec "COMMAND"       run it on each case instead, with the start on standard input
    --timeout SECONDS      for each case; 10 by default
    --rule R
    --edges E              any (default), infinite, dead or wrapped
    --symbols S            such as "alive=X,zombie=Z,red=R"
    --show                 print the grids as they were read
    --to FORMAT            text (default), json or junit
vivarium cases             print test cases for the kata
    --rule R, --edges E
    --to FORMAT            text (default), json or gherkin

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
    --rules DOSSIER        où sont les fichiers de règles, sinon près de FICHIER
    --to FORMAT            ${usual} (par défaut), ${others.join(", ")}
    --all                  affiche chaque génération depuis la première
vivarium identify [FICHIER]  dit ce que devient un motif
    --limit N              le plus de générations à calculer ; 100 000 par défaut
    --rule R, --rules DOSSIER, --to text|json
vivarium census            calcule des soupes sur tous les cœurs, et compte ce qu’il en reste
    --seed G               la graine ; "vivarium" par défaut
    --soups N, --from K    10 000 soupes à partir du numéro 0 par défaut
    --jobs J               le nombre de workers
    --rule R, --to text|json
    --merge FICHIER…       additionne des recensements enregistrés en JSON
    Relancez-la avec les mêmes options pour reprendre un recensement interrompu.
vivarium check [FICHIER]   vérifie les générations affichées par votre kata
    --exec "COMMANDE"      la lance plutôt sur chaque cas, le départ sur l’entrée standard
    --timeout SECONDES     pour chaque cas ; 10 par défaut
    --rule R
    --edges B              bords : any (par défaut), infinite, dead ou wrapped
    --symbols S            par exemple "vivante=X,zombie=Z,rouge=R"
    --show                 affiche les grilles telles qu’elles ont été lues
    --to FORMAT            text (par défaut), json ou junit
vivarium cases             affiche des cas de test pour le kata
    --rule R, --edges B
    --to FORMAT            text (par défaut), json ou gherkin

    --lang en|fr           selon la locale par défaut
    -h, --help
    -v, --version

Code de sortie : 0 en cas de succès, 1 en cas d’échec, 2 pour un mauvais usage.
Pour check : 0 si c’est juste, 1 si c’est faux, 2 si la vérification est impossible.
`,
});
