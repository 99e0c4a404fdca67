/** What the benchmark runs, and what each group is meant to reach. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Board } from "../../wasm/board.ts";
import { gollyFolder } from "../conformance/golly.ts";

export async function soup(rule, side, density = 0.5) {
  const board = await Board.open("", { rule });
  const last = BigInt(side - 1);
  const max = { x: last, y: last, z: board.rule.grid === "3d" ? last : 0n };
  board.fillRandom({ min: { x: 0n, y: 0n, z: 0n }, max }, density, 1);
  const text = board.save("rle");
  board.dispose();
  return Buffer.from(text);
}

const ofSoup = (rule, side, generations, more = {}) => ({
  name: `${rule === "B3/S23" ? "" : `${rule} `}soup ${side}²`,
  source: () => soup(rule, side),
  generations,
  ...more,
});

const ofFile = (path, generations) => ({
  name: path.split("/").pop(),
  source: () => readFileSync(join(gollyFolder, "Patterns", path)),
  generations,
});

const TURING_MACHINE = "Life/Signal-Circuitry/Turing-Machine-3-state.rle";
export const LARGE_SOUP = ofSoup("B3/S23", 4096, 1000);
export const CUBE_SOUP = { name: "3D4/4 soup 256³", source: () => soup("3D4/4", 256, 0.2), generations: 32 };

/** `each` and `mean` are the least ratios of Golly's time to ours. */
export const GROUPS = [
  {
    name: "tiles",
    golly: "QuickLife",
    algorithm: "tiles",
    each: 1.5,
    mean: 3,
    workloads: [
      ofSoup("B3/S23", 1024, 10_000),
      LARGE_SOUP,
      ofFile("Life/Methuselahs/lidka-predecessor.rle", 100_000),
      ofFile("Life/Breeders/breeder.lif", 8000),
      ofFile(TURING_MACHINE, 20_000),
    ],
  },
  {
    name: "hashlife",
    golly: "HashLife",
    algorithm: "hashlife",
    each: 1.2,
    mean: 3,
    workloads: [
      ofFile("Life/Miscellaneous/twinprimes.rle", 2 ** 18),
      ofFile(TURING_MACHINE, 2 ** 24),
      ofFile("HashLife/jagged.mc", 2 ** 22),
      ofFile("HashLife/unlimited-novelty.mc", 2 ** 17),
      ofFile("HashLife/metapixel-galaxy.mc.gz", 2 ** 20),
      ofFile("HashLife/mosquito5.mc", 2 ** 22),
    ],
  },
  {
    name: "rules",
    golly: "QuickLife",
    algorithm: "tiles",
    each: 2,
    workloads: [ofSoup("B2/S34H", 2048, 1000), ofSoup("B3678/S34678", 1024, 4000)],
  },
  {
    name: "variants",
    golly: "RuleLoader",
    algorithm: "tiles",
    each: 15,
    workloads: [
      ofSoup("B3/S23+Zombies", 512, 1024, { gollyRule: "Zombies" }),
      ofSoup("B3/S23+Colours", 512, 1024, { gollyRule: "Colours" }),
    ],
  },
  {
    name: "isotropic",
    golly: "QuickLife",
    algorithm: "tiles",
    each: 1,
    workloads: [ofSoup("B3/S2-i34q", 2048, 2000)],
  },
  {
    name: "generations",
    golly: "Generations",
    algorithm: "tiles",
    each: 5,
    workloads: [ofSoup("345/2/4", 512, 256)],
  },
];
