// Builds the libFuzzer targets and runs each for some seconds: npm run fuzz -- 600
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const seconds = Number(process.argv[2] ?? 20);
const build = "build/fuzz";
const cases = JSON.parse(readFileSync("tests/cases/reading.json", "utf8"));

const seeds = {
  pattern_fuzzer: [
    ...cases.map(({ input }) => input),
    "#MCell 4.20\n#GAME Generations\n#RULE 345/2/99\n#BOARD 60x40\n#WRAP 1\n#D Text\n#L .A$2.aB$3A",
    "[M2]\n#R 3D4/4+Zombies\n1 0 1 2 3 0 0 0 1\n2 1 0 0 1 0 0 0 0\n3 0 2 0 0 0 0 0 2\n4 3 0 0 0 0 0 0 3\n",
    "Gen 1,000:\nRule: 3d+colours+zombies\nz = -1\n+Z\n1A\n\nz = 0\n.*\n..\nGen 1001\nz = 0\n*\n",
    "x = 2, y = 1, h = 1, v = 2, rule = LifeSuper:T9,9\nGpA!\n@RULE Table",
    "o1180591620717411303424bo$o99999999999999999999$o!",
    "+---+\n|0,1|\n+---+\n\n■□\n□■\n",
  ],
  rule_fuzzer: [
    "B2-a3ik/S12:T30,20+Zombies",
    "colours+hex",
    "B2o/S2m34HHistory:P0,5",
    "g4b2s345v",
    "3D5..7,9/6F",
    "MAPAd+/Ew==/3",
    `MAP${"AQgw+/".repeat(14)}AA`,
    `MAP${"Az".repeat(11)}Super`,
  ],
};

const run = (program, ...args) => execFileSync(program, args, { stdio: "inherit" });

run("cmake", "-S", ".", "-B", build, "-DVIVARIUM_FUZZ=ON", "-DCMAKE_CXX_COMPILER=clang++");
run("cmake", "--build", build, "--parallel", "2");
for (const [target, texts] of Object.entries(seeds)) {
  const corpus = join(build, `${target}_corpus`);
  mkdirSync(corpus, { recursive: true });
  for (const [index, text] of texts.entries()) writeFileSync(join(corpus, `seed-${index}`), text);
  const options = [
    `-max_total_time=${seconds}`,
    "-max_len=1200",
    "-len_control=0",
    "-timeout=20",
    `-artifact_prefix=${build}/`,
  ];
  run(
    join(build, "tests/fuzz", target),
    corpus,
    ...options,
    "-verbosity=0",
    "-print_funcs=0",
    "-print_final_stats=1",
  );
}
