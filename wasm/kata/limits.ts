/** What the coach refuses, so that it always answers quickly. docs/dojo.md states these. */
import type { Message } from "../messages/message.ts";

export const MOST_BYTES = 8 * 2 ** 20;
export const MOST_LINES = 500_000;
export const MOST_GENERATIONS = 100_000;
/** In one grid. */
export const MOST_CELLS = 2 ** 24;
/** For the engine, which runs the generations that titles skip. */
export const ENGINE_BYTES = 128 * 2 ** 20;
export const ENGINE_MILLISECONDS = 1000;

/** Ends a check with the verdict "unreadable". */
export class Unreadable extends Error {
  constructor(readonly messages: Message) {
    super(messages.en);
  }
}

/** Gives what an action gives, or the reason why it found the text unreadable. */
export function attempt<T>(action: () => T): T | Unreadable {
  try {
    return action();
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}
