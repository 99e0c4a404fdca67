/**
 * What the kata page keeps in `localStorage`. Version 1 has these keys after the prefix, and each value is JSON:
 *
 *   program/python/infinite+zombies   a SavedProgram, for one language and one set of requirements
 *   linked/eJxLSU1T…                  a SavedProgram: what the visitor made of the code in a link
 *   drawing/square                    the cells of a drawing, as [[x, y, z], state], for one rule
 *   place, language                   the link to the last stage, and the programming language that was chosen
 *
 * A program is written at each key press and read at each redraw, so tabs share one text and none has a stale copy.
 * Stored work must open for ever, so a change needs a new prefix and a migration.
 */
import type { ProgrammingLanguage } from "../../wasm/kata/call/shapes.ts";
import type { Requirement } from "./stages.ts";

const PREFIX = "vivarium-kata/1/";

export interface SavedProgram {
  code: string;
  /** When it was last changed, in milliseconds. */
  date: number;
  /** The code that Reset or a link's program replaced, until the next edit. */
  replaced?: string;
}

export const programKey = (language: ProgrammingLanguage, requirements: Requirement[]) =>
  `program/${language}/${requirements.join("+")}`;

export class SavedWork {
  /** What could not be stored, which lasts only as long as the tab. */
  readonly #unstored = new Map<string, unknown>();

  /** `storage` may throw, as `localStorage` does where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  get isFailing(): boolean {
    return this.#unstored.size > 0;
  }

  get<T = SavedProgram>(key: string): T | undefined {
    try {
      return (this.#unstored.get(key) ??
        JSON.parse(this.storage().getItem(PREFIX + key) ?? "null") ??
        undefined) as T;
    } catch {
      return undefined;
    }
  }

  set(key: string, value: unknown): void {
    try {
      this.storage().setItem(PREFIX + key, JSON.stringify(value));
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, value);
    }
  }

  /**
   * The program that a set of requirements starts from: of those with only some of them, the one that has most, and
   * then the latest. The infinite grid counts first, as it changes most of a program.
   */
  origin(language: ProgrammingLanguage, requirements: Requirement[]) {
    const subsets = requirements.reduce<Requirement[][]>(
      (all, each) => all.flatMap((some) => [some, [...some, each]]),
      [[]],
    );
    const written = subsets.flatMap((some) => {
      const program = some.length < requirements.length && this.get(programKey(language, some));
      return program ? { ...program, requirements: some, isInfinite: Number(some.includes("infinite")) } : [];
    });
    return written
      .sort(
        (a, b) =>
          a.isInfinite - b.isInfinite || a.requirements.length - b.requirements.length || a.date - b.date,
      )
      .at(-1);
  }
}
