/** What only `<game-of-life>` says. */
export const element = {};
