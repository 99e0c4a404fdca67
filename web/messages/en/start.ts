/** What index.html says without the page's script. The texts are HTML. */
export const start = {
  description: "The Game of Life on infinite square, hexagonal and 3D grids, with Zombies and Colours.",
  needsJavaScript: "Vivarium needs JavaScript.",
  failed: "Vivarium could not start. It needs Chrome or Edge 111, Firefox 115, Safari 16.4, or a later one.",
};
