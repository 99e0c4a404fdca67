import type * as en from "../en/index.ts";

export const lesson: typeof en.lesson = {
  print: "Imprimer",
  title: "Le kata du jeu de la vie",
  introduction:
    "Le monde est une grille infinie de cellules, vivantes ou mortes. À chaque génération, toutes changent en même temps, et chacune ne regarde que ses huit voisins. Cela suffit à faire des choses qui bougent.",
  rules: "Les règles",
  rulesExplained:
    "Regardez la cellule entourée d’une génération à la suivante. Une cellule morte qui ne naît pas reste morte.",
  underpopulation: "Sous-population",
  underpopulationExplained: "Une cellule vivante qui a moins de deux voisins vivants meurt.",
  survival: "Survie",
  survivalExplained: "Une cellule vivante qui a deux ou trois voisins vivants survit.",
  overpopulation: "Surpopulation",
  overpopulationExplained: "Une cellule vivante qui a plus de trois voisins vivants meurt.",
  reproduction: "Reproduction",
  reproductionExplained: "Une cellule morte qui a exactement trois voisins vivants naît.",
  hexagons: "Hexagones",
  hexagonsExplained:
    'Un hexagone a six voisins. Avec les nombres de la grille carrée, rien ne pourrait s’étendre : ici, une cellule naît avec deux voisins vivants et survit avec trois ou quatre. <span class="on-screen">Prenez le crayon et ajoutez une cellule.</span>',
  threeDimensions: "Trois dimensions",
  threeDimensionsExplained:
    'Dans l’espace, une cellule a 26 voisins : huit dans son plan, neuf au-dessus et neuf au-dessous. Elle naît, ou survit, avec exactement quatre. <span class="on-screen">On voit une tranche à la fois ; points et anneaux sont les cellules juste avant et juste après.</span><span class="on-paper">Les plans sont dessinés côte à côte.</span>',
  zombies: "Zombies",
  zombiesExplained:
    'Une cellule qui meurt laisse un cadavre, dessiné par une croix. Une cellule qui naît sur un cadavre est un zombie, dessiné par un losange, et ne meurt jamais. <span class="on-screen">Lancez la lecture pour voir ce que devient un planeur.</span>',
  colours: "Couleurs",
  coloursExplained:
    "Une cellule qui naît prend la couleur de plus de la moitié de ses voisins vivants, sinon la couleur neutre. Une survivante garde la sienne. Les couleurs ne changent jamais quelles cellules vivent.",
  yourTurn: "À vous",
  yourTurnExplained:
    '<a href="kata.html">Écrivez le kata vous-même</a>, en JavaScript ou en Python, sans rien installer. Chaque exemple ci-dessus tient en une balise, à mettre dans n’importe quelle page :',
  generation: (count) => `Génération ${count}`,
};
