/** The counts of an unfinished census, kept in a file so that the same command can go on from them. */
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { type Census, isCensus } from "../census/tally.ts";
import type { Language } from "../messages/message.ts";
import { causeOf } from "./causes.ts";
import { jsonOf, tell } from "./output.ts";

/** All that a result depends on. */
export interface Search {
  rule: string;
  seed: string;
  from: number;
  to: number;
}

export class SavedSearch {
  readonly path: string;
  exists = false;
  #hasFailed = false;

  constructor(
    private readonly search: Search,
    private readonly language: Language,
  ) {
    const { rule, seed, from, to } = search;
    const name = createHash("sha256")
      .update(JSON.stringify([rule, seed, from, to]))
      .digest("hex")
      .slice(0, 16);
    const state = process.env.XDG_STATE_HOME || join(homedir(), ".local", "state");
    this.path = join(state, "vivarium", `census-${name}.json`);
  }

  /** Null if there is no file, or it does not hold the first soups of this search. */
  read(): Census | null {
    const { seed, from, to } = this.search;
    try {
      const census: unknown = JSON.parse(readFileSync(this.path, "utf8"));
      if (!isCensus(census) || census.seed !== seed || from + census.soups > to) return null;
      this.exists = String(census.ranges) === `${from},${from + census.soups}`;
      return this.exists ? census : null;
    } catch {
      return null;
    }
  }

  /** A failure leaves the last file whole and does not stop the search. It is told once. */
  write(census: Census): void {
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      try {
        writeFileSync(draft, `${jsonOf(census)}\n`, { flush: true });
        renameSync(draft, this.path);
      } finally {
        rmSync(draft, { force: true });
      }
      this.exists = true;
    } catch (error) {
      if (this.#hasFailed) return;
      this.#hasFailed = true;
      const { en, fr } = causeOf(error);
      const failure = {
        en: `The counts so far cannot be kept in “${this.path}”: ${en}.`,
        fr: `Les comptes provisoires ne peuvent pas être gardés dans « ${this.path} » : ${fr}.`,
      };
      tell(failure[this.language]);
    }
  }

  remove(): void {
    if (this.exists) rmSync(this.path, { force: true });
  }
}
