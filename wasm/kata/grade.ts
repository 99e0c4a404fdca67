/**
 * Grades a program that can be run. It is measured on boards that hold every neighbourhood, and then given the
 * cases. One reading, rule and kind of edge must do for them all.
 */
import type { Board } from "../api/board.ts";
import { bugsText, casesText, coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { casesOf, checkHasCases, type KataCase, type Topic } from "./cases.ts";
import { withBoard } from "./engine.ts";
import {
  type Advice,
  adviceOf,
  adviceOnDraft,
  countsSquareNeighbours,
  failShortResults,
} from "./first-drafts.ts";
import { type Grid, ORIGIN, volumeOf } from "./grid.ts";
import { type Judgement, judge, type Mismatch, native, UNKNOWN } from "./judge.ts";
import { type Attempt, commandLearner, type Exec, functionLearner, type Learner } from "./learners.ts";
import { Unreadable } from "./limits.ts";
import { type Finding, findingOf } from "./mistake.ts";
import { textOf } from "./picture.ts";
import type { Call } from "./program.ts";
import {
  doubtOf,
  edgesShownBy,
  otherEdgesOf,
  plainReport,
  type Report,
  readingOf,
  sentences,
} from "./report.ts";
import type { Rule } from "./rule.ts";
import { rulesOf, type Settings, settingsOf } from "./settings.ts";
import { shrink } from "./shrink.ts";
import type { KataOptions } from "./verdict.ts";

export interface CaseReport extends Report {
  name: Message;
  /** The starting board as a text grid. It is empty if the learner's file failed before it was given the board. */
  start: string;
  attempt: Attempt;
  /** Absent for a probe, which is a board that only serves to find out which rule the program follows. */
  kataCase?: KataCase;
}

export interface Grade extends Report, Advice {
  cases: CaseReport[];
  /** All that is said of the program as a whole: its count of cases, its bug, the rule and the reading. */
  summary: Message;
  /** The first failure, on the smallest start that was found to fail too. */
  smallest: Finding | null;
  /** The rule and the layout that the program follows, where there was a choice. */
  followed: Rule;
}

/** How long a learner is kept waiting. */
export interface Patience {
  /** After so many timeouts in a row, the other cases are not run. */
  timeouts: number;
  /** The time allowed for shrinking a failed board, given the topic of its case. A probe has no topic. */
  millisecondsToShrink(topic?: Topic): number;
}

/** A buffer that is reused is right the first time, and wrong the second. The small boards are enough to show it. */
const generationsOfProbe = (start: Grid) => (volumeOf(start) < 300 ? 2 : 1);
const IN_A_TERMINAL: Patience = { timeouts: 2, millisecondsToShrink: () => 3000 };

export async function gradeCommand(exec: Exec, options: KataOptions): Promise<Grade> {
  const settings = await settingsOf(options);
  return withBoard((board) => new Grader(commandLearner(exec, settings), settings, board).grade());
}

export async function gradeFunction(call: Call, options: KataOptions, patience?: Patience): Promise<Grade> {
  const settings = await settingsOf(options);
  return withBoard((board) => new Grader(functionLearner(call, settings), settings, board, patience).grade());
}

class Grader {
  #timeoutsInARow = 0;

  constructor(
    private readonly learner: Learner,
    private readonly settings: Settings,
    private readonly board: Board,
    private readonly patience = IN_A_TERMINAL,
  ) {}

  async grade(): Promise<Grade> {
    const { learner, settings } = this;
    checkHasCases(settings.rule);
    const rules = rulesOf(settings);
    // Which cases are true of hexagons depends on the counts and the layout, so those are measured first.
    let probes = rules.length > 1 ? await this.#measure(rules[0] as Rule) : [];
    const found = this.#judge(probes, rules).judgement;
    const isOnSquares =
      found && countsSquareNeighbours(found, (each) => this.#judge(probes, [each]).judgement);
    const rule = found && !isOnSquares ? found.rule : (rules[0] as Rule);
    const layouts = isOnSquares ? [] : rules.filter(({ info }) => info === rule.info);
    const cases = casesOf(rule, settings.edges);
    const attempts: Attempt[] = [];
    for (const { start, generations } of cases) attempts.push(await this.#attempt(start, generations));
    if (rules.length === 1 && attempts.some(({ failure }) => !failure)) probes = await this.#measure(rule);

    // A command need not cope with a board that is larger than any case, as its arrays may have a fixed size.
    const measured = learner.isFunction ? probes : this.#withoutOversized(attempts, probes);
    const all = [...attempts, ...measured];
    if (learner.isFunction && settings.edges !== "infinite") failShortResults(all, rule);
    const { judgement, refusal, mismatchOf } = this.#judge(all, [...new Set([rule, ...layouts])]);
    const reportOn = (attempt: Attempt, kataCase?: KataCase): CaseReport => {
      const name = kataCase?.name ?? casesText.name.measurement;
      const mismatch = mismatchOf(attempt);
      const about = {
        name,
        attempt,
        kataCase,
        start: attempt.failure?.isAboutFile ? "" : textOf(attempt.start, rule.info),
      };
      if (attempt.failure)
        return {
          ...plainReport(
            attempt.failure === NOT_RUN ? "unreadable" : "wrong",
            rule.info,
            attempt.failure.message,
          ),
          ...about,
        };
      if (!judgement || refusal)
        return { ...plainReport("unreadable", rule.info, refusal ?? sentences()), ...about };
      return {
        ...plainReport(mismatch ? "wrong" : "right", rule.info, sentences()),
        ...(mismatch && this.#findingOf(judgement, mismatch)),
        ...about,
      };
    };
    const reports = attempts.map((attempt, index) => reportOn(attempt, cases[index]));
    const hasFailed = (attempt: Attempt) =>
      (attempt.failure && attempt.failure !== NOT_RUN) || mismatchOf(attempt);
    const failed = all.find(hasFailed);
    if (failed && !attempts.includes(failed)) reports.push(reportOn(failed));

    const failures = reports.filter(({ verdict }) => verdict !== "right");
    const [first] = failures;
    const isJudged = judgement && !refusal ? judgement : undefined;
    // The boards on which a program gave no answer may be just those that would have shown its bug or its edges.
    const whole = all.some(({ failure }) => failure) ? undefined : isJudged;
    const edges = whole ? edgesShownBy(whole) : null;
    let bug = adviceOf(whole);
    if (isOnSquares) bug = { diagnosis: null, advice: bugsText.squareNeighbours };
    else if (whole && first && learner.isFunction)
      bug = adviceOnDraft(whole, all, (each) => this.#judge(all, [each]).judgement);
    const { graded } = coachText;
    const summary = sentences(
      graded.tally(reports.length - failures.length, reports.length),
      !first && (edges ? coachText.yourEdges[edges] : graded.edgesUntested),
      !first && measured.length < probes.length && graded.notMeasured,
      !first && !learner.isFunction && graded.oneStepOnly,
      whole && otherEdgesOf(whole, settings.edges),
      bug.advice,
      coachText.rule(rule.info.label),
      isJudged && readingOf(isJudged),
    );
    const mismatch = failed && mismatchOf(failed);
    const patience = this.patience.millisecondsToShrink(first?.kataCase?.topic);
    return {
      ...(first ?? plainReport("right", rule.info, summary)),
      verdict: failures.some(({ verdict }) => verdict === "wrong") ? "wrong" : (first?.verdict ?? "right"),
      edges,
      ...bug,
      messages: sentences(first?.messages, summary),
      summary,
      cases: reports,
      followed: isJudged?.rule ?? rule,
      smallest:
        isJudged && mismatch?.cell
          ? await this.#shrink(failed as Attempt, isJudged, mismatch, attempts, performance.now() + patience)
          : null,
    };
  }

  /** A program that never ends is given up on, so that its author does not wait for every case. */
  async #attempt(start: Grid, generations: number): Promise<Attempt> {
    if (this.#timeoutsInARow >= this.patience.timeouts) return { start, grids: [], failure: NOT_RUN };
    const attempt = await this.learner.attempt(start, generations);
    this.#timeoutsInARow = attempt.failure?.isTimeout ? this.#timeoutsInARow + 1 : 0;
    return attempt;
  }

  async #measure(rule: Rule): Promise<Attempt[]> {
    const attempts: Attempt[] = [];
    for (const start of native.probes(rule)) {
      if (!attempts.at(-1)?.failure?.isTimeout)
        attempts.push(await this.#attempt(start, generationsOfProbe(start)));
    }
    return attempts;
  }

  #withoutOversized(attempts: Attempt[], probes: Attempt[]): Attempt[] {
    const answered = probes.filter(({ failure }) => !failure);
    try {
      const all = [...attempts.filter(({ failure }) => !failure), ...answered];
      const { runs = [], form } = this.learner.readingsOf(all)[0]?.printout ?? {};
      const isTruncated = (index: number) =>
        runs[index]?.grids[0]?.size.some((side, axis) => side > (runs[index]?.grids[1]?.size[axis] ?? 0));
      const crops =
        form !== "framed" || all.some((attempt, index) => !answered.includes(attempt) && isTruncated(index));
      return answered.filter((attempt) => crops || !isTruncated(all.indexOf(attempt)));
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  }

  #judge(all: Attempt[], rules: Rule[], symbols?: Settings["symbols"], edges = this.settings.edges) {
    const attempts = all.filter(({ failure }) => !failure);
    let judgement: Judgement | undefined;
    let refusal: Message | undefined;
    try {
      if (attempts.length > 0)
        judgement = judge(this.learner.readingsOf(attempts, symbols), rules, edges, this.board, !symbols);
      if (judgement && judgement.kind !== "right" && judgement.kind !== "wrong") refusal = doubtOf(judgement);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      refusal = error.messages === coachText.doubt.noGrid ? coachText.graded.noGrid : error.messages;
    }
    return {
      judgement,
      refusal,
      mismatchOf: (attempt: Attempt) => judgement?.mistakes[attempts.indexOf(attempt)] ?? null,
    };
  }

  #findingOf(judgement: Judgement, mismatch: Mismatch): Finding {
    const { grid } = mismatch;
    const name = this.learner.isFunction ? coachText.name.result(grid) : coachText.name.printed;
    return findingOf(
      judgement,
      mismatch,
      { name, number: grid + 1, generation: BigInt(grid - 1), isReturned: this.learner.isFunction },
      this.board,
    );
  }

  async #shrink(
    failed: Attempt,
    judgement: Judgement,
    mismatch: Mismatch,
    cases: Attempt[],
    deadline: number,
  ): Promise<Finding | null> {
    const { reading, states, rule, edges } = judgement;
    const symbols = new Map(
      reading.printout.tokens.flatMap((token, id) =>
        states[id] === UNKNOWN ? [] : [[token, states[id] ?? 0] as const],
      ),
    );
    // A tiny board may not show how a command prints its cells, so a soup is read along with it.
    const sample = this.learner.isFunction ? [] : cases.filter(({ failure }) => !failure).slice(-1);
    const failureOf = (start: Grid, found: Judgement, wrong: Mismatch) => ({
      start,
      wrongCell: wrong.cell ?? ORIGIN,
      found,
      wrong,
    });
    const attempt = async (start: Grid) => {
      const tried = await this.#attempt(start, mismatch.grid);
      const { judgement: found, mismatchOf } = this.#judge([...sample, tried], [rule], symbols, edges);
      const wrong = mismatchOf(tried);
      return found && wrong?.cell && volumeOf(start) > 0 ? failureOf(start, found, wrong) : null;
    };
    const smallest = await shrink(failureOf(failed.start, judgement, mismatch), attempt, deadline);
    return smallest.start === failed.start
      ? null
      : this.#findingOf({ ...smallest.found, diagnosis: judgement.diagnosis }, smallest.wrong);
  }
}

const NOT_RUN = { message: coachText.graded.notRun };
