/** A rule as a learner's program may hold it: the engine's rule, in one layout of rows and columns. */
import type { Offset, RuleInfo, StateInfo } from "../bindings/types.ts";
import { casesText, coachText } from "../messages/index.ts";
import { minus, ORIGIN, plus } from "./grid.ts";
import { fromBoard, type LayoutName, NATIVE, toBoard } from "./layouts.ts";

export type Rule = ReturnType<typeof ruleIn>;

/** Whether counts say everything about a rule. Only such a rule has cases and named bugs. */
export function isCounted({ totalistic, birth, states, edges, range }: RuleInfo): boolean {
  const isPlain = states.every(({ kind }) => ["empty", "alive", "corpse", "zombie"].includes(kind));
  return totalistic && !birth.includes(0) && isPlain && range === 1 && !edges;
}

/** All but the first two fields are for the judge, and engine/kata/rule.hpp describes them. */
export function ruleIn(info: RuleInfo, layout: LayoutName = NATIVE, isPictured = false) {
  const { birth, survival, zombies, colours, range } = info;
  const around = (cell: Offset) =>
    info.neighbours.map((offset) => minus(fromBoard(layout, plus(toBoard(layout, cell), offset)), cell));
  const offsetAxis = ["columns", "rows"].findIndex((axis) => layout.endsWith(axis));
  return {
    info,
    layout,
    birth,
    survival,
    zombies,
    colours,
    alive: info.states.map(({ alive }) => Number(alive)),
    directions: offsetAxis < 0 ? around(ORIGIN) : [...around(ORIGIN), ...around([1, 1, 0])],
    offsetAxis,
    reach: [range, range, Number(info.grid === "3d")] as Offset,
    isCounted: isCounted(info),
    hasOwnEdges: info.edges !== null,
    hasEngineLayout: layout === NATIVE,
    isPictured,
  };
}

/** The counts, and how the hexagons are laid out, as sentences. */
export const ruleInWords = ({ info, layout }: Rule) => [
  casesText.counts(info.birth, info.survival),
  ...(info.grid === "hexagonal" ? [casesText.hexagons(coachText.layout[layout])] : []),
];

export function neighboursAt({ info, directions, offsetAxis }: Rule, at: Offset): Offset[] {
  const first = ((at[offsetAxis] ?? 0) & 1) * info.neighbours.length;
  return directions.slice(first, first + info.neighbours.length);
}

/** Gives -1 if the rule has no such state. */
export const stateOf = ({ states }: RuleInfo, kind: StateInfo["kind"], colour = 0) =>
  states.findIndex((state) => state.kind === kind && state.colour === colour);

/** The text grid's own character for a state. */
export function characterOf({ kind, colour, alive }: StateInfo): string {
  if (kind === "corpse") return "+";
  return alive ? ((kind === "zombie" ? "ZABCDEFG" : "*1234567")[colour] ?? "*") : ".";
}
