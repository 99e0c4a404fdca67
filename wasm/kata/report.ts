/** A verdict with all that the command and the page show beside it. */
import type { RuleInfo } from "../bindings/types.ts";
import { translated } from "./grid.ts";
import type { Language, Message } from "./language.ts";
import { type Scene, type WrongCell, wrongCellOf } from "./mistake.ts";
import { type Picture, picturesOf } from "./picture.ts";
import type { Examiner } from "./readings.ts";
import type { Slip, Trial } from "./trial.ts";
import type { Mistake, Verdict } from "./verdict.ts";
import { describeSlip, sidesBeyond } from "./wording.ts";

export interface Report extends Omit<Verdict, "message"> {
  messages: Message;
  /** The generation before the mistake, what should follow, and what was printed. */
  pictures: Picture[];
  scene: Scene | null;
}

export function toVerdict(
  { verdict, rule, edges, diagnosis, messages, mistake }: Report,
  language: Language,
): Verdict {
  return { verdict, rule, edges, diagnosis, message: messages[language], mistake };
}

export function plainReport(verdict: Verdict["verdict"], rule: RuleInfo, messages: Message): Report {
  return {
    verdict,
    rule: rule.text,
    edges: null,
    diagnosis: null,
    messages,
    mistake: null,
    pictures: [],
    scene: null,
  };
}

const SIDES = [
  ["left", "right"],
  ["above", "below"],
  ["before", "after"],
] as const;

function mistakeOf(trial: Trial, slip: Slip, cell: WrongCell | null): Mistake {
  const grid = slip.index + 1;
  if (!cell) return { grid };
  const { printout, rule } = trial.reading;
  const { place, expected, got, neighbours } = cell;
  const isDeep = rule.grid === "3d";
  if (printout.form === "listed")
    return { grid, x: place[0], y: place[1], ...(isDeep && { z: place[2] }), expected, got, neighbours };
  const sides = sidesBeyond(trial, slip, cell);
  const [column, row, layer] = place.map((along, axis) => (sides[axis] ? null : along + 1));
  const beyond = SIDES.flatMap(([low, high], axis) => (sides[axis] ? [sides[axis] === 1 ? high : low] : []));
  return {
    grid,
    ...(isDeep && { layer }),
    row,
    column,
    ...(beyond.length > 0 && { beyond }),
    expected,
    got,
    neighbours,
  };
}

export function reportSlip(
  trial: Trial,
  slip: Slip,
  rivals: Trial[],
  name: Message,
  examiner: Examiner,
): Report {
  const { printout, rule, symbols } = trial.reading;
  const cell = wrongCellOf(trial, slip, rivals, examiner);
  const marks = cell ? slip.differences.map(({ at }) => at) : [];
  const previous = printout.grids[slip.index - 1];
  const before = previous && {
    ...translated(previous, previous.isGiven ? [...symbols.shown.keys()] : trial.states),
    corner: slip.frameBefore.corner,
  };
  const heading = previous?.isGiven ? { en: "Start", fr: "Départ" } : { en: "Before", fr: "Avant" };
  const pictures = picturesOf(
    [
      [heading, before ?? slip.expected, []],
      [{ en: "Expected", fr: "Attendu" }, slip.expected, marks],
      [{ en: "Got", fr: "Obtenu" }, slip.got, marks],
    ],
    cell?.at,
    rule,
  );
  return {
    ...plainReport("wrong", rule, describeSlip(trial, slip, cell, name)),
    mistake: mistakeOf(trial, slip, cell),
    pictures,
    scene: cell?.scene ?? null,
  };
}
