/**
 * The benchmark: `npm run bench -- [GROUP…] [--in node|chromium|firefox] [--files FOLDER] [--limit MIB]`.
 * It fails if a population differs from Golly's.
 */
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { tryAptInstall } from "../../wasm/toolchain/shell.ts";
import { hasGolly } from "../conformance/golly.ts";
import { timeGolly } from "./bgolly.ts";
import { reportCancel } from "./cancel.ts";
import { reportCensus } from "./census.ts";
import { reportCoach } from "./coach.ts";
import { reportCollections } from "./collections.ts";
import { reportGrowth, reportMemory } from "./growth.ts";
import { openHost } from "./hosts.ts";
import { reportKataPage } from "./kata-page.ts";
import { measurePage, pageSoup } from "./page.ts";
import { count, geometricMean, row, seconds, table, times } from "./report.ts";
import { reportThreads } from "./threads.ts";
import { reportVolume } from "./volume.ts";
import { CUBE_SOUP, groupsWith, LARGE_SOUP } from "./workloads.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    in: { type: "string", default: "node" },
    files: { type: "string" },
    limit: { type: "string", default: "2000" },
  },
});
const GROUPS = groupsWith(values.files);

/** A run of several seconds evens out the host's noise by itself, so two of those will do. */
async function bestOfThree(run, key = "seconds") {
  const runs = [await run(), await run()];
  if (runs[0][key] < 4) runs.push(await run());
  return runs.reduce((best, next) => (next[key] < best[key] ? next : best));
}

function requireAgreement(name, ours, theirs) {
  if (ours.nonEmpty !== theirs.nonEmpty)
    throw new Error(`${name}: ${ours.nonEmpty} cells, not ${theirs.nonEmpty}`);
}

/** Each ratio is Golly's time over Vivarium's. A group that names an algorithm is also run with default options. */
async function reportGroup({ name, golly, algorithm, workloads }) {
  const ways = {
    "One thread": { algorithm, threads: 1 },
    "Every core": { algorithm },
    ...(algorithm && { "By default": {} }),
  };
  table(`${name}, against ${golly}`, "Workload", "Generations", "Golly, s", ...Object.keys(ways));
  const all = [];
  for (const workload of workloads) {
    const source = await workload.source();
    const theirs = await bestOfThree(() => timeGolly(source, workload, golly));
    const ratios = [];
    for (const way of Object.values(ways)) {
      const ours = await bestOfThree(() => host.time(source, { ...workload, ...way }));
      requireAgreement(workload.name, ours, theirs);
      ratios.push(theirs.seconds / ours.seconds);
    }
    all.push(ratios);
    row(workload.name, count(workload.generations), seconds(theirs.seconds), ...ratios.map(times));
  }
  const means = all[0].map((_, column) => geometricMean(all.map((ratios) => ratios[column])));
  if (all.length > 1) row("geometric mean", "", "", ...means.map(times));
}

async function report3d() {
  table("3D, against Vivarium's own Life", "Workload", "3D, s", "Life soup 4096², s", "Ratio");
  const time = async ({ source }) => {
    const bytes = await source();
    return (await bestOfThree(() => host.time(bytes, { generations: 32, algorithm: "tiles" }))).seconds;
  };
  const [cube, square] = [await time(CUBE_SOUP), await time(LARGE_SOUP)];
  row(CUBE_SOUP.name, seconds(cube), seconds(square), times(cube / square));
}

async function reportAuto() {
  table("auto", "Workload", "Generations", "tiles, s", "HashLife, s", "auto, s", "auto over the better");
  for (const workload of [...GROUPS.flatMap((group) => group.workloads), CUBE_SOUP]) {
    const source = await workload.source();
    const time = (algorithm, patience) => host.time(source, { ...workload, algorithm, patience });
    const auto = await bestOfThree(() => time("auto"));
    const fixed = [];
    for (const algorithm of ["tiles", "hashlife"]) {
      // The slower algorithm can take years, so it is given up once it has clearly lost.
      const trial = await time(algorithm, 1.5 * auto.seconds + 0.2);
      const result = Number.isFinite(trial.seconds)
        ? await bestOfThree(() => time(algorithm))
        : { seconds: Infinity };
      if (result.nonEmpty) requireAgreement(workload.name, auto, result);
      fixed.push(result.seconds);
    }
    const figures = [...fixed, auto.seconds].map(seconds);
    row(workload.name, count(workload.generations), ...figures, times(auto.seconds / Math.min(...fixed)));
  }
}

async function reportLoading() {
  table("Loading", "Workload", "Golly, s", "Vivarium, s", "Ratio");
  const source = await LARGE_SOUP.source();
  const theirs = await bestOfThree(() => timeGolly(source, { generations: 1 }, "QuickLife"), "loading");
  const ours = await bestOfThree(() => host.time(source, { generations: 1 }), "loading");
  requireAgreement("loading", ours, theirs);
  const ratio = theirs.loading / ours.loading;
  const name = `RLE of the ${LARGE_SOUP.name}, ${(source.length / 1e6).toFixed(1)} MB`;
  row(name, seconds(theirs.loading), seconds(ours.loading), times(ratio));
}

async function reportPage() {
  const { flatOut, ...grids } = await measurePage();
  table(
    "Page, 1920×1080, soup 1024²",
    "Grid",
    "Frames a second",
    "New pictures a second",
    "Longest task, ms",
  );
  for (const [
    grid,
    { framesPerSecond, newPicturesPerSecond, longestTaskMilliseconds: longest },
  ] of Object.entries(grids)) {
    row(grid, framesPerSecond.toFixed(0), newPicturesPerSecond.toFixed(0), longest.toFixed(0));
  }
  table("Page at full speed", "Rule", "Generations", "Page, s", "API, s", "Share of the API's rate");
  for (const [rule, page] of Object.entries(flatOut)) {
    const source = Buffer.from(await pageSoup(rule));
    const api = await bestOfThree(() => host.time(source, { generations: page.generations }));
    const share = `${((100 * api.seconds) / page.seconds).toFixed(0)}%`;
    row(rule, count(page.generations), seconds(page.seconds), seconds(api.seconds), share);
  }
}

const REPORTS = {
  ...Object.fromEntries(GROUPS.map((group) => [group.name, () => reportGroup(group)])),
  "3d": report3d,
  threads: () => reportThreads(GROUPS.flatMap((group) => group.workloads)),
  auto: reportAuto,
  loading: reportLoading,
  memory: reportMemory,
  growth: reportGrowth,
  cancel: () => reportCancel(GROUPS.flatMap((group) => group.workloads)),
  census: reportCensus,
  collections: reportCollections,
  coach: reportCoach,
  kata: reportKataPage,
  page: reportPage,
  volume: reportVolume,
};

const unknown = positionals.find((name) => !(name in REPORTS));
if (unknown)
  throw new Error(`No group is called ${unknown}. The groups are ${Object.keys(REPORTS).join(", ")}.`);
if (!hasGolly() && !tryAptInstall("golly"))
  throw new Error("The benchmark needs bgolly and its patterns: install the golly package.");

const host = await openHost(values.in, Number(values.limit) * 2 ** 20);
console.log(`${host.name} on ${cpus()[0].model}`);
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(REPORTS)) await REPORTS[name]();
} finally {
  await host.close();
}
