import type * as en from "../en/index.ts";

export const start: typeof en.start = {
  description:
    "Le jeu de la vie sur des grilles infinies, carrées, hexagonales ou en 3D, avec Zombies et Couleurs.",
  kataDescription:
    "Écrivez le jeu de la vie dans votre navigateur, en JavaScript ou en Python, test après test.",
  needsJavaScript: "Vivarium a besoin de JavaScript.",
  failed:
    "Vivarium n’a pas pu démarrer. Il faut Chrome ou Edge 111, Firefox 115, Safari 16.4, ou une version plus récente.",
};
