/** What the coach refuses, so that it always answers quickly. docs/dojo.md states these. */
import type { Message } from "./language.ts";

export const MOST_BYTES = 8 * 2 ** 20;
export const MOST_LINES = 500_000;
export const MOST_GENERATIONS = 100_000;
/** In one grid. */
export const MOST_CELLS = 2 ** 24;
/** For the engine, which runs the generations that titles skip. */
export const ENGINE_BYTES = 128 * 2 ** 20;
const ENGINE_MILLISECONDS = 1000;
/** Neighbours looked at, over all the readings of one text. */
export const MOST_WORK = 400_000_000;
/** And over all the bugs that are tried on it. Past this, none is named. */
export const MOST_DIAGNOSIS_WORK = 100_000_000;

/** Ends a check with the verdict "unreadable". */
export class Unreadable extends Error {
  readonly messages: Message;

  constructor(en: string, fr: string) {
    super(en);
    this.messages = { en, fr };
  }
}

export class TooMuchWork extends Unreadable {}

export function tooMuchWork(): never {
  throw new TooMuchWork(
    "Checking this would take too long. Print a smaller board or fewer generations, and skip none.",
    "Cette vérification serait trop longue. Affichez une grille plus petite ou moins de générations, sans en sauter.",
  );
}

export class Budget {
  engineMilliseconds = ENGINE_MILLISECONDS;

  constructor(private work: number) {}

  spend(work: number): void {
    this.work -= work;
    if (this.work < 0) tooMuchWork();
  }
}
