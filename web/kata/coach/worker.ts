/** The coach's thread. All that needs the judge or the engine runs here, so that typing never waits for it. */
import { expose } from "comlink";
import type { Offset } from "../../../wasm/bindings/types.ts";
import { runBeside, type Stretch } from "../../../wasm/kata/beside.ts";
import type { ProgrammingLanguage } from "../../../wasm/kata/call/shapes.ts";
import { casesOf, type Topic } from "../../../wasm/kata/cases.ts";
import { textOf } from "../../../wasm/kata/picture.ts";
import { type Rule, ruleIn } from "../../../wasm/kata/rule.ts";
import { settingsOf } from "../../../wasm/kata/settings.ts";
import { writeTestFile } from "../../../wasm/kata/test-files/index.ts";
import type { Ask } from "../sandbox/runner.ts";
import { callOf } from "./call.ts";
import { folderOf } from "./folder.ts";
import { rleOf, type Starts, startsOf } from "./starts.ts";
import { runTests, type Test, testOf } from "./tests.ts";

/** One of the twelve rules, on a board with any edges or on an infinite grid. */
export interface Variant {
  rule: string;
  edges: "any" | "infinite";
}

export interface Program {
  language: ProgrammingLanguage;
  source: string;
}

/** What the page shows of a variant before any program has run. */
export interface Brief {
  rule: Rule;
  tests: Test[];
  /** The first case of each topic, as a text grid. */
  examples: Partial<Record<Topic, { text: string; middle: Offset | null }>>;
  starts: Starts;
}

const ruleOf = async (variant: Variant) => (await settingsOf(variant)).rule;

async function briefOf(variant: Variant): Promise<Brief> {
  const rule = ruleIn(await ruleOf(variant));
  const cases = casesOf(rule, variant.edges);
  const examples = cases.map(({ topic, start, middle }) => [
    topic,
    { text: textOf(start, rule.info), middle },
  ]);
  return {
    rule,
    tests: cases.map((each) => testOf(each, rule)),
    examples: Object.fromEntries(examples.reverse()),
    starts: await startsOf(rule, cases),
  };
}

const coach = {
  briefOf,
  folderOf,
  rleOf,
  ruleOf,
  writeTestFile,

  async runTests({ language, source }: Program, variant: Variant, ask: Ask) {
    const rule = await ruleOf(variant);
    return runTests(
      callOf(source, { language, rule, isInfinite: variant.edges === "infinite" }, ask),
      variant,
    );
  },

  runBeside: ({ language, source }: Program, stretch: Stretch, ask: Ask) =>
    runBeside(
      callOf(source, { language, rule: stretch.rule.info, isInfinite: stretch.isListed }, ask),
      stretch,
    ),
};

export type Coach = typeof coach;

expose(coach);
