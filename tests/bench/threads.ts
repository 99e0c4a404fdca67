/** What a second thread gains, beside the most that it could: what a second process gains. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { count, row, seconds, table, times } from "./report.ts";
import { CUBE_SOUP } from "./workloads.ts";

/** Most of these take a second or more, over this many generations. */
const GENERATIONS = {
  "gemini.mc.gz": 2 ** 17,
  "centipede.mc.gz": 2 ** 12,
  "jagged.mc": 2 ** 23,
  "Evoloop.rle": 2 ** 14,
  "soup 4096²": 8000,
  "B2-a/S12 soup 2048²": 16_000,
  "R7,C0,M1,S113..225,B113..225,NM:T1024,1024 soup 1024²": 4000,
  [CUBE_SOUP.name]: 224,
};

const PROGRAM = `
  const { Universe } = await import("${new URL("../../lib/index.js", import.meta.url)}");
  const [threads, generations] = process.argv.slice(1).map(Number);
  const universe = await Universe.open(Buffer.concat(await process.stdin.toArray()), { threads });
  const start = performance.now();
  universe.advance(generations);
  console.log((performance.now() - start) / 1000);`;

/** A new process, so the time includes starting any helper. */
async function inProcess(source, threads, generations) {
  const running = promisify(execFile)(process.execPath, [
    "--input-type=module",
    "-e",
    PROGRAM,
    threads,
    generations,
  ]);
  running.child.stdin.end(source);
  return Number((await running).stdout);
}

export async function reportThreads(workloads) {
  table("Threads", "Workload", "Generations", "One thread, s", "Two threads", "Two processes", "Share");
  for (const { name, source } of [...workloads, CUBE_SOUP].filter(({ name }) => name in GENERATIONS)) {
    const bytes = await source();
    const time = (threads) => inProcess(bytes, threads, GENERATIONS[name]);
    const best = async (run) => Math.min(await run(), await run());
    const one = await best(() => time(1));
    const threads = one / (await best(() => time(2)));
    const processes =
      (2 * one) / (await best(async () => Math.max(...(await Promise.all([time(1), time(1)])))));
    const share = `${((100 * threads) / processes).toFixed(0)}%`;
    row(name, count(GENERATIONS[name]), seconds(one), times(threads), times(processes), share);
  }
}
