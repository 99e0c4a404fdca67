/** Checks the generations that a kata program printed, each against those before it. */
import { decodeSource } from "../api/source.ts";
import { VivariumError } from "../bindings/errors.ts";
import type { RuleInfo, StateInfo } from "../bindings/types.ts";
import { adviceFor } from "./advice.ts";
import { type Grid, translated } from "./grid.ts";
import { failOnSingleGrid, judge } from "./judge.ts";
import type { Message } from "./language.ts";
import type { LayoutName } from "./layouts.ts";
import { MOST_BYTES, Unreadable } from "./limits.ts";
import { textOf } from "./picture.ts";
import { type Printout, printoutsOf, readSheets } from "./printout.ts";
import { type Examiner, readingsOf, type Settings } from "./readings.ts";
import { plainReport, type Report, reportSlip } from "./report.ts";
import { checkOptions, settingsOf, withExaminer } from "./settings.ts";
import type { EdgeKind } from "./simulator.ts";
import { UNKNOWN } from "./symbols.ts";
import type { Trial } from "./trial.ts";
import type { KataOptions } from "./verdict.ts";
import {
  describeEdges,
  describeOtherEdges,
  describeReading,
  describeRight,
  describeRule,
  nameOfGrid,
  sentences,
} from "./wording.ts";

export interface CheckOptions extends KataOptions {
  layout?: LayoutName;
  /** How many of the grids to give back as they were read. */
  shownGrids?: number;
}

export interface CheckReport extends Report {
  /** `messages` in two parts: how to mend the bug, and the rest. */
  advice: Message | null;
  finding: Message;
  /** A text grid on which the verdict invites the learner to run their program. */
  startToTry: string | null;
  states: StateInfo[];
  /** What was supposed, for the learner to correct. */
  tokens: { token: string; state: number | null }[];
  layout: LayoutName | null;
  gridCount: number;
  grids: { name: Message; text: string }[];
}

export async function checkKata(
  source: string | Uint8Array,
  options: CheckOptions = {},
): Promise<CheckReport> {
  checkOptions(options);
  const decoded = await decodeSource(source);
  const text =
    typeof decoded === "string" ? decoded : new TextDecoder().decode(decoded.subarray(0, MOST_BYTES));
  return withExaminer((examiner) => {
    const settings = settingsOf(options, text);
    const [rule] = settings.rules;
    let printouts: Printout[] = [];
    let likeliest: Pick<Trial, "reading" | "states"> | undefined;
    let report: Report & Partial<Pick<CheckReport, "advice" | "finding">>;
    try {
      if (decoded.length > MOST_BYTES) failOnSize();
      printouts = readPrintouts(text, rule);
      const readings = readingsOf(printouts, settings);
      likeliest = readings[0] && { reading: readings[0], states: readings[0].symbols.states };
      const runs = readings.filter(({ printout }) => printout.grids.some(({ steps }) => steps));
      if (printouts.every(({ grids }) => grids.every(({ steps }) => !steps))) failOnSingleGrid();
      const judgement = judge(runs, settings.edges, examiner);
      likeliest = judgement.trial;
      report = reportOn(judgement, settings, examiner);
    } catch (error) {
      // The engine refuses cells that lie outside a bounded rule's grid.
      if (!(error instanceof Unreadable || error instanceof VivariumError)) throw error;
      report = plainReport("unreadable", rule, sentences(error.messages, describeRule(rule)));
    }

    const printout = likeliest?.reading.printout ?? printouts[0];
    const states = likeliest?.states ?? [];
    const asRead = (grid: Grid) => textOf(translated(grid, states), rule);
    return {
      advice: null,
      startToTry: null,
      finding: report.messages,
      ...report,
      states: rule.states,
      tokens:
        printout?.tokens.map((token, id) => ({
          token,
          state: states[id] === UNKNOWN ? null : (states[id] ?? null),
        })) ?? [],
      layout: rule.grid === "hexagonal" ? (likeliest?.reading.layout.name ?? null) : null,
      gridCount: printout?.grids.length ?? 0,
      grids: (likeliest ? (printout?.grids ?? []) : [])
        .slice(0, options.shownGrids ?? 0)
        .map((grid, index) => ({ name: nameOfGrid(grid, index), text: asRead(grid) })),
    };
  });
}

function readPrintouts(text: string, rule: RuleInfo): Printout[] {
  const sheets = readSheets(text, rule);
  if (sheets.length > 0) return sheets.flatMap(printoutsOf);
  throw new Unreadable(
    "No grid was found. Print two generations or more, with one line for each row, . for a dead cell and * for a live one.",
    "Aucune grille n’a été trouvée. Affichez au moins deux générations, avec une ligne par rangée, . pour une cellule morte et * pour une vivante.",
  );
}

function failOnSize(): never {
  throw new Unreadable(
    "The text is larger than the limit of 8 MiB. Print fewer generations.",
    "Le texte dépasse la limite de 8 Mio. Affichez moins de générations.",
  );
}

const BOUNDED: Record<string, EdgeKind> = { plane: "dead", torus: "wrapped" };

function reportOn(
  { trial, edges, rivals, bug }: ReturnType<typeof judge>,
  settings: Settings,
  examiner: Examiner,
) {
  const { rule, printout, follows } = trial.reading;
  const [slip] = trial.slips;
  const ruleEdges = rule.edges && BOUNDED[rule.edges.kind];
  const shown = (rule.edges ? ruleEdges : edges.length === 1 && edges[0]) || null;
  if (!slip) {
    const count = printout.grids.filter(({ steps }) => steps !== 0).length;
    const messages = sentences(
      describeRight(count, rule),
      shown && !follows && describeEdges(shown),
      describeReading(trial),
    );
    return { ...plainReport("right", rule, messages), edges: shown };
  }
  const grid = printout.grids[slip.index];
  const report = reportSlip(trial, slip, rivals, grid ? nameOfGrid(grid, slip.index) : sentences(), examiner);
  const otherEdges =
    edges.length > 0 && settings.edges !== "any" && describeOtherEdges(edges, settings.edges);
  const advice = bug && adviceFor(bug, rule);
  const closing = sentences(describeRule(rule), describeReading(trial));
  return {
    ...report,
    edges: rule.edges ? null : shown,
    diagnosis: bug?.diagnosis ?? null,
    messages: sentences(report.messages, otherEdges, advice, closing),
    finding: sentences(report.messages, otherEdges, closing),
    advice,
  };
}
