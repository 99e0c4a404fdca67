/** Turns a grid into what a learner's function takes, and what it gives back into a grid. */
import { fail } from "../../bindings/errors.ts";
import type { Offset, RuleInfo } from "../../bindings/types.ts";
import { callingText } from "../../messages/index.ts";
import type { Message } from "../../messages/message.ts";
import { cellsOf, emptyGrid, type Grid, gridOf } from "../grid.ts";
import { MOST_CELLS } from "../limits.ts";
import type { Request, Value } from "./protocol.ts";

/** How many characters of a wrong value are shown. */
const LONGEST_TEXT = 60;
/** The cells of a result. It is several times the largest board that a function is given. */
const MOST_IN_ROWS = 100_000;

export type ProgrammingLanguage = "python" | "javascript";

/** What decides the shape of a board. */
export interface Convention {
  language: ProgrammingLanguage;
  rule: RuleInfo;
  isInfinite: boolean;
}

const { shape: words } = callingText;
export const axesOf = (rule: RuleInfo) => (rule.grid === "3d" ? ["x", "y", "z"] : ["x", "y"]);
export const hasStates = (rule: RuleInfo) => rule.states.length > 2;
const refuse: (message: Message) => never = (message) => fail("BAD_PATTERN", message);

export function shapeInWords({ language, rule, isInfinite }: Convention): Message {
  if (isInfinite) return words[language](axesOf(rule).join(", "), hasStates(rule));
  return rule.grid === "3d" ? words.layers : words.rows;
}

export function argumentOf(grid: Grid, { rule, isInfinite }: Convention): Pick<Request, "shape" | "start"> {
  if (isInfinite) {
    const start = cellsOf(grid).map(([at, state]) => [
      ...at.slice(0, axesOf(rule).length),
      ...(hasStates(rule) ? [state] : []),
    ]);
    return { shape: hasStates(rule) ? "dict" : "set", start };
  }
  const [width, height, depth] = grid.size;
  const rowAt = (row: number) => [...grid.cells.subarray(row * width, (row + 1) * width)];
  const layerAt = (z: number) => Array.from({ length: height }, (_, y) => rowAt(z * height + y));
  return {
    shape: "rows",
    start: rule.grid === "3d" ? Array.from({ length: depth }, (_, z) => layerAt(z)) : layerAt(0),
  };
}

function textOf(value: Value): string {
  if (typeof value !== "object") return String(value);
  const text = Array.isArray(value) ? `[${value.slice(0, LONGEST_TEXT).map(textOf).join(", ")}]` : value.text;
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function stateOf(value: Value, place: string, { states }: RuleInfo): number {
  const isState = typeof value !== "object" && Number(value) in states;
  return isState ? Number(value) : refuse(words.notAState(place, textOf(value), states.length - 1));
}

function gridOfRows(board: Value, { rule }: Convention, expected: Message): Grid {
  const levels = axesOf(rule).length;
  const lengths: number[] = [];
  const cells: number[] = [];
  const read = (value: Value, level: number, place: string): unknown => {
    if (cells.length > MOST_IN_ROWS) refuse(words.tooLarge(MOST_IN_ROWS));
    if (level === levels) return cells.push(stateOf(value, place, rule));
    if (!Array.isArray(value))
      refuse(
        level ? words.notAList(expected, place, textOf(value)) : words.notABoard(expected, textOf(value)),
      );
    const length = lengths[level] ?? value.length;
    if (value.length !== length) refuse(words.ragged(place, value.length, "[0]".repeat(level), length));
    lengths[level] = length;
    for (const [index, item] of value.entries()) read(item, level + 1, `${place}[${index}]`);
  };
  read(board, 0, "");
  const size: Offset = [lengths[levels - 1] ?? 0, lengths[levels - 2] ?? 0, lengths[levels - 3] ?? 1];
  const grid = emptyGrid({ corner: [0, 0, 0], size });
  grid.cells.set(cells);
  return grid;
}

/** Whether a number is a whole coordinate that fits in the 32 bits that the judge has for it. */
const isCoordinate = (along: number) => Number.isInteger(along) && Math.abs(along) < 10 ** 9;

function gridOfCells(board: Value, { language, rule }: Convention, expected: Message): Grid {
  const axes = axesOf(rule);
  const collection = Array.isArray(board) ? ({ kind: "set", items: board } as const) : board;
  if (typeof collection !== "object" || !("items" in collection))
    refuse(words.notABoard(expected, textOf(board)));
  const isDict = collection.kind === "dict";
  if (collection.items.length > 0 && isDict !== (language === "python" && hasStates(rule)))
    refuse(words.notABoard(expected, textOf(board)));

  const cells = new Map<string, [Offset, number]>();
  for (const item of collection.items) {
    const parts = Array.isArray(item)
      ? isDict
        ? [...[item[0] as Value].flat(), item[1] as Value]
        : item
      : [];
    const at = parts.slice(0, axes.length) as number[];
    if (parts.length !== axes.length + Number(hasStates(rule)) || !at.every(isCoordinate))
      refuse(words.notACell(expected, textOf(isDict ? ((item as Value[])[0] as Value) : item)));
    const place = `(${at.join(", ")})`;
    const state = stateOf(parts[axes.length] ?? 1, place, rule);
    if ((cells.get(place)?.[1] ?? state) !== state) refuse(words.twoStates(place));
    cells.set(place, [[...at, 0].slice(0, 3) as Offset, state]);
  }
  const present = [...cells.values()].filter(([, state]) => state > 0);
  const sides = axes.map((_, axis) => {
    const sorted = Float64Array.from(present, ([at]) => at[axis] as number).sort();
    return (sorted.at(-1) ?? 0) - (sorted[0] ?? 0) + 1;
  });
  if (sides.reduce((volume, side) => volume * side) > MOST_CELLS) refuse(words.tooFarApart(MOST_CELLS));
  return gridOf(present);
}

/** A value of the wrong shape throws a `VivariumError`, whose message is for the learner. */
export function gridFrom(board: Value, convention: Convention): Grid {
  const kind = typeof board === "object" && "kind" in board && board.kind;
  if (kind === "promise" || kind === "generator") refuse(words[kind]);
  return (convention.isInfinite ? gridOfCells : gridOfRows)(board, convention, shapeInWords(convention));
}
