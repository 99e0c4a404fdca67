/** Runs a learner's function beside the rules, to find the generation at which the two part. */
import { coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { withBoard } from "./engine.ts";
import type { Grid } from "./grid.ts";
import { type Edges, judge, type Mismatch } from "./judge.ts";
import { functionLearner } from "./learners.ts";
import { findingOf } from "./mistake.ts";
import type { Call, Failure } from "./program.ts";
import { doubtOf } from "./report.ts";
import type { Rule } from "./rule.ts";

/** A stretch of a run. `generation` is the number of the start. */
export interface Stretch {
  rule: Rule;
  /** Whether the function takes a list of cells. If not, its rows may still grow, and so have infinite `edges`. */
  isListed: boolean;
  edges: Edges;
  start: Grid;
  generation: number;
  generations: number;
}

export interface Comparison {
  /** The generations that the function got right, after the start. */
  right: Grid[];
  /** What came next, if the function stopped short or went wrong. */
  failure?: Failure;
  wrong?: Pick<Mismatch, "expected" | "got" | "cell"> & { message: Message };
}

export function runBeside(
  call: Call,
  { rule, isListed, edges, start, ...run }: Stretch,
): Promise<Comparison> {
  return withBoard(async (board) => {
    const learner = functionLearner(call, { rule: rule.info, edges: isListed ? "infinite" : "any" });
    const attempt = await learner.attempt(start, run.generations);
    const { grids, failure } = attempt;
    if (grids.length === 0) return { right: [], failure };
    const judgement = judge(learner.readingsOf([attempt]), [rule], edges, board, false);
    if (judgement.kind === "right" || judgement.kind === "nothingTested") return { right: grids, failure };
    const [mismatch] = judgement.mistakes;
    if (!mismatch) return { right: [], failure: { message: doubtOf(judgement) } };
    const generation = BigInt(run.generation + mismatch.grid);
    const subject = {
      name: coachText.name.generation(generation),
      number: 0,
      generation: generation - 1n,
      isReturned: true,
    };
    const { expected, got, cell } = mismatch;
    const { messages: message } = findingOf(judgement, mismatch, subject, board);
    return { right: grids.slice(0, mismatch.grid - 1), wrong: { expected, got, cell, message } };
  });
}
