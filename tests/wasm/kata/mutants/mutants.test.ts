// Checks the coach against mutants of right programs. A mutant must fail if and only if it changes a result, and a
// bug that is named must be one that it has. KATA_ROUNDS says how many to try, and 100000 tries them all.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { Board } from "../../../../wasm/api/board.ts";
import { loadEngine } from "../../../../wasm/bindings/native.ts";
import { withFunction } from "../../../../wasm/cli/call.ts";
import { gradeFunction } from "../../../../wasm/kata/grade.ts";
import { folderWith } from "../../../support/folder.ts";
import { BUGGY_PROGRAMS } from "./bugs.ts";
import { DIAGNOSES, isRight, isTrue, randomBoards } from "./model.ts";
import { mutantsOf, PROGRAMS } from "./programs.ts";

const ROUNDS = Number(process.env.KATA_ROUNDS ?? 12);

before(loadEngine);

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function sample(items, count) {
  const random = seeded(20270101);
  const shuffled = items.map((item) => [random(), item]).sort(([a], [b]) => a - b);
  return shuffled.slice(0, count).map(([, item]) => item);
}

const nameOf = ({ kata: { rule, birth, edges }, file, change = "" }) =>
  `${rule} B${birth} ${edges} ${file} ${change}`;

/** Gives the coach's grade, and the program's own answers on random boards as `runs`. */
async function examine({ kata, file, source }) {
  const folder = folderWith({ [file]: source });
  const isInfinite = kata.edges === "infinite";
  const options = { rule: Board.describeRule(kata.rule), isInfinite, seconds: 60 };
  return withFunction(join(folder, file), options, async (call) => {
    const runs = [];
    for (const start of randomBoards(kata, seeded(12345678))) {
      if (!runs.at(-1)?.failure) runs.push({ start, ...(await call(start, 2)) });
    }
    return {
      runs,
      ...(await gradeFunction(call, { rule: kata.rule, edges: isInfinite ? "infinite" : "any" })),
    };
  }).finally(() => rmSync(folder, { recursive: true }));
}

test("right programs pass", async () => {
  for (const program of sample(PROGRAMS, Math.ceil(ROUNDS / 4))) {
    const { runs, verdict, diagnosis } = await examine(program);
    assert.ok(isRight(program.kata, runs), `The model disagrees with ${nameOf(program)}`);
    assert.deepEqual([verdict, diagnosis], ["right", null], nameOf(program));
  }
});

test("each known bug gets its own diagnosis", async () => {
  const found = {};
  for (const [bug, program] of Object.entries(BUGGY_PROGRAMS)) {
    const { runs, verdict, diagnosis } = await examine(program);
    assert.ok(
      !isRight(program.kata, runs) && isTrue(bug, program.kata, runs),
      `The model does not find ${bug}`,
    );
    found[bug] = `${verdict}: ${diagnosis}`;
  }
  assert.deepEqual(found, Object.fromEntries(DIAGNOSES.map((bug) => [bug, `wrong: ${bug}`])));
});

test("a mutant fails if and only if it changes a result, and its diagnosis is true", async (t) => {
  const counts = { mutants: 0, changed: 0, caught: 0, named: 0, false: 0 };
  const untrue = [];
  for (const mutant of sample(PROGRAMS.flatMap(mutantsOf), ROUNDS)) {
    const { runs, verdict, diagnosis } = await examine(mutant);
    const isChanged = !isRight(mutant.kata, runs);
    const isFalse =
      verdict !== (isChanged ? "wrong" : "right") ||
      (diagnosis && !(isChanged && isTrue(diagnosis, mutant.kata, runs)));
    counts.mutants++;
    if (isChanged) counts.changed++;
    if (isChanged && verdict === "wrong") counts.caught++;
    if (diagnosis) counts.named++;
    if (!isFalse) continue;
    counts.false++;
    untrue.push(
      `${isChanged ? "Changed" : "Unchanged"}, and called ${verdict} (${diagnosis}): ${nameOf(mutant)}`,
    );
    // A full run is long, so each finding is shown as it comes.
    console.log(untrue.at(-1));
  }
  t.diagnostic(
    Object.entries(counts)
      .map((entry) => entry.join(" "))
      .join(", "),
  );
  assert.deepEqual(untrue, []);
});
