import type * as en from "../en/index.ts";
import { number } from "./grammar.ts";

export const input: typeof en.input = {
  noSimd:
    "Vivarium a besoin de WebAssembly SIMD, absent ou désactivé ici. Un Firefox, Chrome, Edge, Safari ou Node récent convient.",
  notASource: "Un motif doit être une chaîne ou un Uint8Array.",
  sourceTooLarge: "Le texte dépasse la limite de 256 Mio.",
  damagedGzip: "Le fichier gzip est abîmé ou tronqué.",
  notARuleFile: (rule) => `Pour « ${rule} », rules doit donner une chaîne, un Uint8Array ou undefined.`,
  emptyRuleFile: (rule) => `Le fichier de la règle « ${rule} » est vide.`,
  notACount: (text) =>
    `« ${text} » n’est pas un nombre entier. Écrivez par exemple 1 000 000, 1e30 ou 2^100.`,
  countTooLarge: "Les générations vont jusqu’à 2^1000, environ 10^301.",

  wrongArgument: (name, expected, given) => `${name} doit être ${expected}, et non ${given}.`,
  expected: {
    wholeNumber: "un nombre entier",
    bigint: "un bigint à partir de 2^53",
    notNegative: "positif ou nul",
    atLeast: (least) => `au moins ${least}`,
    atMost: (most) => `au plus ${number(most)}`,
    lessThan: (limit) => `inférieur à ${limit}`,
    between: (least, most) => `entre ${least} et ${most}`,
    fraction: "un nombre de 0 à 1",
    bytes: "un nombre d’octets positif",
    threads: "un nombre entier, 1 ou plus",
    state: "un numéro d’état",
    oneOf: (choices) => `l’un de ${choices.join(", ")}`,
    string: "une chaîne",
    object: "un objet",
    function: "une fonction",
    ruleFinder: "une fonction d’un nom",
    signal: "un AbortSignal",
    universe: "un Universe",
    about: "{ name, author, comments }, avec des chaînes",
  },
};
