// Opens every file of Golly's pattern folder, steps it, and compares the cells with bgolly's.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Universe } from "../../wasm/index.ts";
import { tryAptInstall } from "../../wasm/toolchain/shell.ts";
import { differenceFromGolly, gollyFolder, hasGolly } from "./golly.ts";

const GENERATIONS = 37;
/** Of Golly 3.3's files, over a third need a rule table, Larger than Life or another refused feature. */
const LEAST_SHARE = 0.6;

if (!hasGolly() && !(tryAptInstall("golly") && hasGolly())) {
  console.error(`This needs bgolly on PATH, and Golly's Patterns folder in ${gollyFolder} or in GOLLY_DIR.`);
  process.exit(2);
}

/** "match", a refusal's reason after "refused: ", or anything else for a fault. */
async function judge(content) {
  let universe: Universe;
  try {
    universe = await Universe.open(content);
  } catch (error) {
    if (!/^UNSUPPORTED_/.test(error.code)) return error.message;
    const reason = /Larger than Life|one-dimensional|its grid|rule table|zip archive|not a pattern/.exec(
      error.message,
    );
    return `refused: ${reason?.[0].replace("its grid", "other topology") ?? error.message}`;
  }
  try {
    universe.advance(GENERATIONS);
    return (await differenceFromGolly(universe, content)) ?? "match";
  } finally {
    universe.dispose();
  }
}

const folder = join(gollyFolder, "Patterns");
const names = readdirSync(folder, { recursive: true })
  .filter((name) => statSync(join(folder, name)).isFile() && name.includes(process.argv[2] ?? ""))
  .sort();
const counts = new Map([["match", 0]]);
for (const name of names) {
  let outcome = await judge(readFileSync(join(folder, name))).catch((error) => error.message);
  if (outcome !== "match" && !outcome.startsWith("refused")) {
    console.error(`${name}: ${outcome}`);
    outcome = "differ";
  }
  counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
}

for (const [outcome, count] of counts) console.log(`${String(count).padStart(5)}  ${outcome}`);
const share = counts.get("match") / names.length;
console.log(
  `${(share * 100).toFixed(1)}% of ${names.length} files open and match; ${counts.get("differ") ?? 0} differ.`,
);
if (counts.has("differ") || !(share > LEAST_SHARE)) process.exitCode = 1;
