// Builds the libFuzzer targets, and runs each from a fixed seed or, given seconds, at random: npm run fuzz -- 600
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSanitized } from "../../wasm/toolchain/cmake.ts";

const seconds = process.argv[2];
const cases = JSON.parse(readFileSync("tests/cases/reading.json", "utf8"));

const seeds = {
  pattern_fuzzer: [
    ...cases.map(({ input }) => input),
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/99\n#BOARD 60x40\n#WRAP 1\n#D Text\n#L .A$2.aB$3A",
    "[M2]\n#R 3D4/4+Zombies\n1 0 1 2 3 0 0 0 1\n2 1 0 0 1 0 0 0 0\n3 0 2 0 0 0 0 0 2\n4 3 0 0 0 0 0 0 3\n",
    "Gen 1,000:\nRule: 3d+colours+zombies\nz = -1\n+Z\n1A\n\nz = 0\n.*\n..\nGen 1001\nz = 0\n*\n",
    "x = 2, y = 1, h = 1, v = 2, rule = LifeSuper:T9,9\nGpA!\n@RULE Table",
    "x = 1, y = 1, rule = A\nAB!\n@RULE A\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:reflect\n0,1,0,2\n",
    "[M2]\n#R A\n#@@RULE A\n#@@TABLE\n#@n_states:3\n#@neighborhood:Moore\n#@symmetries:none\n1 1 2 0 0\n",
    "#C Look! @RULE A\nx = 1, y = 1, rule = A\no! @RULE A\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:none\n",
    "#R Life\nbo!\n@RULE Life\n@COLORS\n1 2 3 4\n",
    "o1180591620717411303424bo$o99999999999999999999$o!",
    "+---+\n|0,1|\n+---+\n\n■□\n□■\n",
  ],
  rule_fuzzer: [
    "B2-a3ik/S12:T30,20+Zombies",
    "colours+hex",
    "B2o/S2m34HHistory:P0,5",
    "g4b2s345v",
    "3D5..7,9/6F",
    "R5,C0,M1,S34..58,B34..45,NM:T23,18",
    "5,34,45,34,58",
    "R2,C4,S5,7-9,B6,8,N*:P9,9",
    "R2,C2,S,B0-3,N@c91893L",
    "R1,C3,S3-7,B4-6,NW12341a323,012H",
    "@RULE A\n@TABLE\nn_states:12\nneighborhood:hexagonal\nsymmetries:rotate6reflect\nvar a={1,2}\nvar b={a,0}\n0,a,b,a,0,0,b,a\n@NAMES\n1 one\n@COLORS\n1 2 3 4\n0 0 0 9 9 9\n@ICONS\ncircles",
    'A:T9,9\nn_states:3\nneighborhood:Moore\nsymmetries:permute\n0000000001\n1110000002\n@ICONS\nXPM\n"2 2 1 1"\n"A c #FF00FF"\n"AA"\n"AA"',
    "num_states=2\nnum_neighbors=4\nnum_nodes=8\n1 0 0\n1 1 1\n2 0 0\n2 1 1\n3 2 2\n3 3 3\n4 4 5\n5 6 6\n",
    "LangtonsAnt_LLRR:K8*,9",
    "MAPAd+/Ew==/3",
    `MAP${"AQgw+/".repeat(14)}AA`,
    `MAP${"Az".repeat(11)}Super`,
    "W30Investigator:K9*,8",
  ],
};

const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

const build = buildSanitized();
for (const [target, texts] of Object.entries(seeds)) {
  const corpus = join(build, `${target}_corpus`);
  mkdirSync(corpus, { recursive: true });
  const files = texts.map((_, index) => join(corpus, `seed-${index}`));
  for (const [index, text] of texts.entries()) writeFileSync(files[index], text);
  // To repeat, a run needs its seeds in one order, and no hints from comparisons, which may hold addresses.
  const inputs = seconds
    ? [corpus, `-max_total_time=${seconds}`]
    : [`-seed_inputs=${files.join(",")}`, "-seed=1", "-runs=15000", "-use_cmp=0"];
  run(
    join(build, "tests/fuzz", target),
    ...inputs,
    "-max_len=1200",
    "-len_control=0",
    "-timeout=20",
    `-artifact_prefix=${build}/`,
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  );
}
