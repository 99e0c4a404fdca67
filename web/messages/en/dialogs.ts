/** The page's dialogs. */
export const dialogs = {};
