/** Finds the part of each line that may be a row, by taking off words, log prefixes, and row and column numbers. */
import type { RuleInfo } from "../../bindings/types.ts";
import { characterOf } from "../rule.ts";
import { type Aliases, BREAK, commonest, isWord, type Line } from "./lines.ts";
import { CLOCK, titleOf } from "./titles.ts";

/** A line, and what may be a row in it. That is null if the line is only text, and blank if the line is. */
export interface Candidate extends Line {
  row: string | null;
  /** The whole line, written as a row would be, in case it ends in one. */
  tail?: string;
}

export const rowsOf = (lines: Candidate[]) => lines.map(({ row }) => row).filter((row) => row !== null);

/** Changes the rows of some lines. A line whose row stays as it is is not copied, as there may be very many. */
export const withRows = (
  lines: Candidate[],
  change: (row: string, index: number) => string | null,
): Candidate[] =>
  lines.map((line, index) => {
    const row = line.row === null ? null : change(line.row, index);
    return row === line.row ? line : { text: line.text, number: line.number, row, tail: line.tail };
  });

const WORD_OR_CLOCK = new RegExp(`\\p{L}{3,}|${CLOCK.source}`, "gu");
/** Lines that have no word, and yet are no rows: `t=3`, `#3`, `--- 3 ---`, `第3代`, the lid of a box. */
const NO_ROW = /^\s*(?:(?:\p{L}\s*)?[=#°]\s*-?\d+|\d+\s*:|([-=*~_#])\1+ \d+ \1+)\s*$|\p{Lo}\s*\d|[─━═\f]/u;
/** A size such as `7 8`. */
const SIZE = /^\s*(?!1 1)[1-9]\d{0,3}(?: ?[x×] ?|[ ,]+)[1-9]\d{0,3}\s*$/;

const WORD = "\\p{L}[\\p{L}._]*\\p{L}";
const REPEATED_WORD = new RegExp(`(?<![\\p{L}.])(${WORD})([\\s,;:|│"'[\\]()]+)\\1(?![\\p{L}.])`, "u");
const STATE_WORDS = /(true|false|alive|dead)(?=true|false|alive|dead)/gi;
const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

/** Makes one character of each word that is a cell. Such a word comes twice in a row, or beside one that does. */
function withCellWords(texts: string[], aliases: Aliases): string[] {
  const words = new Set<string>();
  const spaced = texts.map((text) => text.replace(STATE_WORDS, "$1 "));
  for (const text of new Set(spaced)) {
    const [, word = "", separator = ""] = REPEATED_WORD.exec(text) ?? [];
    if (new Set(word).size < 2 || /^(.+)[._]\1/.test(word) || new Set(word.replace(/[._]/g, "")).size < 2)
      continue;
    const beside = new RegExp(`${WORD}(?=${escaped(separator)})|(?<=${escaped(separator)})${WORD}`, "gu");
    for (const each of text.match(beside) ?? []) words.add(each);
  }
  if (words.size === 0) return texts;
  const anyWord = new RegExp(WORD, "gu");
  return spaced.map((text) => text.replace(anyWord, (word) => (words.has(word) ? aliases.of(word) : word)));
}

/** Under Zombies or Colours a row may have many letters. They are a word only if they are spelt like one. */
function wordTestFor(texts: string[], rule: RuleInfo): (letters: string) => boolean {
  if (rule.states.length === 2) return isWord;
  const runs = new Set(texts.flatMap((text) => text.match(/\p{L}+/gu) ?? []));
  const cells = new Set([
    ...rule.states.map(characterOf),
    ...[...runs].filter((run) => !isWord(run)).join(""),
  ]);
  const isSpelt = (letters: string) =>
    /[aeiouyé]/i.test(letters) && /^\p{Lu}?\p{Ll}{2,}(\p{Lu}\p{Ll}+)*$|^\p{Lu}+$/u.test(letters);
  return (letters) =>
    isWord(letters) && isSpelt(letters) && [...letters].some((letter) => !cells.has(letter));
}

/** A line with words is a row only if they are a log's prefix, which the lines next to it have too. */
function withoutPrefix(lines: Line[], texts: string[], isProse: (letters: string) => boolean): Candidate[] {
  const labelOf = (text: string) => {
    if (!/[\p{L}\d]/u.test(text)) return "";
    const last = [...text.matchAll(WORD_OR_CLOCK)].findLast(([found]) => /\d/.test(found) || isProse(found));
    if (!last) return "";
    const title = titleOf(text);
    const label = text.slice(0, Math.max(last.index + last[0].length, title?.end ?? 0));
    return escaped(label).replace(/\d+/g, "\\d+").replace(/ +/g, " +");
  };
  const bare = texts.map((text) => text.replace(/(?<=\S) {1,9}\(\d+(?: \p{L}[^()]*)?\)$/u, ""));
  const labels = bare.map(labelOf);
  const shape = commonest(labels.filter((label, index) => label && label === labels[index - 1]));
  const prefix = new RegExp(`^${shape}`, "u");
  const rests = bare.filter((text) => shape && prefix.test(text)).map((text) => text.replace(prefix, ""));
  let shared = rests[0] ?? "";
  for (const rest of rests) while (!rest.startsWith(shared)) shared = shared.slice(0, -1);
  // Titles and blank lines show where the prefix ends. Without them, what rows share may be dead cells.
  const showsEnd = rests.some((rest) => labelOf(rest) || rest.trim() === shared.trim());
  const tail = (showsEnd ? /^(.*[\s:\]|>])?/ : /^[^\s:\]|>]*\s*([:\]|>]+|- )? ?/).exec(shared)?.[0] ?? "";
  let title: string | undefined;
  const found: Candidate[] = [];
  for (const [index, { text, number }] of lines.entries()) {
    const [whole = "", label] = [bare[index], labels[index]];
    if (label !== shape) {
      found.push({ text, number, row: label ? null : whole, tail: whole });
      continue;
    }
    const row = whole.replace(prefix, "").slice(/[\s:\]|>]/.test(tail) ? tail.length : 0);
    // A prefix may be all that says which generation a row belongs to.
    const heading = titleOf(whole.slice(0, whole.length - row.length))?.name;
    if (heading !== title) found.push({ text: heading ?? BREAK, number, row: null });
    found.push({ text: row, number, row, tail: row });
    title = heading;
  }
  return found;
}

const rankOf = (label: string) => (/\d/.test(label) ? Number(label) : label.charCodeAt(0));

/** Whether a line only numbers or letters the columns. */
function countsColumns(row: string): boolean {
  const start = /^[\s|│+\\/xy[,]*(?=-?\d|[Aa])/.exec(row)?.[0];
  if (start === undefined || /[^\w\s|│+\\/,[\]-]/.test(row)) return false;
  const fields = row.slice(start.length).match(/-?\w+/g) ?? [];
  const ranks = (fields.length === 1 ? [...fields.join("")] : fields).map(rankOf);
  return (
    ranks.length > 2 &&
    ranks.every((rank, index) => index === 0 || [1, -9].includes(rank - (ranks[index - 1] ?? 0)))
  );
}

function withoutColumnNumbers(lines: Candidate[], rule: RuleInfo): Candidate[] {
  const headers = lines.map(({ row }) => (row && countsColumns(row) ? row : null));
  // A few states in a row may count too, but not in our own symbols, nor again and again above a grid.
  const heads = (index: number, header = headers[index]) =>
    header &&
    (rule.states.length === 2 ||
      (lines[index - 1]?.row?.length !== header.length &&
        !/^[1-7A-G ]{3,5}$/.test(header.trim()) &&
        (/4\W*5/.test(header) || headers.indexOf(header) !== headers.lastIndexOf(header))));
  const isTens = (index: number) =>
    /^[\s0]+1[\s\d]*$/.test(lines[index]?.row ?? "") && /9\W*0/.test(headers[index + 1] ?? "");
  return withRows(lines, (row, index) =>
    heads(index) || (headers[index + 1] && isTens(index)) ? null : row,
  );
}

const ROW_NUMBERS = [
  /^[\s|│[(]*(?:[a-z] ?=? ?)?(-?\d+|[A-Za-z](?=[\s|│:]))(?:,?[\])]:?|\s*[:>]|\.(?= )|(?=\D))/,
  /(?:\s|(?<=[|│]))(-?\d+|[A-Z])\s*$/,
];

/** Takes off numbers or letters that count the rows, before or after them, if most rows have one. */
function withoutRowNumbers(lines: Candidate[], pattern: RegExp): Candidate[] {
  const rows = rowsOf(lines).filter((row) => /[^-+=\s|]/.test(row));
  const ranks = rows.map((row) => rankOf(pattern.exec(row)?.[1] ?? ""));
  if (ranks.every(Number.isNaN)) return lines;
  const stepAt = (index: number) => (ranks[index] ?? Number.NaN) - (ranks[index - 1] ?? Number.NaN);
  const isMiddle = (index: number) => Math.abs(stepAt(index)) === 1 && stepAt(index + 1) === stepAt(index);
  const counted = rows.filter((_, index) => isMiddle(index - 1) || isMiddle(index) || isMiddle(index + 1));
  return 2 * counted.length > rows.length && rows.length > 3
    ? withRows(lines, (row) => row.replace(pattern, ""))
    : lines;
}

const NUMBERS = /^[\s|│[]*(?:-?\d{1,3}(?:[\s,;|│\]]+|$)){3,}$/;

/** Makes every cell of a row equally wide: an empty field becomes a blank, and a number such as 17 one character. */
function withEvenCells(lines: Candidate[], rule: RuleInfo, aliases: Aliases, hasWords: boolean): Candidate[] {
  const numeric = [...new Set(rowsOf(lines))]
    .filter((row) => NUMBERS.test(row))
    .slice(0, 200)
    .join(" ");
  const areUneven =
    /[-\d]\d|\d {2}│/.test(numeric) && new Set(numeric.match(/-?\d+/g)).size <= rule.states.length;
  const delimiter = [",", ";"].find((each) => lines.some(({ row }) => row?.includes(each + each)));
  const emptyField = new RegExp(`(?<=^|${delimiter})(?=${delimiter}|$)`, "g");
  // Spaces only pad a word to the width of the others.
  const unpadded = (text: string) => text.replace(/\s/g, "");
  return withRows(
    hasWords ? lines.map((line) => ({ ...line, tail: line.tail && unpadded(line.tail) })) : lines,
    (row) => {
      if (hasWords) return unpadded(row);
      if (delimiter && row.includes(delimiter)) return `|${row.replace(emptyField, " ")}|`;
      return areUneven && NUMBERS.test(row)
        ? row.replace(/\s*(-?\d+)\s*/g, (_, state) => aliases.of(state))
        : row;
    },
  );
}

export function candidatesOf(lines: Line[], rule: RuleInfo, aliases: Aliases): Candidate[] {
  const written = lines.map(({ text }) => text);
  const texts = withCellWords(written, aliases);
  const without = (pattern: RegExp, all: Candidate[]) =>
    withRows(all, (row) => (pattern.test(row) ? null : row));
  const bare = without(NO_ROW, withoutPrefix(lines, texts, wordTestFor(texts, rule)));
  const unnumbered = ROW_NUMBERS.reduce(withoutRowNumbers, withoutColumnNumbers(bare, rule));
  return withEvenCells(without(SIZE, unnumbered), rule, aliases, texts !== written);
}
