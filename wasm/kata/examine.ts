/** Takes a printed text to the judge, and withholds a verdict that the text's own flaws might have caused. */
import type { Board } from "../api/board.ts";
import { VivariumError } from "../bindings/errors.ts";
import { coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { type Judgement, judge, type Mismatch, type Reading, TRUSTS, UNKNOWN } from "./judge.ts";
import type { LayoutName } from "./layouts.ts";
import { attempt, Unreadable } from "./limits.ts";
import { doubtOf } from "./report.ts";
import { rulesOf, type Settings } from "./settings.ts";
import { readingsOf } from "./symbols.ts";
import { shapeOf } from "./text/lines.ts";
import { CLOSING_BRACKET, isClosed, type Parse } from "./text/parse.ts";
import { read } from "./text/read.ts";
import { savedIn } from "./text/saved.ts";
import { type Generation, generationsOf, type Series, seriesOf } from "./text/series.ts";
import { titleOf } from "./text/titles.ts";

export interface TextOptions {
  layout?: LayoutName;
  /** Whether the program is still printing, so that its last grid is judged only if it is needed. */
  isUnfinished?: boolean;
}

/** A text as far as it was read, and what was made of it. */
export interface Examination {
  parse?: Parse;
  grids: Generation[];
  /** The state of each of the parse's symbols. */
  states: number[];
  judgement?: Judgement<Series>;
  wrong?: { mismatch: Mismatch; grid: Generation };
  /** Why there is no verdict. */
  doubt?: Message;
}

/** Every reading of some parses. A reading is trusted no more than the series that it is of. */
function readingsIn(parses: Parse[], { rule, symbols }: Settings): Reading<Series>[] {
  const capped = (reading: Reading<Series>) => {
    const { trust } = reading.printout;
    return TRUSTS.indexOf(trust) > TRUSTS.indexOf(reading.trust) ? { ...reading, trust } : reading;
  };
  const found = parses.map((parse) =>
    attempt(() => seriesOf(parse).flatMap((series) => readingsOf(series, rule, symbols))),
  );
  const readings = found.flatMap((each) => (each instanceof Unreadable ? [] : each.map(capped)));
  if (readings.length > 0) return readings;
  throw found.find((each) => each instanceof Unreadable) ?? new Unreadable(coachText.doubt.oneGeneration);
}

/** A line next to one of these grids that holds a cell's symbol, and is like no other. It may be a row that was lost. */
export function noiseBeside({ grids: all, after, tokens }: Parse, grids: Generation[]): string | undefined {
  const shapes = [...all.flatMap(({ gap }) => gap), ...after].map(shapeOf);
  const isOdd = (line: string) => shapes.indexOf(shapeOf(line)) === shapes.lastIndexOf(shapeOf(line));
  const withoutWords = (line: string) =>
    line.slice(titleOf(line)?.end).replace(/\p{L}{3,}/gu, (word) => (tokens.includes(word) ? word : ""));
  const beside = grids.flatMap(({ gap, index }) => [
    gap.at(-1) ?? "",
    (all[index + 1]?.gap ?? after)[0] ?? "",
  ]);
  return beside.find(
    (line) => isOdd(line) && tokens.some((token) => token.trim() && withoutWords(line).includes(token)),
  );
}

function firstMistakeOf(judgement: Judgement<Series>): Examination["wrong"] {
  const { kind, mistakes, reading } = judgement;
  const { runs, parse, all, form } = reading.printout;
  if (kind === "right") return undefined;
  const run = mistakes.findIndex(Boolean);
  const mismatch = mistakes[run];
  const [before, grid] = runs[run]?.grids.slice((mismatch?.grid ?? 0) - 1) ?? [];
  if (kind !== "wrong" || !mismatch || !before || !grid)
    throw new Unreadable((kind === "unsettled" && parse.doubt) || doubtOf(judgement));
  const isOnlyTitle = grid.index >= parse.grids.length;
  const lacksEnd = form === "open" ? grid.size[1] < before.size[1] : mismatch.mayBeCutShort;
  if (grid === all.at(-1) && (isOnlyTitle || (lacksEnd && (form === "open" || !isClosed(parse)))))
    throw new Unreadable(coachText.doubt.cutShort);
  const noise = form === "framed" && grid.size[1] !== before.size[1] && noiseBeside(parse, [before, grid]);
  if (noise) throw new Unreadable(coachText.doubt.noise(noise.trim().slice(0, 80)));
  return { mismatch, grid };
}

const withoutLastGrid = ({ grids, ...parse }: Parse): Parse => ({
  ...parse,
  grids: grids.slice(0, -1),
  after: [...(grids.at(-1)?.gap ?? []).filter((line) => !titleOf(line)), ""],
});

function examineWhole(text: string, settings: Settings, board: Board, options: TextOptions): Examination {
  const found: Examination = { grids: [], states: [] };
  try {
    const saved = savedIn(text, settings.rule, board);
    const parses = (saved ? [saved] : read(text, settings)).map((each) =>
      options.isUnfinished && each.grids.length > 2 ? withoutLastGrid(each) : each,
    );
    const parse = parses[0] as Parse;
    Object.assign(found, { parse, states: parse.tokens.map(() => UNKNOWN) });
    const likeliest = attempt(() =>
      readingsOf(
        { ...parse, runs: [{ grids: parse.grids, steps: [], generation: 0 }] },
        settings.rule,
        settings.symbols,
      ),
    );
    if (Array.isArray(likeliest)) found.states = likeliest[0]?.states ?? found.states;

    const judgement = judge(
      readingsIn(parses, settings),
      rulesOf(settings, parse.pictured, options.layout),
      settings.edges,
      board,
    );
    const series = judgement.reading.printout;
    Object.assign(found, { judgement, parse: series.parse, grids: series.all, states: judgement.states });
    return { ...found, wrong: firstMistakeOf(judgement) };
  } catch (error) {
    // The engine refuses a damaged file.
    if (error instanceof Unreadable || error instanceof VivariumError) {
      const grids =
        found.grids.length || !found.parse ? found.grids : attempt(() => generationsOf(found.parse as Parse));
      return { ...found, grids: Array.isArray(grids) ? grids : [], doubt: error.messages };
    }
    throw error;
  }
}

/** The last line, if it may have been cut off in the middle: it has no line break, and is shorter than those before it. */
function cutLineOf(text: string): string {
  const [last = "", ...before] = text.slice(-10_000).split("\n").reverse();
  const lengths = before.flatMap((line) => line.length || []).slice(0, 2);
  return last.length !== lengths[0] && last.length < Math.max(...lengths) ? last : "";
}

/** A text that fails, and whose last line may be cut, is examined again without it. Only a mistake that is still there counts. */
export function examine(
  text: string,
  settings: Settings,
  board: Board,
  options: TextOptions = {},
): Examination {
  const found = examineWhole(text, settings, board, options);
  const last = cutLineOf(text);
  if (!last || found.parse?.after[0] === CLOSING_BRACKET || !(found.wrong || found.doubt)) return found;
  const rest = examineWhole(text.slice(0, -last.length), settings, board, options);
  if (rest.wrong) return rest.wrong.grid.index === rest.grids.length - 1 ? found : rest;
  return rest.parse?.form === "framed" || rest.doubt
    ? rest
    : { ...found, wrong: undefined, doubt: coachText.doubt.cutShort };
}
