/** `vivarium check`: has the coach judge printed generations, a command that it runs, or a function that it calls. */
import { dirname } from "node:path";
import { type CheckReport, checkKata } from "../kata/check.ts";
import { type Grade, gradeCommand, gradeFunction } from "../kata/grade.ts";
import { toVerdict } from "../kata/report.ts";
import { settingsOf } from "../kata/settings.ts";
import type { KataOptions, Verdict } from "../kata/verdict.ts";
import { coachText, commandText } from "../messages/index.ts";
import { withFunction } from "./call.ts";
import { readInput } from "./input.ts";
import { junitOf } from "./junit.ts";
import { language, say } from "./language.ts";
import { jsonOf, print, printable, tell } from "./output.ts";
import { checkPipe } from "./pipe.ts";
import { runProgram } from "./program.ts";
import { rewriteLine } from "./progress.ts";
import { painted, sideBySide, usesColour } from "./terminal.ts";
import { watch } from "./watch.ts";

export const CHECK_FORMATS = ["text", "json", "junit"] as const;

export interface CheckCommand extends KataOptions {
  file: string | undefined;
  /** The shell command that runs the learner's program. */
  program: string | undefined;
  /** The learner's function, as FILE or FILE:NAME. */
  target: string | undefined;
  watches: boolean;
  seconds: number;
  format: (typeof CHECK_FORMATS)[number];
  showsGrids: boolean;
}

const STATUS: Record<Verdict["verdict"], number> = { right: 0, wrong: 1, unreadable: 2 };
/** How many grids of an unreadable text are shown unasked, and how many characters of each. */
const [GRIDS_AS_READ, LONGEST_GRID] = [3, 2000];

export async function check(command: CheckCommand): Promise<void> {
  const { program, target } = command;
  if (program === undefined && target === undefined) return printReport(await checkText(command), command);
  const run = async () => printGrade(await grade(command), command);
  return command.watches ? watch(target === undefined ? "." : dirname(target), run) : run();
}

async function checkText({ file, showsGrids, ...rest }: CheckCommand): Promise<CheckReport> {
  const options = { ...rest, shownGrids: showsGrids ? Number.POSITIVE_INFINITY : GRIDS_AS_READ };
  const isPiped = (file === undefined || file === "-") && !process.stdin.isTTY;
  return isPiped ? checkPipe(options) : checkKata(await readInput(file), options);
}

async function grade(command: CheckCommand): Promise<Grade> {
  const { program = "", target, seconds } = command;
  if (target !== undefined) {
    const { rule, edges } = await settingsOf(command);
    return withFunction(target, { rule, isInfinite: edges === "infinite", seconds }, (call) =>
      gradeFunction(call, command),
    );
  }
  let runs = 0;
  const result = await gradeCommand((start) => {
    rewriteLine(say(commandText.check.running(++runs)));
    return runProgram(program, start, seconds);
  }, command);
  rewriteLine("");
  return result;
}

async function printReport(report: CheckReport, { file, format, showsGrids }: CheckCommand): Promise<void> {
  process.exitCode = STATUS[report.verdict];
  const { startToTry } = report;
  if (format === "junit")
    return print(junitOf([{ name: file ?? "-", report }], report, say(report.messages)));
  if (format === "json") {
    const grids = showsGrids ? report.grids.map(({ text }) => text) : undefined;
    return print(
      `${jsonOf({ ...toVerdict(report, language), startToTry: startToTry ?? undefined, grids })}\n`,
    );
  }
  const isUnreadable = report.verdict === "unreadable";
  const grids = report.grids.filter(
    ({ text }) => showsGrids || (isUnreadable && text.length <= LONGEST_GRID),
  );
  await print(grids.map(({ name, text }) => printable(`${say(name)}\n${text}\n`)).join(""));
  if (isUnreadable) return tell(say(report.messages));
  const advice = report.advice && `${printable(say(report.advice))}\n`;
  await print(
    [`${printable(say(report.finding))}\n`, sideBySide(report.pictures, usesColour()), advice, startToTry]
      .filter(Boolean)
      .join("\n"),
  );
}

async function printGrade(result: Grade, { format }: CheckCommand): Promise<void> {
  process.exitCode = STATUS[result.verdict];
  const tests = result.cases.map((report) => ({ name: say(report.name), report }));
  if (format === "junit") return print(junitOf(tests, result, say(result.summary)));
  if (format === "json") {
    const cases = tests.map(({ name, report: { verdict, messages, mistake } }) => ({
      name,
      verdict,
      message: say(messages),
      mistake,
    }));
    return print(`${jsonOf({ ...toVerdict(result, language), cases })}\n`);
  }

  const inColour = usesColour();
  const mark = (verdict: Verdict["verdict"]) =>
    verdict === "right" ? painted("✓", "green", inColour) : painted("✗", "red", inColour);
  const lines = tests.map(({ name, report }) => `${mark(report.verdict)} ${name}\n`);
  const failed = tests.find(({ report }) => report.verdict !== "right");
  const shown = result.smallest ?? failed?.report;
  const details = failed &&
    shown && [
      `${painted(`✗ ${failed.name}`, "red", inColour)}\n${result.smallest ? `${say(commandText.check.shrunk)}\n` : ""}${printable(say(shown.messages))}\n`,
      sideBySide(shown.pictures, inColour) ||
        (failed.report.start && `${say(coachText.picture.start)}\n${failed.report.start}`),
    ];
  await print(
    [lines.join(""), ...(details ?? []), `${printable(say(result.summary))}\n`].filter(Boolean).join("\n"),
  );
}
