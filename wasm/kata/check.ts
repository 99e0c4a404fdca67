/** Checks the generations that a kata program printed, each against those before it. */
import type { Board } from "../api/board.ts";
import { textOf as decoded, decodeSource } from "../api/source.ts";
import { VivariumError } from "../bindings/errors.ts";
import type { StateInfo } from "../bindings/types.ts";
import { coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { withBoard } from "./engine.ts";
import { translated } from "./grid.ts";
import { type Judgement, judge, type Reading, UNKNOWN } from "./judge.ts";
import type { LayoutName } from "./layouts.ts";
import { MOST_BYTES, Unreadable } from "./limits.ts";
import { findingOf } from "./mistake.ts";
import { textOf } from "./picture.ts";
import {
  adviceFor,
  doubtOf,
  edgesShownBy,
  otherEdgesOf,
  plainReport,
  type Report,
  readingOf,
  sentences,
} from "./report.ts";
import { rulesOf, type Settings, settingsOf } from "./settings.ts";
import { readingsOf } from "./symbols.ts";
import { hasWord, shapeOf } from "./text/lines.ts";
import type { Parse } from "./text/parse.ts";
import { read } from "./text/read.ts";
import { savedIn } from "./text/saved.ts";
import { type Generation, generationsOf, type Series, seriesOf } from "./text/series.ts";
import { titleOf } from "./text/titles.ts";
import type { KataOptions } from "./verdict.ts";

export interface CheckOptions extends KataOptions {
  layout?: LayoutName;
  /** How many of the grids to give back as they were read. */
  shownGrids?: number;
  /** Whether the program is still printing, so that its last grid is not to be judged. */
  isUnfinished?: boolean;
}

export interface CheckReport extends Report {
  /** `messages` in two parts: how to mend the bug or find it, and the rest. */
  advice: Message | null;
  finding: Message;
  /** A start that would tell apart the bugs that fit. */
  startToTry: string | null;
  /** Whether more generations might settle what these leave unreadable. */
  needsMore: boolean;
  states: StateInfo[];
  /** What was supposed, for the learner to correct. */
  tokens: { token: string; state: number | null }[];
  layout: LayoutName | null;
  gridCount: number;
  grids: { name: Message; text: string }[];
}

/** By the learner's own title, if there is one. */
function nameOf({ title, index }: Generation): Message {
  if (!title) return coachText.name.counted(index + 1);
  return /^g[eé]n[eé]ration \d+$/i.test(title.name)
    ? coachText.name.generation(title.number)
    : coachText.name.titled(title.name);
}

const TRUSTS = ["settled", "possible", "far-fetched"];

/** Every reading of some parses. A reading is trusted no more than the parse that it is of. */
function readingsIn(parses: Parse[], { rule, symbols }: Settings): Reading<Series>[] {
  const refusals: Unreadable[] = [];
  const readings = parses.flatMap((parse) => {
    try {
      return seriesOf(parse).flatMap((series) =>
        readingsOf(series, rule, symbols).map((each) =>
          TRUSTS.indexOf(series.trust) > TRUSTS.indexOf(each.trust) ? { ...each, trust: series.trust } : each,
        ),
      );
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (readings.length === 0) throw refusals[0] ?? new Unreadable(coachText.doubt.oneGeneration);
  return readings;
}

/** A line next to a grid that is no title, and is not next to the grid before as well, may be a row that was lost. */
function noiseBeside({ all, parse }: Series, grids: Generation[]): string | undefined {
  const [a = [], b = []] = grids.map(({ gap, index }) => [
    gap.at(-1) ?? "",
    (all[index + 1]?.gap ?? parse.after)[0] ?? "",
  ]);
  const isNoise = (line: string, others: string[]) =>
    /[^\s[\](),]/.test(line) &&
    !others.map(shapeOf).includes(shapeOf(line)) &&
    !(titleOf(line) && !parse.tokens.some((token) => !/[\w ]/.test(token) && line.endsWith(token))) &&
    (!hasWord(line) ||
      parse.tokens.some((token) => token.trim() && line.includes(token) && !/\p{L}/u.test(token)));
  return a.find((line) => isNoise(line, b)) ?? b.find((line) => isNoise(line, a));
}

function reportOn(
  judgement: Judgement<Series>,
  settings: Settings,
  board: Board,
): Report & Partial<CheckReport> {
  const { kind, rule, reading, mistakes, startToTry } = judgement;
  const series = reading.printout;
  const edges = edgesShownBy(judgement);
  if (kind === "right") {
    const count = series.runs.reduce((sum, { grids }) => sum + grids.length, 0);
    const messages = sentences(
      coachText.right(count, rule.info.label),
      series.parse.isCutShort && coachText.leftOut,
      edges && !judgement.follows && coachText.yourEdges[edges],
      readingOf(judgement),
    );
    return { ...plainReport("right", rule.info, messages), edges };
  }
  const run = mistakes.findIndex(Boolean);
  const mismatch = mistakes[run];
  const [before, grid] = mismatch ? (series.runs[run]?.grids.slice(mismatch.grid - 1) ?? []) : [];
  if (kind !== "wrong" || !mismatch || !before || !grid)
    throw new Unreadable((kind === "unsettled" && series.parse.doubt) || doubtOf(judgement));
  if (
    mismatch.mayBeCutShort &&
    grid === series.all.at(-1) &&
    !series.parse.after.some((line) => !titleOf(line)) &&
    !(series.form === "open" && grid.size[1] >= before.size[1])
  )
    throw new Unreadable(coachText.doubt.cutShort);
  const noise =
    series.form === "framed" && grid.size[1] !== before.size[1] && noiseBeside(series, [before, grid]);
  if (noise) throw new Unreadable(coachText.doubt.noise(noise.trim().slice(0, 80)));

  const number = grid.title?.number ?? BigInt(grid.index);
  const found = findingOf(
    judgement,
    mismatch,
    { name: nameOf(grid), number: grid.index + 1, generation: number > 0n ? number - 1n : 0n },
    board,
  );
  const advice = adviceFor(judgement) ?? (startToTry && coachText.tryThisStart);
  const finding = sentences(
    found.messages,
    otherEdgesOf(judgement, settings.edges),
    coachText.rule(rule.info.label),
    readingOf(judgement),
  );
  return {
    ...found,
    verdict: "wrong",
    rule: rule.info.text,
    edges,
    diagnosis: judgement.diagnosis?.bug ?? null,
    messages: sentences(finding, advice),
    finding,
    advice,
    startToTry: startToTry && textOf(startToTry, rule.info),
  };
}

export async function checkKata(
  source: string | Uint8Array,
  options: CheckOptions = {},
): Promise<CheckReport> {
  const whole = await decodeSource(source);
  const text = decoded(typeof whole === "string" ? whole : whole.subarray(0, MOST_BYTES + 1));
  const settings = await settingsOf(options, text);
  const { rule } = settings;
  return withBoard((board) => {
    let parses: Parse[] = [];
    let judgement: Judgement<Series> | undefined;
    let report: ReturnType<typeof reportOn>;
    try {
      if (whole.length > MOST_BYTES) throw new Unreadable(coachText.limit.bytes);
      const saved = savedIn(text, rule, board);
      parses = saved ? [saved] : read(text, settings);
      if (options.isUnfinished)
        parses = parses.map((parse) => ({
          ...parse,
          grids: parse.grids.slice(0, -1),
          after:
            parse.grids
              .at(-1)
              ?.gap.filter((line) => !titleOf(line))
              .concat("") ?? [],
        }));
      judgement = judge(
        readingsIn(parses, settings),
        rulesOf(settings, parses[0]?.pictured, options.layout),
        settings.edges,
        board,
      );
      report = reportOn(judgement, settings, board);
    } catch (error) {
      // The engine refuses a damaged file, and cells that lie outside a bounded rule's grid.
      if (!(error instanceof Unreadable || error instanceof VivariumError)) throw error;
      const { noGrid, oneGeneration } = coachText.doubt;
      const needsMore = [noGrid, oneGeneration].includes(error.messages);
      report = {
        ...plainReport("unreadable", rule, sentences(error.messages, coachText.rule(rule.label))),
        needsMore,
      };
    }

    const { printout, states } = judgement
      ? { printout: judgement.reading.printout, states: judgement.states }
      : likeliestOf(parses[0], settings);
    return {
      advice: null,
      finding: report.messages,
      startToTry: null,
      needsMore: false,
      ...report,
      states: rule.states,
      tokens: printout.tokens.map((token, id) => ({
        token,
        state: states[id] === UNKNOWN ? null : (states[id] ?? null),
      })),
      layout: rule.grid === "hexagonal" ? (judgement?.rule.layout ?? null) : null,
      gridCount: printout.all.length,
      grids: printout.all
        .slice(0, options.shownGrids ?? 0)
        .map((grid) => ({ name: nameOf(grid), text: textOf(translated(grid, states), rule) })),
    };
  });
}

/** The grids as far as they were read, for a text that never reached the judge. */
function likeliestOf(parse: Parse | undefined, { rule, symbols }: Settings) {
  const printout = { tokens: parse?.tokens ?? [], all: [] as Generation[], form: parse?.form ?? "framed" };
  let states = printout.tokens.map(() => UNKNOWN);
  try {
    if (parse) printout.all = generationsOf(parse);
    states =
      readingsOf({ ...printout, runs: [{ grids: printout.all, steps: [], generation: 0 }] }, rule, symbols)[0]
        ?.states ?? states;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
  }
  return { printout, states };
}
