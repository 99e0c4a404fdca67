import { oneOf } from "../../../wasm/messages/fr/grammar.ts";
import type * as en from "../en/index.ts";

const any = (counts: number[]) => oneOf(counts.map(String));

export const kataStages: typeof en.kataStages = {
  introduction: (neighbours) =>
    `Le monde est une grille de cellules, vivantes ou mortes. À chaque génération, toutes changent en même temps, chacune selon les ${neighbours} cellules qui l’entourent, ses voisins.`,
  title: {
    underpopulation: "Sous-population",
    survival: "Survie",
    overpopulation: "Surpopulation",
    reproduction: "Reproduction",
    staysDead: "Reste morte",
    example: "L’exemple du kata",
    patterns: "Motifs",
    infinite: "Grille infinie",
    zombies: "Zombies",
    colours: "Couleurs",
    hexagons: "Hexagones",
    "3d": "3D",
  },
  stage: {
    underpopulation: {
      rule: ({ survival }) => `Une cellule vivante qui a moins de ${survival[0]} voisins vivants meurt.`,
      task: () => "Comptez les voisins vivants de chaque cellule, et faites mourir celles qui sont isolées.",
      first: ({ isPython }) =>
        `Commencez par une petite fonction à part, qui compte les voisins vivants d’une seule cellule. Regardez ce qu’elle donne avec \`${isPython ? "print" : "console.log"}\` : ce que vous affichez apparaît sous le test.`,
      second: () =>
        "Deux boucles, chacune sur les pas −1, 0 et 1, parcourent les neuf cellules du carré qui entoure une cellule. Celle du milieu n’est pas sa propre voisine.",
      third: ({ isPython, isInfinite }) =>
        isInfinite
          ? "Un voisin qui n’est pas parmi les cellules reçues est mort."
          : `Une cellule du bord a moins de voisins : vérifiez qu’une ligne et une colonne existent avant de les lire.${isPython ? " Attention : en Python, l’indice −1 n’est pas une erreur, et donne le dernier élément." : ""}`,
    },
    survival: {
      rule: ({ survival }) => `Une cellule vivante qui a ${any(survival)} voisins vivants survit.`,
      task: () =>
        "Gardez ces cellules en vie. Si votre programme le fait déjà, le test réussit d’emblée : cela arrive dans un kata.",
      first: () => "Si une cellule meurt à tort, affichez son nombre de voisins, et comparez-le au dessin.",
      second: () =>
        "Toutes les cellules changent en même temps. Comptez donc dans la grille reçue, et n’écrivez que dans la nouvelle.",
    },
    overpopulation: {
      rule: ({ survival }) => `Une cellule vivante qui a plus de ${survival.at(-1)} voisins vivants meurt.`,
      task: () => "Faites aussi mourir les cellules trop entourées, en gardant au vert les tests précédents.",
      first: () =>
        "Vous avez déjà le compte. Une cellule vivante a maintenant deux raisons de mourir, et une seule suffit.",
      second: () =>
        "Essayez vos comparaisons juste en dessous de chaque limite, pile dessus, et juste au-dessus.",
    },
    reproduction: {
      rule: ({ birth }) => `Une cellule morte qui a exactement ${any(birth)} voisins vivants naît.`,
      task: () =>
        "Jusqu’ici, seules les cellules vivantes pouvaient changer. Faites maintenant naître les mortes.",
      first: () =>
        "Votre programme compte-t-il les voisins des cellules mortes, ou seulement ceux des vivantes ?",
      second: () =>
        "Il y a deux questions, et la première décide de la seconde : la cellule est-elle vivante, et combien a-t-elle de voisins ?",
    },
    staysDead: {
      rule: () => "Toute autre cellule morte reste morte.",
      task: () => "Assurez-vous que rien ne naît avec un voisin de moins, ni avec un de trop.",
      first: () =>
        "« Exactement » n’est pas « au moins », et un nombre qui garde une cellule en vie n’en fait pas forcément naître une.",
    },
    example: {
      rule: () => "Les cinq règles réunies donnent la génération suivante.",
      task: () =>
        "Voici l’exemple qui accompagne le kata. Calculez-le d’abord de tête, puis voyez si votre programme est d’accord.",
      first: () =>
        "Cette grille est plus large que haute. Votre programme confond-il quelque part lignes et colonnes ?",
    },
    patterns: {
      rule: () => "Certains motifs restent immobiles, d’autres se répètent, d’autres voyagent.",
      task: ({ isInfinite }) =>
        `Votre fonction reçoit maintenant son propre résultat, génération après génération.${isInfinite ? "" : " Elle reçoit aussi des grilles avec des cellules sur les bords : comptez comme mort ce qui est au-delà, ou reliez chaque côté au côté opposé."} Quand tout est vert, faites-la tourner dans l’onglet Grille.`,
      first: () =>
        "Si la première génération est juste et la seconde fausse, cherchez une grille conservée d’un appel au suivant.",
      second: () =>
        "Si seules des cellules du bord sont fausses, cherchez à la main les voisins d’un coin, et affichez ceux que vous comptez.",
      third: () =>
        "Quand tout est vert, rangez votre code. Le comptage et les règles pourraient-ils avoir chacun leur fonction ?",
    },
    infinite: {
      rule: () => "La grille n’a pas de bords : un planeur y voyage sans fin.",
      task: () =>
        "Aucune liste de lignes ne peut contenir cela. Votre fonction reçoit et renvoie maintenant des coordonnées de cellules, parfois négatives. Les règles restent, mais les boucles doivent changer.",
      first: () =>
        "On ne peut pas visiter toutes les cellules d’une grille infinie. Lesquelles pourraient être vivantes à la génération suivante ? Elles ne sont jamais loin de celles qui le sont maintenant.",
      second: ({ isPython }) =>
        isPython
          ? "`(x, y) in cellules` dit si un ensemble contient une cellule. `set()` crée un ensemble vide, et `add` y met une cellule, une seule fois."
          : 'En JavaScript, deux tableaux ne sont jamais égaux, même s’ils contiennent les mêmes nombres. Pour chercher une cellule dans un `Set` ou une `Map`, prenez pour clé un texte comme `"3,4"`.',
      third: () => "Pour repartir de zéro, Réinitialiser propose un code de départ pour cette forme.",
    },
    zombies: {
      rule: () => "Une cellule qui meurt puis revient à la vie est un zombie, et ne meurt plus jamais.",
      task: ({ corpse, zombie, isInfinite }) =>
        `Une cellule qui meurt laisse maintenant un cadavre (état \`${corpse}\`), qui reste, et compte comme mort. Une naissance sur un cadavre fait un zombie (état \`${zombie}\`), qui compte comme vivant.${isInfinite ? " Chaque cellule vient désormais avec son état." : ""}`,
      first: () => "Additionner les voisins ne compte plus les vivants. Quels états sont vivants ?",
      second: () => "Prenez les états un par un, et notez sur papier ce que chacun peut devenir, et quand.",
      third: () =>
        "Un cadavre ou un zombie qui n’a aucun voisin doit quand même figurer dans votre résultat.",
    },
    colours: {
      rule: () =>
        "Une cellule qui naît prend la couleur de plus de la moitié de ses voisins vivants, sinon la couleur neutre. Une survivante garde la sienne.",
      task: ({ corpse, zombie, isInfinite }) =>
        `L’état d’une cellule vivante dit maintenant sa couleur : \`1\` est le neutre, et de \`2\` à \`8\` viennent les sept couleurs.${zombie < 0 ? "" : ` Un cadavre vaut désormais \`${corpse}\`. Les zombies vont de \`${zombie}\` à \`${zombie + 7}\`, dans le même ordre, et reçoivent leur couleur comme toute cellule qui naît.`} Les couleurs ne changent jamais quelles cellules vivent.${isInfinite ? " Chaque cellule vient avec son état." : ""}`,
      first: () =>
        "Une cellule vivante ne vaut plus toujours 1. Cherchez chaque endroit où votre programme le suppose.",
      second: () =>
        "Un compte ne suffit plus pour une naissance. Et si vous rassembliez les voisins vivants eux-mêmes ?",
      third: () =>
        "La couleur la plus fréquente n’a pas toujours la majorité. Les parents neutres votent comme les autres.",
    },
    hexagons: {
      rule: ({ birth, survival }) =>
        `Les cellules sont des hexagones, à 6 voisins. Une cellule naît avec ${any(birth)} voisins vivants, et survit avec ${any(survival)}.`,
      task: () =>
        "La grille est stockée comme avant, mais chaque ligne est dessinée une demi-cellule à gauche de celle du dessus. Deux anciens voisins, `(x+1, y-1)` et `(x-1, y+1)`, ne touchent donc plus `(x, y)`. Si vous préférez, gardez les nombres de la grille carrée (naissance avec 3, survie avec 2 ou 3) : les tests les acceptent aussi.",
      first: () =>
        "Deux choses seulement changent : les voisins, et les nombres. Chacune est-elle écrite à un seul endroit ?",
      second: () =>
        "Une liste des pas qui mènent aux voisins est peut-être plus simple, désormais, que deux boucles.",
    },
    "3d": {
      rule: ({ birth, survival }) =>
        `Dans l’espace, une cellule a 26 voisins : 8 dans sa couche, 9 au-dessus et 9 au-dessous. Elle naît avec ${any(birth)} voisins vivants, et survit avec ${any(survival)}.`,
      task: () =>
        "Chaque cellule gagne une troisième coordonnée, z. L’exemple montre une couche : ses points et ses anneaux sont les cellules des deux couches voisines.",
      first: () =>
        "Partout où votre programme fait quelque chose pour x et pour y, il doit maintenant le faire pour z.",
      second: () =>
        "Un cube de 3 sur 3 sur 3 a 27 cellules. Laquelle n’est pas une voisine ? Celles juste au-dessus et juste au-dessous en sont.",
    },
  },
  starter: {
    board: "grille",
    result: "suivante",
    layer: "couche",
    row: "ligne",
    cell: "cellule",
    cells: "cellules",
    state: "etat",
    legend: "vaut 1 (vivante) ou 0 (morte).",
    todo: "À vous : que devient cette cellule ?",
  },
};
