// Threads in Node. Each test is a program of its own, because helpers last as long as their process.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Universe } from "../../../wasm/api/index.ts";
import { ROOT, vivarium } from "../../support/command.ts";

/** Runs a program on what seems a machine of 16 cores, and gives what it returns. It must then end by itself. */
function inProgram(body: string, flags = []) {
  const program = `
    process.getBuiltinModule("node:os").availableParallelism = () => 16;
    const workers = process.getBuiltinModule("node:worker_threads");
    let asked = 0, running = 0;
    workers.Worker = class extends workers.Worker {
      constructor(...args) {
        asked++;
        super(...args);
        this.once("message", () => running++);
      }
    };
    const { Universe } = await import(${JSON.stringify(`${ROOT}lib/index.js`)});
    const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    async function soup(options, side) {
      const universe = await Universe.open("", options);
      const last = side - 1;
      universe.fill({ min: { x: 0, y: 0, z: 0 }, max: { x: last, y: last, z: options.rule === "3d" ? last : 0 } }, { seed: 1, density: 0.3 });
      return universe;
    }
    async function startHelpers(count) {
      const universe = await soup({ rule: "B34/S34", algorithm: "tiles" }, 2048);
      while (asked < count) await universe.run(100);
      while (running < asked) await pause(10);
    }
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const { stdout, stderr, status } = spawnSync(process.execPath, [...flags, "--input-type=module"], {
    input: program,
    encoding: "utf8",
    timeout: 120_000,
  });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

const RUNS = [
  [{ rule: "life", algorithm: "tiles" }, 1500, 60],
  [{ rule: "B2-a/S12", algorithm: "tiles" }, 1000, 60],
  [{ rule: "B36/S23", algorithm: "hashlife" }, 500, 256],
  [{ rule: "hex+colours" }, 600, 40],
  [{ rule: "3d" }, 80, 20],
  [{ rule: "WireWorld", algorithm: "hashlife" }, 300, 32],
  [{ rule: "R5,C0,M1,S34..58,B34..45,NM" }, 600, 30],
];

test("1, 2, 3 and 16 threads give the cells that the engine without threads gives", async () => {
  const body = (threadCounts) => `
    const { createHash } = process.getBuiltinModule("node:crypto");
    const results = [];
    for (const threads of ${JSON.stringify(threadCounts)}) {
      const hashes = [];
      for (const [options, side, generations] of ${JSON.stringify(RUNS)}) {
        const universe = await soup({ ...options, threads }, side);
        await universe.run(generations);
        hashes.push(createHash("sha1").update(universe.save("rle")).digest("hex"));
      }
      results.push(hashes);
    }
    return results;`;
  const [expected] = inProgram(body([1]), ["--no-harmony-sharedarraybuffer"]);
  assert.equal(new Set(expected).size, RUNS.length);
  assert.deepEqual(inProgram(`await startHelpers(15); ${body([1, 2, 3, 16])}`), Array(4).fill(expected));
});

test("helpers start only for a large run, within its limit, and sleep after it", () => {
  const { afterSmall, afterOne, afterThree, idleShare } = inProgram(`
    const gun = await Universe.open("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!");
    gun.advance(1000);
    (await soup({ algorithm: "tiles" }, 128)).advance(20000);
    const afterSmall = asked;
    (await soup({ threads: 1, rule: "B34/S34" }, 2048)).clone().advance(1000);
    const afterOne = asked;
    (await soup({ threads: 3, rule: "B34/S34" }, 2048)).clone().advance(1000);
    while (running < asked) await pause(10);
    await pause(500);
    const before = process.cpuUsage();
    await pause(500);
    const { user, system } = process.cpuUsage(before);
    return { afterSmall, afterOne, afterThree: asked, idleShare: (user + system) / 500_000 };`);
  assert.deepEqual([afterSmall, afterOne, afterThree], [0, 0, 2]);
  assert(idleShare < 0.3, `${idleShare} of a core while idle`);
});

test("where workers are forbidden, a large run ends on one thread", () => {
  const body = `
    const universe = await soup({ rule: "B34/S34" }, 2048);
    universe.advance(1000);
    return { asked, running, population: Number(universe.population) };`;
  const permission = process.allowedNodeEnvironmentFlags.has("--permission")
    ? "--permission"
    : "--experimental-permission";
  const { asked, running, population } = inProgram(body, [permission, "--allow-fs-read=*"]);
  assert(asked > 0);
  assert.equal(running, 0);
  assert.equal(population, inProgram(body).population);
});

test("threads must be a whole number, 1 or more", async () => {
  for (const threads of [0, -1, 1.5, Number.NaN, "2", null])
    await assert.rejects(Universe.open("", { threads }), { code: "BAD_ARGUMENT", message: /threads/ });
  assert.deepEqual((await Universe.open("", { threads: 1000n })).notices, []);

  const run = (threads) => vivarium(["run", "--threads", threads, "--to", "rle"], "3o!");
  assert.match(run("2").stdout, /o\$o\$o!/);
  assert.equal(run("0").status, 2);
  assert.match(run("0").stderr, /--threads/);
});
