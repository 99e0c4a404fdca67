/** The lesson. Its strings are HTML, and each goes where lesson.html has its id. */
export const lesson = {
  print: "Print",
  title: "The Game of Life kata",
  introduction:
    "The world is an endless grid of cells, each alive or dead. At every generation, all the cells change at once, and each looks only at its eight neighbours. That is enough to make things that move.",
  rules: "The rules",
  rulesExplained:
    "Watch the outlined cell from one generation to the next. A dead cell that is not born stays dead.",
  underpopulation: "Underpopulation",
  underpopulationExplained: "A live cell with fewer than two live neighbours dies.",
  survival: "Survival",
  survivalExplained: "A live cell with two or three live neighbours lives on.",
  overpopulation: "Overpopulation",
  overpopulationExplained: "A live cell with more than three live neighbours dies.",
  reproduction: "Reproduction",
  reproductionExplained: "A dead cell with exactly three live neighbours is born.",
  hexagons: "Hexagons",
  hexagonsExplained:
    'A hexagon has six neighbours. With the square grid’s counts nothing could ever spread, so here a cell is born with two live neighbours and survives with three or four. <span class="on-screen">Take the pencil and add a cell.</span>',
  threeDimensions: "Three dimensions",
  threeDimensionsExplained:
    'In space a cell has 26 neighbours: eight in its plane, nine above and nine below. It is born, or survives, with exactly four. <span class="on-screen">You see one slice at a time; dots and rings are the cells just before and just after it.</span><span class="on-paper">The planes are drawn side by side.</span>',
  zombies: "Zombies",
  zombiesExplained:
    'A cell that dies leaves a corpse, drawn as a cross. A cell born on a corpse is a zombie, drawn as a diamond, and can never die. <span class="on-screen">Press play to see what becomes of a glider.</span>',
  colours: "Colours",
  coloursExplained:
    "A newborn takes the colour of more than half of its live neighbours, or else the neutral colour. A survivor keeps its own. Colours never change which cells live.",
  yourTurn: "Your turn",
  yourTurnExplained:
    '<a href="kata.html">Write the kata yourself</a>, in JavaScript or Python, with nothing to install. Each example above is one tag, which you can put in any page:',
  generation: (count: number) => `Generation ${count}`,
};
