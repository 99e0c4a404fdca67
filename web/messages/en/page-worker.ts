/** What only the page's worker reports. */
export const pageWorker = {};
