/** What the engine explains to the page: why a cell changes, what a rule does, what a save would lose. */
export const explanations = {};
