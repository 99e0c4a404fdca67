/** Fates, and the names of objects. */
export const objects = {};
