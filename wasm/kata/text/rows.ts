/**
 * Tells the rows from what lies between them. No symbol is known beforehand: rows are the lines that are made of
 * the same few characters as most lines of their length.
 */
import type { RuleInfo } from "../../bindings/types.ts";
import { characterOf } from "../rule.ts";
import { isDead } from "../symbols.ts";
import { isPunctuation } from "./cells.ts";
import { commonest } from "./lines.ts";
import { type Candidate, rowsOf, withRows } from "./margins.ts";

export const isUniform = (text: string) => /^(.)\1*$/.test(text);
/** Whether a line may be a rule, such as `-----` or `+---+---+`. It may also be a row of one symbol. */
const mayBeRule = (row: string) => /^[+|:]*(?:([-=_~*#])(?:\1|[+|:])*)?$/.test(row);

function charactersOf(rows: Iterable<string>): Set<string> {
  const all = new Set<string>();
  for (const row of new Set(rows))
    for (let index = 0; index < row.length; index++) all.add(row.charAt(index));
  return all;
}

function isMadeOf(row: string, characters: Set<string>): boolean {
  for (let x = 0; x < row.length; x++)
    if (row[x] !== row[x - 1] && !characters.has(row.charAt(x))) return false;
  return true;
}

const commonestIn = (rows: string[]) =>
  commonest([...new Set(rows)].slice(0, 200).join("").replace(/\s/g, ""));

/** Every row in one set of characters. Rule's own symbols count as one set, whichever of them are in use. */
function alphabetOf(rows: string[], rule: RuleInfo): Set<string> {
  const [alphabet, own] = [charactersOf(rows), rule.states.map(characterOf)];
  return alphabet.has(".") && isMadeOf([...alphabet].join(""), new Set([...own, " "]))
    ? new Set([...alphabet, ...own])
    : alphabet;
}

/** The lines with `row` set only where it is one, for a text whose rows are all as long as their neighbours. */
export function evenRows(lines: Candidate[], rule: RuleInfo): Candidate[] {
  const rows = lines.map(({ row }) => row?.trim() ?? "");
  // A ruled table, or double spacing, keeps rows one line apart.
  const hasTwin = (row: string, index: number) =>
    [-2, -1, 1, 2].some((by) => rows[index + by]?.length === row.length);
  const twins = rows.filter((row, index) => row && hasTwin(row, index));
  const seeds = twins.length > 0 ? twins : rows.filter(Boolean);
  const sure = seeds.some((row) => !mayBeRule(row)) ? seeds.filter((row) => !mayBeRule(row)) : seeds;
  const width = commonest(
    sure.map(({ length }) => length),
    (length) => length,
  );
  const background = commonestIn(sure.filter(({ length }) => length === width)) ?? "";
  let main = sure.filter((row) => row.length === width && row.includes(background));
  // Rows of other lengths may show more kinds of cell, if the rule has more or these rows show only one.
  if (rule.states.length > 2) {
    const seen = charactersOf(main);
    main = sure.filter((row) => [...row].some((character) => character !== " " && seen.has(character)));
  }
  if (new Set(main).size === 1 && [...charactersOf(main)].filter((each) => !isPunctuation(each)).length === 1)
    main = [...main, ...seeds.filter((row) => row.length === width || (!mayBeRule(row) && !/\d/.test(row)))];
  const alphabet = alphabetOf(main, rule);
  const marks = [..." |,"].filter((mark) => main.every((row) => row.includes(mark)));
  const isRule = (row: string) =>
    mayBeRule(row) && /[-=_]/.test(row) && marks.some((mark) => !row.includes(mark));
  const isRow = rows.map((row) => row !== "" && isMadeOf(row, alphabet) && !isRule(row));
  const isBesideRow = (row: string, index: number) =>
    [-1, 1].some((by) => isRow[index + by] && rows[index + by]?.length === row.length);
  rows.forEach((row, index) => {
    if (isRow[index] || row === "") return;
    const hasNewCells =
      rule.states.length > 2 ||
      (isUniform(row) && row.length > 1) ||
      !hasTwin(row, index) ||
      row.includes(background);
    isRow[index] = !mayBeRule(row) && hasNewCells && isBesideRow(row, index);
  });
  return withoutStrays(
    withRows(lines, (row, index) => (isRow[index] ? row.trim() : null)),
    width,
  );
}

/** The same for rows whose dead cells are blanks with nothing round them. Their ends may have been trimmed. */
export function blankRows(lines: Candidate[], rule: RuleInfo): Candidate[] {
  let rows = lines.map(({ row }) => row);
  // Dots that stop at a row's last live cell say no more than blanks do.
  const dotted = rows.filter((row) => row?.includes("."));
  if (dotted.every((row) => /^(\.|[^\s|│[]*[^.\s|│\]])$/.test(row ?? "")))
    rows = rows.map((row) => row?.replaceAll(".", " ") ?? null);
  const inked = rows.flatMap((row) => (row?.trim() ? row : []));
  const sure = inked.filter((row) => !mayBeRule(row));
  const ink = commonestIn(sure.length > 0 ? sure : inked.filter((row) => !/[-=_~]/.test(row))) ?? "";
  const alphabet = charactersOf([
    " ",
    ink,
    ...sure.filter((row) => rule.states.length > 2 || row.includes(ink)),
  ]);
  // Among blanks, a symbol that is usually dead can only be a corpse.
  const mayHaveCorpses = rule.zombies && inked.some((row) => row.endsWith("  "));
  if (!mayHaveCorpses && [...alphabet].some((character) => !/[ 0]/.test(character) && isDead(character)))
    return [];
  const found = withRows(lines, (_, index) =>
    isMadeOf(rows[index] ?? "", alphabet) ? (rows[index] ?? "") : null,
  );
  const isPadded = rows.some((row) => row?.endsWith(" ") && row.trim()) && dotted.length === 0;
  const width = commonest(
    inked.map(({ length }) => length),
    (length) => length,
  );
  const padded = withoutStrays(
    withRows(found, (row) => row || null),
    width,
  );
  const isEven = padded.every(
    ({ row }, index) => !row || row.length === (padded[index - 1]?.row ?? row).length,
  );
  return isPadded && isEven ? padded : found;
}

/** Sets aside a line of one symbol that has a length of its own, such as a rule of dead cells or a test's dots. */
function withoutStrays(lines: Candidate[], width = 0): Candidate[] {
  const lengthAt = (index: number) => lines[index]?.row?.length;
  const isOdd = ({ row }: Candidate, index: number) =>
    row !== null &&
    row.length !== width &&
    (isUniform(row) || /^\d{1,3}$/.test(row)) &&
    lengthAt(index - 1) !== row.length &&
    lengthAt(index + 1) !== row.length;
  if (!lines.some(isOdd)) return lines;
  const others = lines.flatMap((line, index) => (line.row !== null && !isOdd(line, index) ? line.row : []));
  const grids = lines.filter(({ row }, index) => row?.length === width && lengthAt(index - 1) !== width);
  // A frame that is cropped to a blinker is such a line too.
  const hasFixedFrame =
    grids.length > 1 && others.every(({ length }) => length === width) && charactersOf(others).size > 1;
  const widest = others.reduce((most, { length }) => Math.max(most, length), 1);
  const isStray = (line: Candidate, index: number) =>
    isOdd(line, index) &&
    (hasFixedFrame ||
      isDead(line.row ?? "") ||
      (line.row ?? "").length > widest + 2 ||
      Boolean(lengthAt(index - 1) ?? lengthAt(index + 1)));
  return lines.map((line, index) => (isStray(line, index) ? { ...line, row: null } : line));
}

/**
 * Splits each line that ends in the first row of the grid below it, as a prompt with no line break does. Where rows
 * are trimmed, and so of any length, it takes a colon or a question mark to show where the prompt ends.
 */
export function withPromptsSplit(lines: Candidate[], areTrimmed = false): Candidate[] {
  const alphabet = charactersOf(rowsOf(lines));
  if (
    !lines.some(
      ({ row, tail = "" }) => row === null && (alphabet.has(tail.trimEnd().slice(-1)) || tail.endsWith("  ")),
    )
  )
    return lines;
  return lines.flatMap((line, index) => {
    if (line.tail === undefined || line.row !== null) return line;
    const { row: below, tail } =
      lines.slice(index + 1, index + 3).find(({ row, text }) => row !== null || text.trim()) ?? {};
    if (typeof below !== "string") return line;
    const text = tail?.endsWith(below) ? line.tail : line.tail.trimEnd();
    const width = areTrimmed ? (/(?<=[:?] )[^:?]*$/.exec(text)?.[0].length ?? 0) : below.length;
    const [prompt, row] = [text.slice(0, -width), text.slice(-width)];
    if (isMadeOf(prompt.trim(), alphabet) || !isMadeOf(row, alphabet)) return line;
    return [
      { ...line, text: prompt },
      { ...line, text: row, row },
    ];
  });
}
