/** The options of a census, with their checks and defaults. */
import { refuse, toCount, toProgressOptions, toRuleText, toText } from "../api/arguments.ts";
import { coreCount } from "../bindings/workers.ts";
import { inputText } from "../messages/index.ts";
import type { Census } from "./tally.ts";

export interface CensusOptions {
  /** A rule with two states or of Generations, on squares, on hexagons or in 3D; B3/S23 by default. */
  rule?: string;
  /** The text that the soups are generated from; "vivarium" by default. */
  seed?: string;
  /** One of apgsearch's names, such as "D4_+1"; "C1" by default, which is no symmetry. */
  symmetry?: string;
  /** How many soups to search: 10,000 by default, or `Infinity` to go on until aborted. */
  soups?: number | bigint;
  /** The number of the first soup; 0 by default. */
  from?: number | bigint;
  /** How many workers; one for each core by default. */
  jobs?: number | bigint;
  /** An abort resolves the search with the counts so far. */
  signal?: AbortSignal;
  /** Called with the counts so far, a few times a second. */
  onProgress?: (census: Census) => void;
}

const DEFAULT_SOUPS = 10_000;
const MOST_JOBS = 1024;

export function toSoupNumber(name: string, value: unknown): number {
  const number = Number(toCount(value, name));
  return number < 2 ** 52 ? number : refuse(name, value, inputText.expected.lessThan("2^52"));
}

export function readCensusOptions(options: CensusOptions | undefined) {
  const {
    rule = "B3/S23",
    seed = "vivarium",
    symmetry = "C1",
    soups = DEFAULT_SOUPS,
    from = 0,
    jobs = coreCount(),
    signal,
    onProgress,
  } = toProgressOptions(options);
  const workers = Number(toCount(jobs, "jobs"));
  if (workers < 1 || workers > MOST_JOBS) refuse("jobs", jobs, inputText.expected.between(1, MOST_JOBS));
  const first = toSoupNumber("from", from);
  return {
    rule: toRuleText(rule),
    seed: toText("seed", seed),
    symmetry: toText("symmetry", symmetry),
    from: first,
    to: first + (soups === Number.POSITIVE_INFINITY ? soups : toSoupNumber("soups", soups)),
    jobs: workers,
    signal,
    onProgress,
  };
}
