/** My work, links and pictures. */
export const storage = {};
