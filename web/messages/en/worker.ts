/** What the worker reports, in the element and the page alike. */
export const worker = {};
