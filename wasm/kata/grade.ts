/** Judges what a program printed for each case. One reading must do for them all. */
import { loadEngine } from "../bindings/native.ts";
import type { RuleInfo } from "../bindings/types.ts";
import { adviceFor } from "./advice.ts";
import { chooseBug } from "./bugs.ts";
import { casesOf, type KataCase } from "./cases.ts";
import {
  boundsOf,
  countCells,
  emptyGrid,
  NO_FRAME,
  reframed,
  sameCells,
  transposed,
  volumeOf,
} from "./grid.ts";
import { diagnose } from "./judge.ts";
import type { Message } from "./language.ts";
import { Unreadable } from "./limits.ts";
import { textOf } from "./picture.ts";
import { type Printed, type Printout, readSheets, withDeadFirst } from "./printout.ts";
import { type Examiner, readingsOf, type Settings } from "./readings.ts";
import { plainReport, type Report, reportSlip } from "./report.ts";
import { checkOptions, settingsOf, withExaminer } from "./settings.ts";
import type { Trial } from "./trial.ts";
import type { KataOptions } from "./verdict.ts";
import { describeEdges, describeOtherEdges, describeReading, describeRule, sentences } from "./wording.ts";

/** What a program printed, or why it failed. */
export type Output = { text: string } | { failure: Message };

export interface CaseReport extends Report {
  name: Message;
  start: string;
}

export interface Grade extends Report {
  cases: CaseReport[];
  /** All that is said of the program as a whole: its count of cases, its bug, the rule and the reading. */
  summary: Message;
}

const NO_GRID: Message = {
  en: "The program printed no grid. It should read the start on standard input, and print the next generation.",
  fr: "Le programme n’a affiché aucune grille. Il doit lire le départ sur l’entrée standard, et afficher la génération suivante.",
};

const EDGES_UNTESTED: Message = {
  en: "They do not tell an infinite grid from dead edges.",
  fr: "Ils ne distinguent pas une grille infinie de bords morts.",
};

/** Only the end of each output is read, since the last grid is the answer. */
const LONGEST_OUTPUT = 100_000;

export async function grade(run: (start: string) => Promise<Output>, options: KataOptions): Promise<Grade> {
  checkOptions(options);
  await loadEngine();
  const settings = settingsOf(options);
  const [rule] = settings.rules;
  const cases = casesOf(rule, settings.edges);
  const outputs: Output[] = [];
  for (const { start } of cases) outputs.push(await run(textOf(start, rule)));
  return withExaminer((examiner) => gradeOutputs(cases, outputs, settings, examiner));
}

/** The outputs are read as one text, because an empty board alone does not show how cells are printed. */
function printoutsFor(
  cases: KataCase[],
  outputs: Output[],
  rule: RuleInfo,
): { printouts: Printout[]; answered: number[] } {
  const texts = outputs.map((output, index) => {
    const heading = rule.grid === "3d" ? `Generation ${1e6 + index}` : "The next case";
    return `${heading}\n${
      "text" in output
        ? output.text
            .slice(-LONGEST_OUTPUT)
            .replace(/\r+\n?/g, "\n")
            .replace(/\n?$/, "\n")
        : ""
    }`;
  });
  let lines = 0;
  const ends = texts.map((text) => {
    lines += text.split("\n").length - 1;
    return lines;
  });
  const sheets = readSheets(texts.join(""), rule).filter(
    ({ trust, form }) => trust !== "weak" || form === "open",
  );
  const lastGrids = sheets.map(({ grids }) =>
    ends.map((end, index) => grids.findLast(({ line }) => line <= end && line > (ends[index - 1] ?? 0))),
  );
  // A program that crops or lists its cells has nothing to print for an empty board.
  const [sheet] = sheets;
  const printsEmptyBoards =
    sheet?.form === "framed" &&
    sheet.grids.some(({ cells }) => cells.length > 16 && cells.every((cell) => cell === cells[0]));
  const mayBeSilent = (index: number) =>
    sheet &&
    !printsEmptyBoards &&
    countCells(cases[index]?.next ?? emptyGrid(NO_FRAME)) <= (rule.zombies ? 9 : 0);
  const answered = [...cases.keys()].filter(
    (index) => "text" in (outputs[index] ?? {}) && (lastGrids[0]?.[index] || mayBeSilent(index)),
  );

  const printouts = sheets.flatMap((each, way) => {
    const grids = answered.flatMap((index): Printed[] => [
      { ...(cases[index]?.start ?? emptyGrid(NO_FRAME)), title: null, steps: null, isGiven: true },
      { ...(lastGrids[way]?.[index] ?? emptyGrid(NO_FRAME)), title: null, steps: 1 },
    ]);
    const printout: Printout = { ...each, grids, isReframed: false };
    if (each.form === "framed") return [printout];
    // Coordinates may be (row, column).
    const swapped = {
      ...printout,
      grids: grids.map((grid) => (grid.isGiven ? grid : { ...grid, ...transposed(grid) })),
    };
    return (each.form === "listed" ? [printout, swapped] : [printout]).flatMap((one) => [
      one,
      ...inFramesOfStarts(withDeadFirst(one)),
    ]);
  });
  return { printouts, answered };
}

function inFramesOfStarts(printout: Printout): Printout[] {
  const grids = printout.grids.map((grid, index) =>
    grid.isGiven ? grid : { ...grid, ...reframed(grid, printout.grids[index - 1] ?? grid) },
  );
  const losesNothing = grids.every(
    (grid, index) => volumeOf(boundsOf(grid)) === volumeOf(boundsOf(printout.grids[index] ?? grid)),
  );
  return losesNothing ? [{ ...printout, grids, isReframed: true }] : [];
}

function gradeOutputs(cases: KataCase[], outputs: Output[], settings: Settings, examiner: Examiner): Grade {
  let trials: Trial[] = [];
  let answered: number[] = [];
  let refusal: Message | null = null;
  try {
    const found = printoutsFor(cases, outputs, settings.rules[0]);
    trials = readingsOf(found.printouts, settings).flatMap(
      (reading) => examiner.attempt(reading, { mostCost: Number.POSITIVE_INFINITY }) ?? [],
    );
    answered = found.answered;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    refusal = error.messages;
  }
  const ranked = trials
    .filter(({ reading, slips }) => reading.symbols.isUsual || slips.length === 0)
    .sort((a, b) => a.slips.length - b.slips.length || a.cost - b.cost);
  const allowed = ranked.filter(
    ({ reading }) => settings.edges === "any" || reading.edges === settings.edges,
  );
  const otherwise = ranked.find(({ slips }) => slips.length === 0);
  const diagnosed = otherwise
    ? []
    : diagnose(
        allowed,
        allowed.map(({ reading }) => reading),
        examiner,
      );
  const best = diagnosed[0]?.trial ?? allowed[0];
  const rule = best?.reading.rule ?? settings.rules[0];
  const bug = chooseBug(diagnosed.flatMap(({ bugs }) => bugs));

  const reports = cases.map(({ name, start }, index): CaseReport => {
    const output = outputs[index] ?? { text: "" };
    const about = { name, start: textOf(start, rule) };
    if ("failure" in output) return { ...plainReport("wrong", rule, output.failure), ...about };
    if (!best || !answered.includes(index))
      return { ...plainReport("unreadable", rule, refusal ?? NO_GRID), ...about };
    const slip = best.slips.find((each) => each.index === 2 * answered.indexOf(index) + 1);
    if (!slip) return { ...plainReport("right", rule, sentences()), ...about };
    const rivals = allowed.filter(
      (other) =>
        other !== best &&
        other.reading.layout === best.reading.layout &&
        other.reading.symbols === best.reading.symbols &&
        other.reading.rule === rule,
    );
    const report = reportSlip(
      best,
      slip,
      rivals,
      { en: "the printed grid", fr: "la grille affichée" },
      examiner,
    );
    return { ...report, mistake: report.mistake && { ...report.mistake, grid: 2 }, ...about };
  });

  const failures = reports.filter(({ verdict }) => verdict !== "right");
  const [first] = failures;
  const passed = reports.length - failures.length;
  // Where no cell is born beyond a frame, dead edges give the same cells as an infinite grid.
  const mayHaveEdges =
    settings.edges === "any" &&
    otherwise?.reading.edges === "infinite" &&
    (cases.every(({ nextByEdges }) => !nextByEdges || sameCells(nextByEdges.infinite, nextByEdges.dead)) ||
      // Hexagons that are stored in another way have other neighbours beyond the frame.
      ranked.some(({ reading, slips }) => slips.length === 0 && reading.edges === "dead"));
  const edges =
    mayHaveEdges || failures.some(({ mistake }) => !mistake) ? null : (otherwise?.reading.edges ?? null);
  const summary = sentences(
    first
      ? {
          en: `${passed} of ${reports.length} cases pass.`,
          fr: `${passed} cas sur ${reports.length} ${passed > 1 ? "passent" : "passe"}.`,
        }
      : { en: `All ${passed} cases pass.`, fr: `Les ${passed} cas passent.` },
    edges &&
      (first && settings.edges !== "any"
        ? describeOtherEdges([edges], settings.edges)
        : describeEdges(edges)),
    mayHaveEdges && !first ? EDGES_UNTESTED : null,
    bug && adviceFor(bug, rule),
    describeRule(rule),
    best && describeReading(best),
  );
  return {
    ...(first ?? plainReport("right", rule, summary)),
    verdict: failures.some(({ verdict }) => verdict === "wrong") ? "wrong" : (first?.verdict ?? "right"),
    edges,
    diagnosis: bug?.diagnosis ?? null,
    messages: sentences(first?.messages, summary),
    summary,
    cases: reports,
  };
}
