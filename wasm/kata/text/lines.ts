/** Printed text as the lines that a terminal shows, in which each thing that looks like one character is one. */
import { coachText } from "../../messages/index.ts";
import { MOST_LINES, Unreadable } from "../limits.ts";

export interface Line {
  text: string;
  /** Counted from 1 in the text as given. */
  number: number;
}

/** The text of a line that only parts two grids, as a cleared screen does. */
export const BREAK = "\f";
/** Stands for a line break inside a row, which still counts for the numbers of the lines. */
export const WRAP = "\v";

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what terminals are sent
const NEW_SCREEN = /(?:\x1b\[(?:[23]?J|(?:[01]?;[01]?)?[Hf]|\d*[AF])|\x1bc|\f)+/g;
const NEW_ROW = /\x1b\[\d+;[01]?[Hf]/g;
const CURSOR_RIGHT = /\x1b\[(\d{0,3})C/g;
const PLACED_CELLS = /(?:\x1b\[(?:\d+;\d+[Hf]|\d+G)(?:\x1b\[[\d;]*m)*[^\x1b\n]{1,2}(?:\x1b\[[\d;]*m)*){2}/;
const ESCAPE = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[()].|[78=>])/g;
const STYLE_OR_TEXT = /\x1b\[([\d;]*)m|[^\n\f\x1b]+/g;
const INVISIBLE = /[\x00-\x08\x0b\x0e-\x1f\x7f\u200b\ufeff]/g;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these are what terminals are sent
/** An emoji, or a letter with its marks. `Intl.Segmenter` finds the same, but takes seconds over a megabyte. */
const CLUSTER = /\p{RI}{2}|[^\s\p{M}](?:\p{M}|\p{Emoji_Modifier}|\u200d.)+|[\u{10000}-\u{10ffff}]/gu;

/** Gives a private-use character to each cell that is written with several: an emoji, a word, a coloured block. */
export class Aliases {
  readonly #aliases = new Map<string, string>();
  readonly #names: string[] = [];

  of(name: string): string {
    if (!this.#aliases.has(name))
      this.#aliases.set(name, String.fromCharCode(0xe000 + ((this.#names.push(name) - 1) % 0x1900)));
    return this.#aliases.get(name) ?? "";
  }

  restore(text: string): string {
    return text.replace(/[\ue000-\uf8ff]/g, (alias) => this.#names[alias.charCodeAt(0) - 0xe000] ?? alias);
  }
}

/** Whether a run of letters is a word. Two kinds of cell cannot spell one of three different letters. */
export const isWord = (letters: string) => letters.length > 2 && new Set(letters).size > 2;
export const hasWord = (text: string) => (text.match(/\p{L}{3,}/gu) ?? []).some(isWord);

/** With `keepsColours`, a character in another colour is another character. */
export function shownBy(source: string, aliases: Aliases, keepsColours: boolean): string {
  if (PLACED_CELLS.test(source)) throw new Unreadable(coachText.doubt.cursor);
  const text = source
    .normalize()
    .replace(/\r+\n?|<br ?\/?>\n?/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u202f\u2800\u3000]|&nbsp;|\ufe0f?\u20e3/g, " ")
    .replace(/&#(\d{4});/g, (_, code: string) => String.fromCharCode(Number(code)))
    .replace(/\ufe0e|\ufe0f/g, "")
    .replace(CLUSTER, (cluster) => aliases.of(cluster))
    .replace(NEW_SCREEN, BREAK)
    .replace(NEW_ROW, "\n")
    .replace(CURSOR_RIGHT, (_, count: string) => " ".repeat(Number(count) || 1))
    .replace(ESCAPE, (code) => (keepsColours && code.endsWith("m") ? code : ""));
  return (keepsColours ? withColouredCharacters(text, aliases) : text).replace(INVISIBLE, "");
}

function withColouredCharacters(text: string, aliases: Aliases): string {
  let [ink, paper] = ["", ""];
  return text.replace(STYLE_OR_TEXT, (run, codes: string | undefined) => {
    if (codes === undefined) {
      const styleOf = (character: string) => [character === " " ? "" : ink, paper].filter(Boolean).join(";");
      const coloured = (character: string) =>
        aliases.of(`${aliases.restore(character)}(${styleOf(character)})`.trim());
      return !(ink || paper) || hasWord(run)
        ? run
        : run.replace(/./g, (each) => (styleOf(each) ? coloured(each) : each));
    }
    for (const code of codes.match(/[34]8;5;\d+|[34]8;2(?:;\d+){3}|\d+/g) ?? ["0"]) {
      if (/^0+$/.test(code)) [ink, paper] = ["", ""];
      else if (/^[39]\d/.test(code)) ink = code === "39" ? "" : code;
      else if (/^(4\d|10\d|[02]?7$)/.test(code)) paper = code === "49" || code === "27" ? "" : code;
    }
    return "";
  });
}

export function linesOf(text: string): Line[] {
  const texts = text.replace(/\n$/, "").split("\n", MOST_LINES + 1);
  if (texts.length > MOST_LINES) throw new Unreadable(coachText.limit.lines(MOST_LINES));
  if (!/[\f\v]/.test(text)) return texts.map((text, index) => ({ text, number: index + 1 }));
  let next = 1;
  return texts.flatMap((text) => {
    const number = next++;

    next += text.split(WRAP).length - 1;
    return text
      .replaceAll(WRAP, " ")
      .split(/(\f)/)
      .flatMap((part) => (part ? { text: part, number } : []));
  });
}

/** What stays the same from one title to the next. */
export const shapeOf = (text: string) =>
  text
    .replace(/-?\d+/g, "0")
    .replace(/\s+|s\b/g, "")
    .replace(/(.)\1+/g, "$1");

/** The value that comes most often, and the earliest of those that tie. */
export function commonest<T>(values: Iterable<T>, weightOf: (value: T) => number = () => 1): T | undefined {
  const weights = new Map<T, number>();
  for (const value of values) weights.set(value, (weights.get(value) ?? 0) + weightOf(value));
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
}
