/** `vivarium check`, on a text or on a program. */

import { checkKata } from "../kata/check.ts";
import { grade } from "../kata/grade.ts";
import { toVerdict } from "../kata/report.ts";
import type { KataOptions, Verdict } from "../kata/verdict.ts";
import type { Language } from "../messages/message.ts";
import { readInput } from "./input.ts";
import { junitOf } from "./junit.ts";
import { jsonOf, print, printable, tell } from "./output.ts";
import { runProgram } from "./program.ts";
import { painted, sideBySide, usesColour } from "./terminal.ts";

export const CHECK_FORMATS = ["text", "json", "junit"] as const;

export interface CheckCommand extends KataOptions {
  file: string | undefined;
  /** The learner's command. */
  program: string | undefined;
  seconds: number;
  format: (typeof CHECK_FORMATS)[number];
  showsGrids: boolean;
}

const STATUS: Record<Verdict["verdict"], number> = { right: 0, wrong: 1, unreadable: 2 };

export function check(command: CheckCommand, language: Language): Promise<void> {
  return command.program === undefined
    ? checkText(command, language)
    : checkProgram(command.program, command, language);
}

async function checkText(command: CheckCommand, language: Language): Promise<void> {
  const { file, format, showsGrids } = command;
  const report = await checkKata(await readInput(file, language), {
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

async function checkProgram(program: string, command: CheckCommand, language: Language): Promise<void> {
  let done = 0;
  const result = await grade(async (start) => {
    if (process.stderr.isTTY) process.stderr.write(`\r${language === "fr" ? "cas" : "case"} ${++done}…`);
    return runProgram(program, start, command.seconds);
  }, command);
  if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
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
      `${language === "fr" ? "Départ" : "Start"}\n${failed.report.start}`,
  ];
  await print([lines.join(""), ...(details ?? []), `${printable(result.summary[language])}\n`].join("\n"));
}
