/** A verdict with all that the command and the page show beside it, and the sentences about a program as a whole. */

import type { RuleInfo } from "../bindings/types.ts";
import { bugsText, coachText } from "../messages/index.ts";
import { inLanguage, type Language, type Message } from "../messages/message.ts";
import { type Axis, same } from "./grid.ts";
import type { Edges, FaultyProgram, Judgement } from "./judge.ts";
import { type Finding, nameOfState, SIDES } from "./mistake.ts";
import { characterOf, type Rule, stateOf } from "./rule.ts";
import { BLANK, LISTED } from "./symbols.ts";
import type { Verdict } from "./verdict.ts";

export type Report = Omit<Verdict, "message"> & Finding;

export function toVerdict(
  { verdict, rule, edges, diagnosis, messages, mistake }: Report,
  language: Language,
): Verdict {
  return { verdict, rule, edges, diagnosis, message: inLanguage(language, messages), mistake };
}

export function plainReport(verdict: Verdict["verdict"], rule: RuleInfo, messages: Message): Report {
  return {
    verdict,
    rule: rule.text,
    edges: null,
    diagnosis: null,
    messages,
    mistake: null,
    pictures: [],
    scene: null,
  };
}

export const sentences = (...all: (Message | null | undefined | false)[]) =>
  coachText.sentences(all.flatMap((each) => each || []));

/** Why the judge cannot tell. */
export function doubtOf({ kind, gap }: Judgement): Message {
  if (kind === "right" || kind === "wrong") throw new Error("The judge is in no doubt.");
  return kind === "gap" ? coachText.doubt.gap(gap) : coachText.doubt[kind];
}

/** The kind of edge that the grids show, if only one makes them right. */
export function edgesShownBy({ rule, rightWith, kind }: Judgement): Verdict["edges"] {
  if (!rule.info.edges) return rightWith.length === 1 ? (rightWith[0] ?? null) : null;
  return kind === "right"
    ? (({ plane: "dead", torus: "wrapped" } as Record<string, "dead" | "wrapped">)[rule.info.edges.kind] ??
        null)
    : null;
}

/** For a program that would be right with other edges than the task's. */
export function otherEdgesOf({ kind, rightWith, diagnosis }: Judgement, asked: Edges): Message | null {
  if (kind !== "wrong" || rightWith.length === 0 || asked === "any" || diagnosis) return null;
  const sentence = coachText.otherEdges(
    rightWith.map((each) => coachText.edges[each]),
    coachText.edges[asked],
  );
  return sentences(sentence, asked === "infinite" && rightWith.includes("dead") && coachText.mayBeWindow);
}

function otherCounts({ birth, survival }: FaultyProgram, rule: Rule): Message | null {
  const without = (some: number[], others: number[]) => some.filter((count) => !others.includes(count));
  const changes = {
    alsoBorn: without(birth, rule.birth),
    notBorn: without(rule.birth, birth),
    alsoSurvive: without(survival, rule.survival),
    notSurvive: without(rule.survival, survival),
  };
  const clauses = Object.entries(changes).flatMap(([name, counts]) =>
    counts.length ? bugsText.counts[name as keyof typeof changes](counts) : [],
  );
  return clauses.length ? bugsText.otherCounts(clauses, rule.birth, rule.survival) : null;
}

/** The neighbours that a program counts so many times, by where they lie in its rows and columns. */
function neighboursCounted(
  { weights }: FaultyProgram,
  { directions: offsets }: Rule,
  times: number,
): Message[] {
  const sideOf = (along: number, axis: Axis) => (along ? bugsText.side[SIDES[axis][along > 0 ? 1 : 0]] : []);
  const chosen = offsets.filter((_, way) => weights[way] === times);
  const layers = [-1, 1].filter(
    (z) => offsets.some((at) => at[2] === z) && offsets.every((at) => at[2] !== z || chosen.includes(at)),
  );
  const others = chosen.filter(
    (at, index) => !layers.includes(at[2]) && !chosen.slice(0, index).some((each) => same(each, at)),
  );
  return [
    ...others.map(([x, y, z]) => bugsText.direction([sideOf(y, 1), sideOf(x, 0), sideOf(z, 2)].flat())),
    ...layers.map((z) => bugsText.wholeLayer(z < 0 ? bugsText.side.before : bugsText.side.after)),
  ];
}

/** What the bug is, and how to mend it. */
export function adviceFor({ diagnosis, rule }: Judgement): Message | null {
  if (!diagnosis) return null;
  const { bug, axes } = diagnosis;
  if (bug === "other-counts") return otherCounts(diagnosis, rule);
  if (bug === "negative-index" || bug === "skips-first")
    return bugsText[bug](Object.values(bugsText.axes[bug]).filter((_, axis) => axes & (1 << axis)));
  if (bug !== "missing-neighbours" && bug !== "counts-twice") return bugsText[bug];
  const [skipped = [], doubled = []] = [0, 2].map((times) => neighboursCounted(diagnosis, rule, times));
  const { length: all } = rule.info.neighbours;
  // An offset that has become (0, 0) loses one neighbour, and adds 1 to the count of every live cell.
  const countsItself =
    `${diagnosis.birth} ${diagnosis.survival.map((count) => count + 1)}` === `${rule.birth} ${rule.survival}`;
  return sentences(
    doubled.length > 0 && bugsText.twice(doubled),
    // The neighbours that are skipped may be all that would show how the hexagons are laid out.
    skipped.length > 0 && (rule.info.grid === "hexagonal" ? bugsText.skipsSome : bugsText.skips(skipped)),
    bugsText.checkOffsets(all),
    countsItself ? bugsText["counts-itself"] : otherCounts(diagnosis, rule),
  );
}

/** What was supposed, where it is more than the text grid's own notation. */
export function readingOf(judgement: Judgement): Message | null {
  const {
    reading: { printout, shownAs },
    rule: { info, layout },
    states,
    follows,
  } = judgement;
  const { asRead } = coachText;
  const isOwn = (token: string, id: number) => {
    const state = info.states[states[id] ?? 0];
    return (
      !state ||
      token === characterOf(state) ||
      (printout.form === "listed" && (token === BLANK || token === LISTED))
    );
  };
  const meanings = printout.tokens.map((token, id) => {
    const meaning = nameOfState(judgement, states[id] ?? 0, false);
    return token === BLANK ? asRead.blank(meaning) : asRead.symbol(token, meaning);
  });
  const hides = (kind: "corpse" | "zombie") =>
    info.zombies && info.states[shownAs[stateOf(info, kind)] ?? 0]?.kind !== kind;
  const parts = [
    printout.form === "listed" && printout.tokens.includes(BLANK) && asRead.lists,
    ...(printout.tokens.every(isOwn) ? [] : meanings.filter((_, id) => info.states[states[id] ?? 0])),
    info.grid === "hexagonal" && asRead.hexagons(coachText.layout[layout]),
    hides("corpse") && asRead.noCorpses,
    hides("zombie") && asRead.plainZombies,
    follows && printout.form === "framed" && !printout.hasGivenStarts && asRead.follows,
  ].flatMap((part) => part || []);
  return parts.length > 0 ? asRead.all(parts) : null;
}
