/**
 * The cases as a file for a test framework. Each file has the same three parts: an adapter that calls the learner's
 * code, a test for each case, and helpers that read and draw the pictures.
 */
import { checkHasCases } from "../cases.ts";
import type { LayoutName } from "../layouts.ts";
import { ruleIn } from "../rule.ts";
import { settingsOf } from "../settings.ts";
import type { KataOptions } from "../verdict.ts";
import type { Framework } from "./frameworks.ts";
import { javaFile } from "./java.ts";
import { jestFile, vitestFile } from "./javascript.ts";
import { kotlinFile } from "./kotlin.ts";
import { phpunitFile } from "./php.ts";
import { pytestFile } from "./python.ts";
import { suiteOf } from "./suite.ts";

const WRITERS = {
  pytest: pytestFile,
  vitest: vitestFile,
  jest: jestFile,
  java: javaFile,
  kotlin: kotlinFile,
  phpunit: phpunitFile,
} satisfies Record<Framework, unknown>;

export interface TestFileOptions extends KataOptions {
  /** How the learner's program stores its hexagons. */
  layout?: LayoutName;
  /** What their Python or JavaScript function is called, if not the usual name. */
  functionName?: string;
}

export async function writeTestFile(framework: Framework, options: TestFileOptions): Promise<string> {
  const { rule, edges } = await settingsOf(options);
  checkHasCases(rule);
  const suite = suiteOf(ruleIn(rule, options.layout), edges, options.lang ?? "en", options.functionName);
  return `${WRITERS[framework](suite)}\n`;
}
