/** What the lines between the grids say: which generation each grid is, and which layer. */
import { commonest, shapeOf } from "./lines.ts";

export interface Title {
  /** The title as the learner wrote it. */
  name: string;
  number: bigint;
  /** The index in its line at which the title ends. */
  end: number;
}

export const CLOCK = /\d\d:\d\d[\d:.,TZ+]*|\d\d[-/]\d\d[-/]\d\d+T?|\[ *\d+\.\d+s?\]/g;
const WORD =
  "g[eé]n[eé]ra[ct]i[oó]n(?:en|e?s)?|generazione|g[eé]n|steps?|[eé]tapes?|it[eé]rations?|iter|ticks?|turns?|tours?|rounds?|cycles?|epochs?|frames?|days?|jours?|t|g";
const NUMBER = "\\d{1,3}(?:[, ]\\d{3})+(?!\\d)|\\d+";
/** `t = 500 ms` counts no generations. */
const DURATION = " ?(?:[mµn]?s|sec\\p{L}*)(?![\\p{L}=:])";
const WORD_FIRST = new RegExp(
  `(?<![\\p{L}\\d])(?:${WORD})(?: *\\([^)]*\\))?[ \\t.:#=_"([]*(?:n[°ºo]\\.? *|number *|num[eé]ro *)?(-?(?:${NUMBER}))(?![x×.]\\d|\\d|${DURATION})`,
  "iu",
);
const NUMBER_FIRST = new RegExp(
  `(${NUMBER})(?:st|nd|rd|th|[eè]re|[eè]me|e)? +(?:${WORD})(?![\\p{L}\\d]| (?:left|to go|remain|rest))`,
  "iu",
);

export const LAYER_HEADING = /^\W*(?:z\s*=|(?:layer|couche|plane?|slice|tranche)\b\W*(?:z\W*)?)\s*-?\d+\W*$/i;

export function titleOf(line: string): Title | null {
  const text = line.slice(0, 1000).replace(CLOCK, (time) => "~".repeat(time.length));
  const found = WORD_FIRST.exec(text) ?? NUMBER_FIRST.exec(text);
  if (!found?.[1]) return null;
  const name = found[0].replace(/["([:]+(?=\d+$)/, " ");
  return { name, number: BigInt(found[1].replace(/[, ]/g, "")), end: found.index + found[0].length };
}

/** The title of each grid, and any that come after the last. `gaps` are the lines before each, and after the last. */
export function titlesOf(gaps: string[][]): { titles: (Title | null)[]; unused: Title[] } {
  const found = gaps.map((lines) => lines.flatMap((line) => titleOf(line) ?? []));
  const shape = commonest(found.flat().map(({ name }) => shapeOf(name)));
  const main = found.map((titles) => titles.filter(({ name }) => shapeOf(name) === shape));
  const last = main.at(-1) ?? [];
  if (!main[0]?.length && main.flat().length > 1 && last.length > 0)
    return { titles: main.slice(1).map(([first]) => first ?? null), unused: [] };
  const titles = found.slice(0, -1).map((all, index) => main[index]?.at(-1) ?? all.at(-1) ?? null);
  // A question above the first grid, such as "Number of turns: 10", is not its title.
  const [first, second] = titles;
  if (
    first &&
    titles.length > 1 &&
    (!second || (shapeOf(first.name) !== shapeOf(second.name) && first.number >= second.number))
  )
    titles[0] = null;
  return { titles, unused: last.filter(({ number }) => number > (titles.at(-1)?.number ?? number)) };
}

/** The first number in the last line of a gap that has one, other than a generation's or a size. */
export function numberIn(gap: string[]): number | null {
  const heading = (
    gap.map((line) => line.replace(CLOCK, "")).findLast((line) => /\d/.test(line)) ?? ""
  ).slice(0, 200);
  const rest = heading.replace(WORD_FIRST, "").replace(/\d+\s*[x×]\s*\d+|(?:\/|of|sur)\s*\d+/g, "");
  const number = /(?:(?<![-\w])-)?\d+/.exec(/\bz\s*[=:].*/i.exec(rest)?.[0] ?? rest)?.[0];
  return number === undefined ? null : Number(number);
}
