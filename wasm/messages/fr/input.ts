import type * as en from "../en/index.ts";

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
};
