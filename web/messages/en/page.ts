/** The page's bars, menu, tools and notices. */
export const page = {};
