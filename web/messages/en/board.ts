/** Controls and notices that the element and the page share. */
export const board = {};
