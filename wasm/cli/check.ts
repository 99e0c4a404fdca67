/** `vivarium check`: has the coach judge printed generations, or a program that it runs on each case. */

import { checkKata } from "../kata/check.ts";
import { grade } from "../kata/grade.ts";
import { coachLanguage } from "../kata/language.ts";
import { toVerdict } from "../kata/report.ts";
import type { KataOptions, Verdict } from "../kata/verdict.ts";
import { commandText } from "../messages/index.ts";
import { readInput } from "./input.ts";
import { junitOf } from "./junit.ts";
import { language as commandLanguage, say } from "./language.ts";
import { jsonOf, print, printable, tell } from "./output.ts";
import { runProgram } from "./program.ts";
import { rewriteLine } from "./progress.ts";
import { painted, sideBySide, usesColour } from "./terminal.ts";

export const CHECK_FORMATS = ["text", "json", "junit"] as const;

export interface CheckCommand extends KataOptions {
  file: string | undefined;
  /** The shell command that runs the learner's program. */
  program: string | undefined;
  seconds: number;
  format: (typeof CHECK_FORMATS)[number];
  showsGrids: boolean;
}

const language = coachLanguage(commandLanguage);

const STATUS: Record<Verdict["verdict"], number> = { right: 0, wrong: 1, unreadable: 2 };

export function check(command: CheckCommand): Promise<void> {
  return command.program === undefined ? checkText(command) : checkProgram(command.program, command);
}

async function checkText(command: CheckCommand): Promise<void> {
  const { file, format, showsGrids } = command;
  const report = await checkKata(await readInput(file), {
    ...command,
    shownGrids: showsGrids ? Number.POSITIVE_INFINITY : 0,
  });
  process.exitCode = STATUS[report.verdict];
  const message = printable(report.messages[language]);
  if (format === "junit") return print(junitOf([{ name: file ?? "-", report }], report, message, language));
  if (format === "json") {
    const grids = showsGrids ? report.grids.map(({ text }) => text) : undefined;
    return print(`${jsonOf({ ...toVerdict(report, language), grids })}\n`);
  }
  await print(report.grids.map(({ name, text }) => printable(`${name[language]}\n${text}\n`)).join(""));
  if (report.verdict === "unreadable") return tell(message);
  await print(
    [`${message}\n`, sideBySide(report.pictures, language, usesColour())].filter(Boolean).join("\n"),
  );
}

async function checkProgram(program: string, command: CheckCommand): Promise<void> {
  let done = 0;
  const result = await grade(async (start) => {
    rewriteLine(say(commandText.check.runningCase(++done)));
    return runProgram(program, start, command.seconds);
  }, command);
  rewriteLine("");
  process.exitCode = STATUS[result.verdict];
  const tests = result.cases.map((report) => ({ name: report.name[language], report }));
  if (command.format === "junit") return print(junitOf(tests, result, result.summary[language], language));
  if (command.format === "json") {
    const cases = tests.map(({ name, report: { verdict, messages, mistake } }) => ({
      name,
      verdict,
      message: messages[language],
      mistake,
    }));
    return print(`${jsonOf({ ...toVerdict(result, language), cases })}\n`);
  }

  const inColour = usesColour();
  const lines = tests.map(
    ({ name, report }) =>
      `${report.verdict === "right" ? painted("✓", "green", inColour) : painted("✗", "red", inColour)} ${name}\n`,
  );
  const failed = tests.find(({ report }) => report.verdict !== "right");
  const details = failed && [
    `${painted(`✗ ${failed.name}`, "red", inColour)}\n${printable(failed.report.messages[language])}\n`,
    sideBySide(failed.report.pictures, language, inColour) ||
      `${commandText.check.start[language]}\n${failed.report.start}`,
  ];
  await print([lines.join(""), ...(details ?? []), `${printable(result.summary[language])}\n`].join("\n"));
}
