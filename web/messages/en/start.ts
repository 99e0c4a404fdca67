/** What index.html and kata.html say without their scripts. The texts are HTML. */
export const start = {
  description: "The Game of Life on infinite square, hexagonal and 3D grids, with Zombies and Colours.",
  kataDescription: "Write the Game of Life in your browser, in JavaScript or Python, one test at a time.",
  needsJavaScript: "Vivarium needs JavaScript.",
  failed: "Vivarium could not start. It needs Chrome or Edge 111, Firefox 115, Safari 16.4, or a later one.",
};
