/**
 * The census's rate. It is compared with apgsearch by proxy, without running it: apgsearch is taken to search
 * 1,000 Life soups in the time that `bgolly` needs for 10,000 generations of a 1024² soup.
 */
import { availableParallelism } from "node:os";
import { census } from "../../lib/census.js";
import { timeGolly } from "./bgolly.ts";
import { count, mebibytes, row, seconds, table, times } from "./report.ts";
import { soup } from "./workloads.ts";

const APGSEARCH_SOUPS = 1000;
const SOUPS = 20_000;

async function timeCensus(jobs) {
  const start = performance.now();
  await census({ soups: SOUPS * jobs, jobs });
  return (performance.now() - start) / 1000;
}

export async function reportCensus() {
  const source = await soup("B3/S23", 1024);
  const golly = Math.min(
    ...[1, 2, 3].map(() => timeGolly(source, { generations: 10_000 }, "QuickLife").seconds),
  );
  table(
    "Census of Life soups, in Node",
    "Workers",
    "Soups",
    "Vivarium, s",
    "Soups a second",
    "Against apgsearch on one core",
  );
  for (const jobs of [1, 2].slice(0, availableParallelism())) {
    const time = Math.min(await timeCensus(jobs), await timeCensus(jobs), await timeCensus(jobs));
    const rate = (SOUPS * jobs) / time;
    const ratio = (rate * golly) / APGSEARCH_SOUPS;
    row(jobs, count(SOUPS * jobs), seconds(time), count(Math.round(rate)), times(ratio));
  }

  const most = [0, 0];
  const onProgress = ({ soups }) => {
    const half = Number(soups > 500_000);
    most[half] = Math.max(most[half], process.memoryUsage.rss());
  };
  await census({ soups: 1_000_000, onProgress });
  table("Census of a million soups", "Most memory in the first half, MiB", "In the second, MiB");
  row(mebibytes(most[0]), mebibytes(most[1]));
}
