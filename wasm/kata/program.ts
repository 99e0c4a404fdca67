/** A learner's program, as the coach sees it when it can run it. */
import type { Message } from "../messages/message.ts";
import type { Grid } from "./grid.ts";

/** Why a program gave no answer. */
export interface Failure {
  message: Message;
  /** The line of the learner's file at which it failed. */
  line?: number;
  /** Whether it was stopped because its time ran out. */
  isTimeout?: boolean;
  /** Whether it failed before it was given the start. */
  isAboutFile?: boolean;
}

/** The generations that a function gave, in order. There are fewer than were asked for only if it failed. */
export interface Answer {
  grids: Grid[];
  failure?: Failure;
  /** Whether the function returned nothing, so that its argument was taken for its result. */
  returnsNothing?: boolean;
  /** The start of what it printed, where that is kept. */
  printed?: string;
}

/** Calls a learner's function on a start, and then on each of its own results. */
export type Call = (start: Grid, generations: number) => Promise<Answer>;
