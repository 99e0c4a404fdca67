/** Errors and notices of the JavaScript API, and of scripts in patterns. */
export const api = {};
