/** Names and descriptions of the library's patterns. */
export const library = {};
