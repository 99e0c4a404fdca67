// Styles × boards × programs, where one false verdict, innocent cell or false diagnosis fails the test.
// KATA_ROUNDS tries more of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "../../../wasm/kata/index.ts";
import { COMBINATIONS } from "./learner.ts";
import { faultOf, trialOf } from "./trials.ts";

const ROUNDS = Number(process.env.KATA_ROUNDS ?? 30);

for (const [index, rule] of COMBINATIONS.entries()) {
  test(`random styles and programs under ${rule}`, async () => {
    const tally = { judged: 0, unreadable: 0, buggy: 0, named: 0 };
    const faults = [];
    for (let round = 0; round < ROUNDS; round++) {
      const seed = index * 1e5 + round;
      const trial = trialOf(rule, seed);
      if (!trial) continue;
      const verdict = await check(trial.text, { rule });
      tally[verdict.verdict === "unreadable" ? "unreadable" : "judged"]++;
      // One wrong cell names no bug.
      if (trial.wrongCount > 1 && /-/.test(trial.program.bug)) tally.buggy++;
      if (verdict.diagnosis) tally.named++;
      const fault = faultOf(trial, verdict);
      if (fault)
        faults.push(
          `Seed ${seed}: ${fault}. ${JSON.stringify(trial.program)}\n${verdict.message}\n${trial.text}`,
        );
    }
    assert.equal(faults.length, 0, faults[0]);
    assert.ok(tally.unreadable <= tally.judged * 0.08, JSON.stringify(tally));
    assert.ok(tally.named >= tally.buggy * 0.75, JSON.stringify(tally));
  });
}

const TRAPS = {
  "the colour picked for the first ties passes for neutral": 1100038,
  "J, for jaune, would make the program right if it were neutral": 300080,
  "cells between colons pass for part of a log prefix": 600045,
  "the wrong cells depend on a layout that does not show": 400066,
};

for (const [name, seed] of Object.entries(TRAPS)) {
  test(`no false verdict where ${name}`, async () => {
    const rule = COMBINATIONS[Math.floor(seed / 1e5)];
    const trial = trialOf(rule, seed);
    const verdict = await check(trial.text, { rule });
    assert.equal(faultOf(trial, verdict), null, `${verdict.message}\n${trial.text}`);
  });
}
