// Golly's command-line program, as an independent judge of files and rules.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Universe } from "../../wasm/index.ts";

export const gollyFolder = process.env.GOLLY_DIR ?? "/usr/share/golly";
export const hasGolly = () => !spawnSync("bgolly").error && existsSync(join(gollyFolder, "Patterns"));

/** The algorithm of Golly's that runs a rule, given as Vivarium writes it. */
function algorithmFor(rule) {
  if (rule.includes("History")) return "RuleLoader";
  if (/\/\d{1,3}[HV]?(:|$)/.test(rule)) return "Generations";
  return rule.startsWith("B0") ? "QuickLife" : "HashLife";
}

/** Runs a file's content up to a generation, and returns what Golly saves as "rle" or "mc". */
function runGolly(content, algorithm, generation, format) {
  const folder = mkdtempSync(join(tmpdir(), "vivarium-golly-"));
  try {
    const [input, output] = [join(folder, "input"), join(folder, `output.${format}`)];
    writeFileSync(input, content);
    const rules = join(gollyFolder, "Rules/");
    const args = ["-q", "-q", "-a", algorithm, "-s", rules, "-m", `${generation}`, "-o", output, input];
    const { stdout, stderr } = spawnSync("bgolly", args, { encoding: "utf8" });
    if (!existsSync(output)) throw new Error(`bgolly failed: ${stdout}${stderr}`);
    return readFileSync(output, "utf8");
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const withoutRemarks = (text) => text.replace(/^[#x].*\n/gm, "");
const itemsOf = (rle) => withoutRemarks(rle).replace(/\s/g, "").replaceAll("b", ".").replaceAll("o", "A");

/**
 * How a universe differs from what Golly makes of `content` by the same generation, or null. Golly's RLE
 * is compared as text, with no help from Vivarium's readers. Only its Macrocell says where the cells are.
 */
export async function differenceFromGolly(universe, content, { comparesPlace = true } = {}) {
  const algorithm = algorithmFor(universe.rule);
  const golly = (format) => runGolly(content, algorithm, universe.generation, format);
  const { bounds, population } = universe;
  const isSmall =
    population < 1e6 && (!bounds || (bounds.max.x - bounds.min.x) * (bounds.max.y - bounds.min.y) < 1e10);
  if (isSmall && itemsOf(golly("rle")) !== itemsOf(universe.save("rle"))) return "the cells differ";
  if (isSmall && (!comparesPlace || algorithm === "QuickLife")) return null;

  const theirs = await Universe.open(golly("mc"));
  try {
    if (theirs.rule !== universe.rule) return `Golly ran ${theirs.rule}, not ${universe.rule}`;
    const isSame = withoutRemarks(theirs.save("macrocell")) === withoutRemarks(universe.save("macrocell"));
    return isSame ? null : "the cells or their places differ";
  } finally {
    theirs.dispose();
  }
}
