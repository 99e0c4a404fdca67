/** The engine's errors and notices, and its names for states, rules and formats. */
export const engine = {};
