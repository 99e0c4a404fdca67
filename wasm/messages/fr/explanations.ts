import type * as en from "../en/index.ts";
import { number, oneOf, plural } from "./grammar.ts";

const liveNeighbours = (count: bigint) => plural(count, { one: "voisin vivant", other: "voisins vivants" });

export const explanations: typeof en.explanations = {
  verdict: {
    underpopulation: "Sous-population",
    survival: "Survie",
    overpopulation: "Surpopulation",
    reproduction: "Reproduction",
    staysDead: "Reste morte",
    dies: "Meurt",
    zombie: "Zombie",
    rises: "Reproduction sur un cadavre",
    ageing: "Vieillissement",
    wall: "Mur",
    blinks: "Clignote",
    fixed: "Fixe",
    killed: "Tuée",
    forcedBirth: "Naissance forcée",
    line: (line) => `Ligne ${line} de la règle`,
    noLine: "Aucune ligne ne convient",
    tree: "L’arbre de la règle",
  },
  consequence: {
    tooFew: "trop peu pour survivre",
    survives: "juste ce qu’il faut pour survivre",
    tooMany: "trop pour survivre",
    born: "juste ce qu’il faut pour naître",
    noBirth: "pas de naissance ici",
    noSurvival: "la règle ne la laisse pas survivre",
    neverDies: "un zombie ne meurt jamais",
    rises: "un zombie se lève",
    fades: "elle s’estompe quoi qu’il arrive",
    nothingLives: "rien ne peut vivre ici",
    erased: "un mur l’efface",
    swaps: "elle alterne avec son état jumeau, quel que soit son voisinage",
    neverChanges: "elle ne change jamais",
    killed: "une voisine la tue, quel que soit le compte",
    givenLife: "une voisine la fait naître, quel que soit le compte",
    needsParent: "il faut ici un parent à l’état 1 pour naître",
  },
  why: {
    sentences: (sentences) => sentences.join(" "),
    count: (count, consequence) => `${count} ${liveNeighbours(count)} : ${consequence}.`,
    majority: (colour) => `Majorité de couleur : ${colour}.`,
    noMajority: "Aucune couleur n’est majoritaire : couleur neutre.",
    becomes: (state, name) => `Elle passe à l’état ${state} : ${name}.`,
    weightedCount: (count) => `Avec les poids, le total est de ${count}.`,
    countWithItself: (count) => `Avec la cellule elle-même, cela fait ${count}.`,
    birthTakes: (counts) => `Il faut ${oneOf(counts)} pour naître.`,
    survivalTakes: (counts) => `Il faut ${oneOf(counts)} pour survivre.`,
    matchingLine: (line) => `La première ligne qui convient est ${line}`,
    treeGives: (state) => `Pour ces voisins, il donne : ${state}.`,
    unchanged: "La cellule reste telle quelle.",
    staysAlive: "Une cellule vivante le reste.",
    wolframBit: (above, index, rule, bit) =>
      `Les trois cellules du dessus forment ${above}, soit ${index} en binaire, et le bit ${index} de ${rule} vaut ${bit}.`,
  },
  counts: {
    exactly: (count) => `${count}`,
    between: (low, high) => `${low} à ${high}`,
  },
  description: {
    neighbours: (count) => `Chaque cellule a ${count} voisins.`,
    birth: (counts, highest) => `Une cellule morte ayant ${oneOf(counts)} ${liveNeighbours(highest)} naît.`,
    noBirth: "Aucune cellule ne naît.",
    survival: (counts) => `Une cellule vivante qui en a ${oneOf(counts)} survit ; sinon, elle meurt.`,
    noSurvival: "Toute cellule vivante meurt aussitôt.",
    arrangements: "Naissance et survie dépendent de la disposition des voisins vivants.",
    background: "La vue montre les cellules qui diffèrent du fond.",
    zombies:
      "Une cellule qui meurt laisse un cadavre. Une naissance sur un cadavre donne un zombie, qui ne meurt jamais.",
    colours:
      "Une cellule qui naît prend la couleur de plus de la moitié de ses parents, sinon la couleur neutre.",
    generations: "Une cellule mourante s’estompe peu à peu et bloque les naissances.",
    history: "Les cellules laissent une trace là où elles ont vécu.",
    super:
      "Des 26 états, les impairs sont vivants. Ils ajoutent des traces, des marques, des murs, des étiquettes et des couleurs dont les cellules héritent.",
    investigator:
      "Les états 2 à 20 restent en place. Ils comptent comme vivants ou comme morts, et certains tuent leurs voisines ou les font naître.",
    neighbourhood: (count, shape, range) =>
      `Chaque cellule a ${number(count)} ${plural(count, { one: "voisin", other: "voisins" })}, dans ${shape} de portée ${range}.`,
    weights: "Chaque cellule y compte pour son poids, celle du centre aussi.",
    stateWeights: "Ce poids est multiplié par celui de son état.",
    countsItself: "Une cellule vivante se compte elle-même en plus.",
    neighboursAndStates: (neighbours, states) =>
      `Chaque cellule a ${neighbours} voisins, et l’un de ${states} états.`,
    table: "La première ligne de la table qui convient donne son état suivant.",
    tree: "Un arbre donne son état suivant.",
    wolfram: (rule) =>
      `La règle ${rule} de Wolfram est à une dimension : chaque ligne donne celle du dessous, et les cellules vivantes le restent.`,
    wolframBirths: (rows) =>
      `Une cellule naît quand les trois du dessus forment : ${oneOf(rows)} (1 pour vivante).`,
    plane: "Tout reste mort au-delà des bords.",
    torus: "Les bords opposés se rejoignent.",
    shiftedTorus: "Les bords opposés se rejoignent, l’une des paires avec un décalage.",
    kleinBottle:
      "Les bords opposés se rejoignent, l’une des paires avec un demi-tour : une bouteille de Klein.",
    crossSurface: "Les bords opposés se rejoignent avec un demi-tour : un plan projectif.",
    sphere: "Le haut rejoint la gauche, et le bas la droite : une sphère.",
  },
  shape: {
    square: "un carré",
    diamond: "un losange",
    disc: "un disque",
    euclideanDisc: "un disque euclidien",
    checkerboard: "un damier",
    alignedCheckerboard: "un damier aligné",
    cross: "une croix",
    saltire: "une croix en X",
    star: "une étoile",
    hash: "un dièse",
    hexagon: "un hexagone",
    asterisk: "un astérisque",
    tripod: "un trépied",
    gaussian: "un carré, pondéré vers son centre,",
    triangles: "une mosaïque de triangles",
    custom: "une forme sur mesure",
    weighted: "une forme pondérée",
  },
  warning: {
    farCells:
      "Golly garde des positions de 32 bits dans ce format, et placera ces cellules ailleurs. Macrocell conserve leur place.",
    cubeTooLarge: (side) => `Golly refusera ce fichier : sa grille 3D a au plus ${side} cellules de côté.`,
    macrocellIn3d: "Seul Vivarium lit le Macrocell en 3D. Golly lit le RLE.",
    macrocellLargerThanLife:
      "Golly ne lit pas le Macrocell sous une règle Larger than Life. Donnez-lui du RLE.",
    macrocellBlinking:
      "Golly refuse le Macrocell sous une règle dont le fond clignote (B0 sans S8). Donnez-lui du RLE.",
    macrocellMap: "Golly 3.3 exécute une règle MAP à l’envers depuis un Macrocell. Donnez-lui du RLE.",
    cropped:
      "Le cadre, devenu trop grand pour être lu, a été recadré autour des cellules. Toutes sont affichées.",
    ruleIgnored:
      "D’autres programmes peuvent ignorer la règle dans ce format, et appliquer celle de Conway. Le RLE conserve la règle.",
    ruleAsCells: "LifeViewer lira les chiffres de la règle comme des cellules.",
  },
};
