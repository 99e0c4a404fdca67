/** Checks the generations that a kata program printed, each against those before it. */
import type { Board } from "../api/board.ts";
import { textOf as decoded, decodeSource } from "../api/source.ts";
import type { StateInfo } from "../bindings/types.ts";
import { coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { withBoard } from "./engine.ts";
import { type Examination, examine, type TextOptions } from "./examine.ts";
import { translated } from "./grid.ts";
import { UNKNOWN } from "./judge.ts";
import type { LayoutName } from "./layouts.ts";
import { MOST_BYTES } from "./limits.ts";
import { findingOf } from "./mistake.ts";
import { textOf } from "./picture.ts";
import {
  adviceFor,
  edgesShownBy,
  otherEdgesOf,
  plainReport,
  type Report,
  readingOf,
  sentences,
} from "./report.ts";
import { isCounted } from "./rule.ts";
import { type Settings, settingsOf } from "./settings.ts";
import type { Generation } from "./text/series.ts";
import type { KataOptions } from "./verdict.ts";

export interface CheckOptions extends KataOptions, TextOptions {
  /** How many of the grids to give back as they were read. */
  shownGrids?: number;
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

/** Names a generation by the title that the learner printed, or else by its position in the text. */
function nameOf({ title, index }: Generation): Message {
  if (!title) return coachText.name.counted(index + 1);
  return /^g[eé]n[eé]ration \d+$/i.test(title.name)
    ? coachText.name.generation(title.number)
    : coachText.name.titled(title.name);
}

function reportOn(
  { judgement, wrong, doubt }: Examination,
  settings: Settings,
  board: Board,
): Report & Partial<CheckReport> {
  if (doubt || !judgement)
    return plainReport("unreadable", settings.rule, sentences(doubt, coachText.rule(settings.rule.label)));
  const { startToTry, reading, diagnosis, follows } = judgement;
  const rule = judgement.rule.info;
  const edges = edgesShownBy(judgement);
  if (!wrong) {
    const { runs, parse } = reading.printout;
    const right = coachText.right(runs.flatMap(({ grids }) => grids).length, rule.label);
    const messages = sentences(
      right,
      parse.isCutShort && coachText.leftOut,
      edges && !follows && coachText.yourEdges[edges],
      readingOf(judgement),
    );
    return { ...plainReport("right", rule, messages), edges };
  }
  const { grid, mismatch } = wrong;
  const number = grid.title?.number ?? BigInt(grid.index);
  const subject = { name: nameOf(grid), number: grid.index + 1, generation: number > 0n ? number - 1n : 0n };
  const found = findingOf(judgement, mismatch, subject, board);
  const advice = adviceFor(judgement) ?? (startToTry && coachText.tryThisStart);
  const finding = sentences(
    found.messages,
    otherEdgesOf(judgement, settings.edges),
    coachText.rule(rule.label),
    readingOf(judgement),
  );
  return {
    ...found,
    verdict: "wrong",
    rule: rule.text,
    edges,
    diagnosis: diagnosis?.bug ?? null,
    messages: sentences(finding, advice),
    finding,
    advice,
    startToTry: startToTry && textOf(startToTry, rule),
  };
}

export async function checkKata(
  source: string | Uint8Array,
  options: CheckOptions = {},
): Promise<CheckReport> {
  const whole = await decodeSource(source);
  const text = whole.length > MOST_BYTES ? null : decoded(whole);
  const settings = await settingsOf(options, text ?? "");
  const { rule } = settings;
  // The judge leaves Generations to the engine, which cannot try in 3D the edges that a program may have.
  const isGenerationsIn3d = rule.grid === "3d" && !isCounted(rule);
  return withBoard((board) => {
    const found: Examination =
      text === null
        ? { grids: [], states: [], doubt: coachText.limit.bytes }
        : isGenerationsIn3d
          ? { grids: [], states: [], doubt: coachText.doubt.generationsIn3d }
          : examine(text, settings, board, options);
    const { parse, grids, states, judgement, doubt } = found;
    const { noGrid, oneGeneration, cutShort } = coachText.doubt;
    const report = reportOn(found, settings, board);
    // A symbol whose meaning is not known is shown as the learner printed it.
    const asRead = (grid: Generation) =>
      states.slice(0, parse?.tokens.length).includes(UNKNOWN)
        ? textOf(grid, rule, parse?.tokens)
        : textOf(translated(grid, states), rule);
    return {
      advice: null,
      finding: report.messages,
      startToTry: null,
      ...report,
      needsMore: [noGrid, oneGeneration, cutShort].some((each) => each === doubt),
      states: rule.states,
      tokens:
        parse?.tokens.map((token, id) => ({
          token,
          state: states[id] === UNKNOWN ? null : (states[id] ?? null),
        })) ?? [],
      layout: rule.grid === "hexagonal" ? (judgement?.rule.layout ?? null) : null,
      gridCount: grids.length,
      grids: grids
        .slice(0, options.shownGrids ?? 0)
        .map((grid) => ({ name: nameOf(grid), text: asRead(grid) })),
    };
  });
}
