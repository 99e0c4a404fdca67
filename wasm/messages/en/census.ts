/** Errors of the census. */
export const census = {};
