/** Small tools for writing source code. */

export const indented = (text: string, spaces: number) => text.replace(/^(?=.)/gm, " ".repeat(spaces));

/** Joins those parts of a file that it needs. */
export const joined = (gap: string, ...parts: (string | false)[]) => parts.filter(Boolean).join(gap);

export const camelCase = (words: string[]) =>
  words.join(" ").replace(/ (.)/g, (_, first) => first.toUpperCase());
