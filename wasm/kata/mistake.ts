/** A wrong grid as the learner is told of it: in words, in fields, in pictures, and as a board for the page. */
import type { Board } from "../api/board.ts";
import type { CellList, Explanation, Offset, Phrase } from "../bindings/types.ts";
import { coachText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { shiftToMiddle } from "./engine.ts";
import {
  type Axis,
  type Cell,
  cellAt,
  cellsOf,
  type Frame,
  indexOf,
  minus,
  ORIGIN,
  partAround,
  plus,
  reframed,
  same,
  sameCells,
  toCellList,
  toPoint,
} from "./grid.ts";
import type { Judgement, Mismatch } from "./judge.ts";
import { type LayoutName, toBoard } from "./layouts.ts";
import { frameToShow, type Picture, pictureOf } from "./picture.ts";
import { characterOf, neighboursAt, type Rule } from "./rule.ts";
import type { Mistake } from "./verdict.ts";

/** The generation before a mistake, as the engine stores it, and the cell that is about to go wrong. */
export interface Scene {
  rule: string;
  cells: CellList;
  at: Offset;
  generation: bigint;
  /** Where the printed frame's first cell lies, in the program's layout. A list of coordinates has none. */
  corner: Offset | null;
  layout: LayoutName;
}

export interface Finding {
  messages: Message;
  mistake: Mistake | null;
  /** The generation before the mistake, what should follow, and what the program gave. */
  pictures: Picture[];
  scene: Scene | null;
  /** Why the wrong cell should have become what it should. */
  explanation?: Explanation<Phrase>;
}

/** How the wrong grid is known to the learner. `number` counts the grids from 1, and `generation` is the one before. */
export interface Subject {
  name: Message;
  number: number;
  generation: bigint;
  /** Whether it is a function's result. Its author knows a cell by its indices, and a state by its number. */
  isReturned?: boolean;
}

export const SIDES = [
  ["left", "right"],
  ["above", "below"],
  ["before", "after"],
] as const;
/** How much of a large board the page is given, round the wrong cell. */
const LARGEST_SCENE: Offset = [150, 150, 20];

function sceneOf(
  { rule, reading }: Judgement,
  { before, previous, got, around }: Mismatch,
  cell: Offset,
  generation: bigint,
): Scene {
  const isListed = reading.printout.form === "listed";
  const shift = rule.hasOwnEdges ? shiftToMiddle(reading.printout.runs[0]?.grids[0] ?? previous) : ORIGIN;
  const onBoard = (at: Offset) => toBoard(rule.layout, plus(at, shift));
  // What lies across a wrapped edge is put beside the cell.
  const beside = rule.isCounted
    ? neighboursAt(rule, cell).map((offset, way): Cell => [plus(cell, offset), around[way] ?? 0])
    : [];
  const cells = [
    ...cellsOf(reframed(before, partAround(before, cell, LARGEST_SCENE))),
    ...beside.filter(([, state]) => state),
  ];
  return {
    rule: rule.info.source,
    cells: toCellList(cells.map(([at, state]) => [onBoard(at), state])),
    at: onBoard(cell),
    generation,
    corner: isListed ? null : plus(got.corner, shift),
    layout: rule.layout,
  };
}

function picturesOf(
  { rule, reading }: Judgement,
  { previous, expected, got, cell, grid, isFrame }: Mismatch,
  { isReturned }: Subject,
): Picture[] {
  const { picture } = coachText;
  const { form, hasGivenStarts } = reading.printout;
  // The expected grid may have a margin in which births were looked for, and that is not worth showing.
  const near = reframed(expected, frameToShow([expected], cell));
  const wanted = isFrame ? near : reframed(near, frameToShow([got, reframed(near)], cell));
  const frame = frameToShow([previous, wanted, got], cell);
  // A list has no frame, so each of its grids is shown in the one that holds them all.
  const whole = (each: typeof got) => (form === "listed" ? reframed(each, frame) : each);
  const nameOfLayer = (z: number) =>
    form === "listed" || isReturned ? picture.depth(z) : picture.layer(z - got.corner[2] + 1);
  const isWrong = (at: Offset) => cell !== null && cellAt(expected, at) !== cellAt(got, at);
  return [
    pictureOf(
      hasGivenStarts && grid === 1 ? picture.start : picture.before,
      whole(previous),
      frame,
      rule,
      nameOfLayer,
    ),
    pictureOf(picture.expected, whole(wanted), frame, rule, nameOfLayer, isWrong),
    pictureOf(picture.got, whole(got), frame, rule, nameOfLayer, isWrong),
  ];
}

/** Where a cell is in the learner's terms: by its own coordinates or indices, or by row and column as printed. */
function placeOf(
  { rule, reading }: Judgement,
  { got }: Mismatch,
  cell: Offset,
  { isReturned }: Subject,
): [Partial<Mistake>, Message] {
  const { form } = reading.printout;
  const isDeep = rule.info.grid === "3d";
  const [x, y, z] = cell;
  if (form === "listed")
    return [{ x, y, ...(isDeep && { z }) }, coachText.place.listed(isDeep ? cell : [x, y])];
  const inside = minus(cell, got.corner);
  // An open grid has no end.
  const sideOf = (axis: Axis) =>
    inside[axis] < 0
      ? SIDES[axis][0]
      : form === "framed" && inside[axis] >= got.size[axis]
        ? SIDES[axis][1]
        : null;
  const numberOn = (axis: Axis) => (sideOf(axis) ? null : inside[axis] + 1);
  const axes: Axis[] = isDeep ? [2, 1, 0] : [1, 0];
  const beyond = axes.toReversed().flatMap((axis) => sideOf(axis) ?? []);
  const parts = axes.map((axis) => {
    const side = sideOf(axis);
    return side
      ? coachText.place[side]
      : coachText.place[(["column", "row", "layer"] as const)[axis]](inside[axis] + 1);
  });
  return [
    {
      ...(isDeep && { layer: numberOn(2) }),
      row: numberOn(1),
      column: numberOn(0),
      ...(beyond.length > 0 && { beyond }),
    },
    isReturned && beyond.length === 0
      ? coachText.place.indexed(axes.map((axis) => inside[axis]))
      : coachText.place.inGrid(parts, sideOf(axes[0] as Axis) !== null),
  ];
}

/** A state by its name, and a colour by the learner's own symbol for it. */
export function nameOfState(
  { rule, reading, states }: Judgement,
  number: number,
  withSymbol = true,
): Message {
  const state = rule.info.states[number];
  const { state: names } = coachText;
  if (!state?.alive) return state ? (state.kind === "corpse" ? names.corpse : names.dead) : names.unknown;
  const name = state.kind === "zombie" ? names.zombie : names.alive;
  if (!rule.colours || state.colour === 0) return rule.colours ? names.neutral(name) : name;
  const token = reading.printout.tokens[states.indexOf(number)];
  if (token === undefined || token === characterOf(state)) return names.numbered(name, state.colour);
  return withSymbol ? names.withSymbol(name, token) : names.coloured(name);
}

export const sizeInWords = ({ size: [width, height, depth] }: Frame, { info }: Rule) =>
  coachText.size(width, height, info.grid === "3d" ? depth : 0);

export function findingOf(judgement: Judgement, mismatch: Mismatch, subject: Subject, board: Board): Finding {
  const { wrong, sentences } = coachText;
  const { cell, previous, expected, got } = mismatch;
  const { rule, edges, diagnosis } = judgement;
  const pictures = picturesOf(judgement, mismatch, subject);
  const hasDied =
    !got.cells.some((state) => rule.alive[state]) && expected.cells.some((state) => rule.alive[state]);
  const seen = diagnosis ? [] : hasDied ? [wrong.allDied] : sameCells(got, previous) ? [wrong.noChange] : [];
  if (!cell) {
    let problem = mismatch.isPlaced ? wrong.noCommonCell(subject.name) : wrong.unplaced(subject.name);
    if (mismatch.isFrame)
      problem = same(got.size, previous.size)
        ? wrong.moved(subject.name)
        : wrong.resized(subject.name, sizeInWords(got, rule), sizeInWords(previous, rule));
    return {
      messages: sentences([problem, ...(mismatch.isFrame ? [wrong.frames] : seen)]),
      mistake: { grid: subject.number },
      pictures,
      scene: null,
    };
  }

  const scene = sceneOf(judgement, mismatch, cell, subject.generation);
  board.clear();
  board.setRule(scene.rule);
  board.generation = scene.generation;
  board.setCells(scene.cells);
  const explanation = board.explain(toPoint(scene.at));
  const { reason, liveNeighbours: neighbours } = explanation;
  const [fields, place] = placeOf(judgement, mismatch, cell, subject);
  const [should, is] = [cellAt(expected, cell), indexOf(got, cell) < 0 ? 0 : cellAt(got, cell)];
  const isColour =
    rule.alive[should] && rule.alive[is] && rule.info.states[should]?.colour !== rule.info.states[is]?.colour;
  const isCounted = mismatch.wrongCount > 1 && mismatch.isCountSure;
  const hasStates = rule.alive.length > 2;
  const nameOf = (state: number) => {
    // A list of cells leaves out the empty ones, and under plain Life has no states at all.
    const hasNumber = judgement.reading.printout.form !== "listed" || (state > 0 && hasStates);
    if (!subject.isReturned || !hasNumber) return nameOfState(judgement, state);
    // The number says the colour, which may be all that is wrong.
    if (rule.info.states[should]?.kind === rule.info.states[is]?.kind) return coachText.state.byNumber(state);
    const withoutColours = { ...judgement, rule: { ...rule, colours: false } };
    return coachText.state.withNumber(nameOfState(withoutColours, state), state, hasStates);
  };
  return {
    messages: sentences([
      wrong.cell(subject.name, place, nameOf(should), nameOf(is)),
      wrong.count(
        neighbours,
        Object.hasOwn(coachText.reason, reason)
          ? [coachText.reason[reason as keyof typeof coachText.reason]]
          : [],
      ),
      ...(isColour ? [wrong.colours] : []),
      ...(mismatch.dependsOnEdges ? [wrong.supposing(coachText.edges[edges])] : []),
      ...(isCounted ? [wrong.howMany(mismatch.wrongCount)] : []),
      ...seen,
    ]),
    mistake: { grid: subject.number, ...fields, expected: should, got: is, neighbours },
    pictures,
    scene,
    explanation,
  };
}
