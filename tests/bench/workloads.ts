/** What the benchmark runs. */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Board } from "../../wasm/api/board.ts";
import { gollyFolder, gollyRules, rulesOf } from "../conformance/golly.ts";

/** A bounded grid is filled whole. */
export async function soup(rule, side, density = 0.5) {
  const board = await Board.open("", { rule });
  const last = BigInt(side - 1);
  const max = { x: last, y: last, z: board.rule.grid === "3d" ? last : 0n };
  board.fillRandom(board.rule.extent ?? { min: { x: 0n, y: 0n, z: 0n }, max }, density, 1);
  const text = board.save("rle");
  board.dispose();
  return Buffer.from(text);
}

const ofSoup = (rule, side, generations, more = {}) => ({
  name: `${rule === "B3/S23" ? "" : `${rule} `}soup ${side}²`,
  source: () => soup(rule, side, more.density),
  generations,
  ...more,
});

const ofFile = (path, generations) => ({
  name: path.split("/").pop(),
  source: () => readFileSync(join(gollyFolder, "Patterns", path)),
  generations,
});

/** Golly finds the rule in its own folder. For Vivarium it follows the cells. */
function ofTable(path, generations) {
  const file = ofFile(path, generations);
  const source = () => {
    const name = /rule = (\S+)/.exec(file.source().toString())?.[1];
    return Buffer.concat([file.source(), name ? Buffer.from(`\n${rulesOf(gollyRules)(name)}`) : Buffer.of()]);
  };
  return { ...file, source, rulesFolder: `${gollyRules}/` };
}

const TURING_MACHINE = "Life/Signal-Circuitry/Turing-Machine-3-state.rle";
export const LARGE_SOUP = ofSoup("B3/S23", 4096, 1000);
export const CUBE_SOUP = { name: "3D4/4 soup 256³", source: () => soup("3D4/4", 256, 0.2), generations: 32 };

/** Golly does not ship these two, so they are run only if `folder` has them. */
const ofExtraFiles = (folder) =>
  Object.entries({ "gemini.mc.gz": 2 ** 18, "centipede.mc.gz": 2 ** 13 })
    .filter(([name]) => folder && existsSync(join(folder, name)))
    .map(([name, generations]) => ({ name, source: () => readFileSync(join(folder, name)), generations }));

/** `golly` is the algorithm that Golly is given. Without an `algorithm`, Vivarium has its default options. */
export const groupsWith = (extraFolder) => [
  {
    name: "great",
    golly: "HashLife",
    workloads: [
      ...ofExtraFiles(extraFolder),
      ofFile("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 2 ** 18),
      ofFile("HashLife/linear-propagator-p237228340.mc.gz", 2 ** 20),
      ofFile("HashLife/loafer-gun-p8388608-linear.mc.gz", 2 ** 22),
      ofFile("Life/Signal-Circuitry/high-bandwidth-telegraph.rle.gz", 2 ** 18),
    ],
  },
  {
    name: "tiles",
    golly: "QuickLife",
    algorithm: "tiles",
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
    name: "counts",
    golly: "QuickLife",
    workloads: [
      ofSoup("B36/S23", 2048, 2000),
      ofSoup("B368/S245", 2048, 2000),
      ofSoup("B3678/S34678", 1024, 4000),
      ofSoup("B357/S1358", 1024, 1000),
      ofSoup("B34/S34", 1024, 1000),
      ofSoup("B2/S34H", 2048, 1000),
      ofSoup("B24/S35H", 1024, 1000),
    ],
  },
  {
    name: "isotropic",
    golly: "QuickLife",
    workloads: [
      ofSoup("B3/S2-i34q", 2048, 2000),
      ofSoup("B2-a/S12", 2048, 2000),
      ofSoup("B3-cnqy/S23-a4itz", 2048, 2000),
      ofSoup("B2ce3aejk4aqrtw5-acr6cen78/S1c2-ck3aenr4-ejrz5-ekqr6-ik7c", 1024, 1000),
      ofSoup("B2o/S2m34H", 2048, 1000),
    ],
  },
  {
    name: "zombies",
    golly: "RuleLoader",
    workloads: [ofSoup("B3/S23+Zombies", 512, 1024, { gollyRule: "Zombies" })],
  },
  {
    name: "colours",
    golly: "RuleLoader",
    workloads: [ofSoup("B3/S23+Colours", 512, 1024, { gollyRule: "Colours" })],
  },
  {
    name: "generations",
    golly: "Generations",
    workloads: [ofSoup("345/2/4", 512, 256)],
  },
  {
    name: "tables",
    golly: "RuleLoader",
    workloads: [
      ofTable("WireWorld/primes.mc", 2 ** 20),
      ofTable("Loops/Langtons-Loops.rle", 2 ** 16),
      ofTable("Loops/Evoloop.rle", 2 ** 13),
      ofTable("Other-Rules/HPP-demo.rle", 256),
    ],
  },
  {
    name: "larger",
    golly: "Larger than Life",
    workloads: [
      ofSoup("R5,C0,M1,S34..58,B34..45,NM", 1024, 500, { density: 0.35 }),
      ofSoup("R7,C0,M1,S113..225,B113..225,NM:T1024,1024", 1024, 300),
      ofSoup("R10,C0,M1,S111..221,B111..221,NN:T512,512", 512, 300),
      ofSoup("R8,C0,M1,S113..225,B113..225,NC:T512,512", 512, 300),
    ],
  },
];
