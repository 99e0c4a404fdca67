/** The public surface of `vivarium/kata`. What is exported here is kept in every later release. */
import { listCases } from "./case-text.ts";
import { checkKata } from "./check.ts";
import { toVerdict } from "./report.ts";
import { checkOptions } from "./settings.ts";
import type { Case, KataOptions, Verdict } from "./verdict.ts";

export type { Case, Diagnosis, KataOptions, Mistake, Verdict } from "./verdict.ts";

/**
 * Judges the generations that a program printed. `grids` are those grids as they were read. If several bugs would
 * print them, `startToTry` is a text grid that tells those bugs apart.
 */
export async function check(
  printed: string | Uint8Array,
  options: KataOptions = {},
): Promise<Verdict & { grids: string[]; startToTry?: string }> {
  checkOptions(options);
  const { grids, startToTry, ...report } = await checkKata(printed, {
    ...options,
    shownGrids: Number.POSITIVE_INFINITY,
  });
  return {
    ...toVerdict(report, options.lang ?? "en"),
    ...(startToTry && { startToTry }),
    grids: grids.map(({ text }) => text),
  };
}

/** Small named boards with their next generation, in the order in which one would write the tests. */
export function cases(options: Omit<KataOptions, "symbols"> = {}): Promise<Case[]> {
  return listCases(options);
}
