/** What the coach can tell about a function that is still being written, beyond the judge's own diagnosis. */
import { Board } from "../api/board.ts";
import { bugsText, callingText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import type { Judgement } from "./judge.ts";
import type { Attempt } from "./learners.ts";
import { sizeInWords } from "./mistake.ts";
import { adviceFor } from "./report.ts";
import { type Rule, ruleIn } from "./rule.ts";
import type { Diagnosis } from "./verdict.ts";

/** Judges the same attempts under another rule. */
export type JudgeUnder = (rule: Rule) => Judgement | undefined;

export interface Advice {
  diagnosis: Diagnosis | null;
  /** What the bug is, and how to mend it. */
  advice: Message | null;
  /** Whether all that is wrong is that some of the five rules are yet to be written. */
  isUnfinished?: boolean;
}

/** These bugs are other counts by another name, and so cannot be told from a rule that is yet to be written. */
const BUGS_OF_COUNTS: (Diagnosis | undefined)[] = ["other-counts", "counts-itself", "unchanged"];

export const adviceOf = (judgement?: Judgement): Advice => ({
  diagnosis: judgement?.diagnosis?.bug ?? null,
  advice: judgement ? adviceFor(judgement) : null,
});

/** The rule as it stands while overpopulation or reproduction is missing. `shift` is added to each count at which a cell survives. */
function unfinishedRules(rule: Rule, shift = 0): Rule[] {
  const { birth, info } = rule;
  const survival = rule.survival.map((count) => count + shift);
  const crowds = info.neighbours.map((_, way) => way + 1).filter((count) => count > Math.max(...survival));
  const uncrowded = [...survival, ...crowds];
  return [
    { ...rule, birth, survival: uncrowded },
    { ...rule, birth: [], survival },
    { ...rule, birth: [], survival: uncrowded },
  ];
}

/** A learner may have a bug before having all five rules. The variants come later, so they are not tried. */
export function adviceOnDraft(judgement: Judgement, [first]: Attempt[], judgeUnder: JudgeUnder): Advice {
  const { diagnosis, rule } = judgement;
  const usual = adviceOf(judgement);
  if (diagnosis?.bug === "unchanged" && first?.returnsNothing)
    return { ...usual, advice: callingText.returnsNothing };
  // Hexagons survive with 3 or 4. A program that still has 2 or 3 gives the same boards as one that counts the
  // cell itself, so neither can be blamed.
  if (diagnosis?.bug === "counts-itself" && `${diagnosis.survival}` === "2,3")
    return { diagnosis: "other-counts", advice: bugsText.oneMore };
  if (rule.info.grid !== "square" || rule.zombies || rule.colours) return usual;
  if (diagnosis?.bug === "other-counts") {
    const follows = ({ birth, survival }: Rule) =>
      `${birth}/${survival}` === `${diagnosis.birth}/${diagnosis.survival}`;
    const isListed = judgement.reading.printout.form === "listed";
    if (isListed && follows({ ...rule, birth: [] })) return { ...usual, advice: bugsText.onlyLiveCells };
    if (unfinishedRules(rule).some(follows)) return { ...usual, isUnfinished: true };
    return unfinishedRules(rule, -1).some(follows) ? { ...usual, advice: bugsText.oneMore } : usual;
  }
  if (diagnosis) return usual;
  const named = unfinishedRules(rule)
    .flatMap((each) => judgeUnder(each) ?? [])
    .filter((each) => each.diagnosis);
  const [bug, ...others] = new Set(named.map((each) => each.diagnosis?.bug));
  return others.length > 0 || BUGS_OF_COUNTS.includes(bug) ? usual : adviceOf(named[0]);
}

/** Whether a program for hexagons still has the eight neighbours of a square, and so shows no layout at all. */
export function countsSquareNeighbours(
  { kind, diagnosis, rule: { info } }: Judgement,
  judgeUnder: JudgeUnder,
): boolean {
  if (kind !== "wrong" || diagnosis) return false;
  const onSquares = judgeUnder(ruleIn(Board.describeRule(Board.ruleWith(info.source, { base: "B3/S23" }))));
  return onSquares?.kind === "right" || BUGS_OF_COUNTS.includes(onSquares?.diagnosis?.bug);
}

/**
 * A function may crop its result to the live cells. But if it shrinks every board, even those that are full to their
 * edges, it has left its loops too soon. Each attempt then fails for that reason.
 */
export function failShortResults(attempts: Attempt[], rule: Rule): void {
  const isShort = ({ start, grids: [got = start] }: Attempt) =>
    got.cells.length < start.cells.length &&
    got.size.every((side, axis) => side <= (start.size[axis] as number));
  if (attempts.some(({ failure }) => failure) || !attempts.every(isShort)) return;
  for (const attempt of attempts) {
    const {
      start,
      grids: [got = start],
    } = attempt;
    attempt.failure = {
      message: callingText.shape.tooSmall(sizeInWords(got, rule), sizeInWords(start, rule)),
    };
  }
}
