// Styles × boards × programs, where one false verdict, innocent cell or false diagnosis fails the test.
// KATA_ROUNDS tries more of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../../wasm/kata/index.ts";
import { COMBINATIONS } from "./learner.ts";
import { faultOf, trialOf } from "./trials.ts";

const ROUNDS = Number(process.env.KATA_ROUNDS ?? 40);

for (const [index, rule] of COMBINATIONS.entries()) {
  test(`random styles and programs under ${rule}`, async (context) => {
    const tally = { texts: 0, refused: 0, wrong: 0, placed: 0, buggy: 0, named: 0 };
    const faults = [];
    for (let round = 0; round < ROUNDS; round++) {
      const seed = index * 1e5 + round;
      const trial = trialOf(rule, seed);
      if (!trial) continue;
      const verdict = await check(trial.text, { rule });
      tally.texts++;
      if (verdict.verdict === "unreadable") tally.refused++;
      if (verdict.verdict === "wrong") tally.wrong++;
      if (verdict.mistake?.expected !== undefined) tally.placed++;
      if (verdict.verdict === "wrong" && !trial.program.bug?.includes(" ")) tally.buggy++;
      if (verdict.diagnosis) tally.named++;
      const fault = faultOf(trial, verdict);
      if (fault)
        faults.push(
          `Seed ${seed}: ${fault}. ${JSON.stringify(trial.program)}\n${verdict.message}\n${trial.text}`,
        );
    }
    context.diagnostic(JSON.stringify(tally));
    assert.equal(faults.length, 0, faults[0]);
    // A coach that said nothing would never be false.
    assert.ok(
      tally.refused < tally.texts / 4 && tally.placed > tally.wrong / 2 && tally.named > 0,
      JSON.stringify(tally),
    );
  });
}
