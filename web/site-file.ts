/** Set by vivarium.html, which holds every file of the site and gives each an address of its own. */
declare const addressesInSingleFile: Record<string, string> | undefined;

export const isSingleFile = typeof addressesInSingleFile !== "undefined";

/** Where to find another file of the site, such as "volume.js". */
export const addressOf = (name: string): string => (isSingleFile && addressesInSingleFile?.[name]) || name;
