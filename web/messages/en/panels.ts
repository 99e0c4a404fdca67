/** The page's panels. */
export const panels = {};
