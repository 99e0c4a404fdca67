/** How long a run that never ends keeps Cancel waiting, under the page's memory limit. */
import { Universe } from "../../lib/index.js";
import { count, row, table } from "./report.ts";

const LIMIT = 512 * 2 ** 20;
const MILLISECONDS = 20_000;
// These take the most memory.
const FILLERS = /^(gemini|centipede|loafer-gun|jagged|twinprimes|Evoloop)/;

/** This soup has 200,000 tiles, which must be loaded, and written back whenever HashLife gets a trial. */
async function openLargeSoup() {
  const universe = await Universe.open("", { memoryLimit: LIMIT });
  universe.fill({ min: { x: 0, y: 0 }, max: { x: 14_335, y: 14_335 } }, { seed: 1 });
  return universe;
}

export async function reportCancel(workloads) {
  table("Cancel, in 512 MiB", "Workload", "Slices", "Over 0.1 s", "Longest, ms");
  const open =
    ({ source }) =>
    async () =>
      Universe.open(await source(), { memoryLimit: LIMIT });
  const runs = workloads
    .filter(({ name }) => FILLERS.test(name))
    .map((workload) => [workload.name, open(workload)]);
  for (const [name, start] of [...runs, ["soup 14336²", openLargeSoup]]) {
    const universe = await start();
    const signal = AbortSignal.timeout(MILLISECONDS);
    const times = [performance.now()];
    await universe
      .run(2n ** 60n, { signal, onProgress: () => times.push(performance.now()) })
      .catch((error) => {
        if (error !== signal.reason) throw error;
      });
    universe.dispose();
    const waits = times.slice(1).map((time, i) => time - times[i]);
    const longest = Math.max(...waits);
    row(name, count(waits.length), count(waits.filter((wait) => wait > 100).length), longest.toFixed(0));
  }
}
