// The census, in code and as a command. cases/census.json holds what apgsearch counted.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { census, merge, soup } from "../../../lib/census.js";
import { Universe } from "../../../lib/index.js";
import { CLI, ENGLISH, vivarium } from "../../support/command.ts";

const folder = mkdtempSync(join(tmpdir(), "vivarium-census-"));
after(() => rmSync(folder, { recursive: true }));

test("a soup is the SHA-256 of its seed and number", async () => {
  for (const seed of ["vivarium", "", "é".repeat(27), "k".repeat(200)]) {
    for (const number of [0, 12, 2 ** 40]) {
      const hash = createHash("sha256").update(`${seed}${number}`).digest();
      const universe = await Universe.open(await soup(seed, number));
      for (let i = 0; i < 256; i++)
        assert.equal(universe.get({ x: i % 16, y: i >> 4 }), (hash[i >> 3] >> (7 - (i % 8))) & 1);
    }
  }
  assert.deepEqual((await census({ soups: 1 })).objects, { xp2_7: 9, xs4_33: 5, xs6_696: 4, xq4_153: 1 });
});

for (const { rule, seed, soups, objects } of JSON.parse(
  readFileSync(new URL("../../cases/census.json", import.meta.url), "utf8"),
)) {
  test(`the counts are apgsearch's, under ${rule}`, async () => {
    // In one Life soup apgsearch stops before a glider reaches a blinker, and the two make a loaf.
    const late = rule === "b3s23" ? { xq4_153: -1, xp2_7: -1, xs7_2596: 1 } : {};
    const expected = Object.entries(objects).map(([apgcode, count]) => [
      apgcode,
      count + (late[apgcode] ?? 0),
    ]);
    const found = await census({ rule, seed, soups });
    assert.deepEqual([found.objects, found.unsettled], [Object.fromEntries(expected), []]);
  });
}

for (const rule of ["life", "hex", "B3/S2-i34q", "B013468/S02"]) {
  test(`each soup leaves what fate() finds, under ${rule}`, async () => {
    const { objects, samples, unsettled } = await census({ rule, seed: "fate", from: 5, soups: 20, jobs: 1 });
    const [counts, numbers] = [{}, {}];
    for (let number = 5; number < 25; number++) {
      if (unsettled.includes(number)) continue;
      const fate = (await Universe.open(await soup("fate", number), { rule })).fate();
      for (const [apgcode, count] of Object.entries(fate.objects)) {
        counts[apgcode] = (counts[apgcode] ?? 0) + count;
        numbers[apgcode] = [...(numbers[apgcode] ?? []), number].slice(0, 10);
      }
    }
    assert.ok(Object.keys(counts).length > 1);
    assert.deepEqual([objects, samples], [counts, numbers]);
  });
}

test("the result depends neither on the workers nor on how the soups are split", async () => {
  const whole = JSON.stringify(await census({ soups: 300, jobs: 1 }));
  assert.equal(JSON.stringify(await census({ soups: 300, jobs: 3 })), whole);
  const [first, middle, last] = await Promise.all(
    [0, 100, 200].map((from) => census({ from, soups: 100, jobs: 1 })),
  );
  const apart = merge([last, first]);
  assert.deepEqual(apart.ranges.flat(), [0, 100, 200, 300]);
  assert.equal(JSON.stringify(merge([apart, middle])), whole);

  const refuses = (censuses, message) =>
    assert.throws(() => merge(censuses), { code: "BAD_ARGUMENT", message });
  refuses([apart, last], /overlap: soups 200 to 299/);
  refuses([first, { ...last, seed: "other" }], /different seeds/);
  refuses([first, { ...last, rule: "B36/S23" }], /different rules/);
  refuses([first, { ...last, soups: 99 }], /list of one census/);
  refuses([], /list of one census/);
});

test("an abort gives the counts so far", async () => {
  const stop = new AbortController();
  const found = await census({
    soups: Number.POSITIVE_INFINITY,
    signal: stop.signal,
    onProgress: () => stop.abort(),
  });
  assert.ok(found.soups > 0);
  assert.deepEqual(found, await census({ soups: found.soups }));
  assert.equal((await census({ signal: stop.signal })).soups, 0);
});

test("rules that cannot be searched, and bad arguments, are refused", async () => {
  for (const rule of ["B2/S", "B3/S012345678", "B34/S34"]) {
    await assert.rejects(census({ rule }), { code: "UNSUPPORTED_RULE", message: /explosive/ });
  }
  for (const rule of ["3d", "zombies", "B3/S23:T30,30", "B2/S/3", "R5,C0,M1,S34..58,B34..45,NM"]) {
    await assert.rejects(census({ rule, jobs: 1 }), { code: "UNSUPPORTED_RULE", message: /two states/ });
  }
  await assert.rejects(census({ rule: "B9/S" }), { code: "BAD_RULE" });
  for (const options of [{ soups: -1 }, { jobs: 0 }, { from: 0.5 }, { seed: 3 }, "life"]) {
    await assert.rejects(census(options), { code: "BAD_ARGUMENT" });
  }
});

test("the command refuses what it cannot do", () => {
  writeFileSync(join(folder, "notes.json"), "{}");
  for (const [args, status, message] of [
    [["--jobs", "0"], 2, /--jobs/],
    [["a.json"], 2, /--merge/],
    [["--merge", "--seed", "x"], 2, /--seed does not go/],
    [["--merge", join(folder, "notes.json")], 1, /notes.json” is not what/],
    [["--rule", "B2/S", "--lang", "fr"], 1, /la plupart des soupes/],
  ]) {
    const result = vivarium(["census", ...args]);
    assert.deepEqual([result.status, result.stdout], [status, ""]);
    assert.match(result.stderr, message);
  }
});

test("Ctrl+C prints the counts so far", { skip: process.platform !== "linux" }, async () => {
  const env = { ...ENGLISH, XDG_STATE_HOME: folder };
  const child = spawn(process.execPath, [CLI, "census", "--soups", "1e9", "--jobs", "1", "--to", "json"], {
    env,
  });
  const output = child.stdout.toArray();
  // Two seconds of its own time, however busy the machine is.
  while (Number(readFileSync(`/proc/${child.pid}/stat`, "utf8").split(" ")[13]) < 200) await sleep(50);
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "close"), [130, null]);
  const { soups, ranges, objects } = JSON.parse(Buffer.concat(await output));
  assert.ok(soups > 0 && objects.xs4_33 > 0);
  assert.deepEqual(ranges, [[0, soups]]);
});

const noParallel = spawnSync("parallel", ["--version"]).status !== 0 && "needs GNU parallel";
test("the manual's recipe for GNU parallel", { skip: noParallel }, async () => {
  const manual = readFileSync(new URL("../../../docs/workbench.md", import.meta.url), "utf8");
  const recipe = /^```sh\n(seq .*?)^```/ms.exec(manual)[1];
  const script = recipe
    .replace("9000000", "200")
    .replaceAll("1000000", "100")
    .replaceAll("vivarium census", `${process.execPath} ${CLI} census`);
  const { status, stderr } = spawnSync("sh", ["-ec", script], {
    cwd: folder,
    env: { ...ENGLISH, PARALLEL_HOME: folder },
    encoding: "utf8",
  });
  assert.equal(status, 0, stderr);
  const merged = JSON.parse(readFileSync(join(folder, "all.json"), "utf8"));
  assert.deepEqual(merged, await census({ seed: "mine", soups: 300 }));
});
