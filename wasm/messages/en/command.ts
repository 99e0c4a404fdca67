/** The `vivarium` command. */
export const command = {};
