/** The two kinds of program that the coach can run: a command that prints text, and a function. */
import { fail } from "../bindings/errors.ts";
import { coachText } from "../messages/index.ts";
import { cellsOf, emptyGrid, type Grid, gridOf } from "./grid.ts";
import type { Printout, Reading } from "./judge.ts";
import { Unreadable } from "./limits.ts";
import { textOf } from "./picture.ts";
import type { Answer, Call, Failure } from "./program.ts";
import { characterOf } from "./rule.ts";
import type { Settings } from "./settings.ts";
import { readingsOf } from "./symbols.ts";
import type { Parse } from "./text/parse.ts";
import { read } from "./text/read.ts";

/** What a program made of a start: the grids of a function, or the text of a command. */
export interface Attempt extends Answer {
  start: Grid;
  text?: string;
}

export interface Learner {
  isFunction: boolean;
  attempt(start: Grid, generations: number): Promise<Attempt>;
  /** The readings of some attempts that did not fail. Each has one run for each attempt. */
  readingsOf(attempts: Attempt[], symbols?: Settings["symbols"]): Reading[];
}

const runOf = (start: Grid, grids: Grid[]) => ({
  grids: [start, ...grids],
  steps: [1, ...grids.map(() => 1)],
  generation: 0,
});

export function functionLearner(call: Call, { rule, edges }: Pick<Settings, "rule" | "edges">): Learner {
  const states = [...rule.states.keys()];
  return {
    isFunction: true,
    attempt: async (start, generations) => ({ start, ...(await call(start, generations)) }),
    readingsOf(attempts) {
      const runs = attempts.map(({ start, grids }) => runOf(start, grids));
      const printout: Printout = {
        runs,
        form: edges === "infinite" ? "listed" : "framed",
        tokens: rule.states.map(characterOf),
        hasGivenStarts: true,
      };
      return [{ printout, states, shownAs: states, trust: "settled" }];
    },
  };
}

/** Runs a command with some text on its standard input. */
export type Exec = (input: string) => Promise<{ text: string } | { failure: Failure }>;

/** Only the end of each output is read, since the last grid is the answer. */
const LONGEST_OUTPUT = 200_000;
/** Heads each output. It is a generation's title, so that it also parts 3D grids. */
const FIRST_HEADING = 10 ** 9;

/** The last grid under each heading, or an empty one. A program that crops or lists its cells may print nothing. */
function answersIn({ grids }: Parse, count: number): Grid[] {
  const answers = Array.from({ length: count }, () => emptyGrid());
  let current = 0;
  for (const grid of grids) {
    const heading = grid.gap.findLast((line) => /^Generation \d{10}/.test(line));
    if (heading) current = Number.parseInt(heading.slice("Generation".length), 10) - FIRST_HEADING;
    answers[current] = grid;
  }
  return answers;
}

export function commandLearner(exec: Exec, settings: Settings): Learner {
  const { rule, symbols: named } = settings;
  const symbolOf = (state: number) => [...named].find(([, each]) => each === state)?.[0];
  const symbols = rule.states.map(
    (state, number) => symbolOf(number) ?? (symbolOf(1) === "1" && number === 0 ? "0" : characterOf(state)),
  );
  const shared = symbols.find((symbol, state) => symbols.indexOf(symbol) !== state);
  if (shared) fail("BAD_ARGUMENT", coachText.options.sharedSymbol(shared));
  return {
    isFunction: false,
    async attempt(start) {
      const input = textOf(start, rule, symbols);
      const output = await exec(input);
      if ("failure" in output) return { start, grids: [], failure: output.failure };
      // The input may be echoed in other symbols than the answer's.
      const text = output.text.slice(-LONGEST_OUTPUT).replace(/\r+\n?/g, "\n");
      const hasMore =
        text
          .replace(input, "")
          .split("\n")
          .filter((line) => line.trim()).length >=
        start.size[1] * start.size[2];
      return { start, grids: [], text: hasMore ? text.replace(input, "\n") : text };
    },
    // The outputs are read as one text, because an empty board alone does not show how cells are printed.
    readingsOf(attempts, known = named) {
      const text = attempts
        .map(({ text = "" }, index) => `Generation ${FIRST_HEADING + index}\n${text.replace(/\n?$/, "\n")}`)
        .join("");
      const parses = read(`${text}Generation ${FIRST_HEADING + attempts.length}\n`, {
        ...settings,
        symbols: known,
      });
      const readings = parses.flatMap((parse) => {
        const answers = answersIn(parse, attempts.length);
        // Coordinates may be (row, column).
        const turned = answers.map((grid) =>
          gridOf(cellsOf(grid).map(([[x, y, z], token]) => [[y, x, z], token])),
        );
        return (parse.form === "listed" ? [answers, turned] : [answers]).flatMap((grids, way) => {
          const runs = attempts.map(({ start }, index) => runOf(start, grids.slice(index, index + 1)));
          const found = readingsOf(
            { runs, form: parse.form, tokens: parse.tokens, hasGivenStarts: true },
            rule,
            known,
          );
          return found.map(
            (each) =>
              (parse.trust !== "settled" || way > 0
                ? { ...each, trust: way > 0 ? "possible" : parse.trust }
                : each) as Reading,
          );
        });
      });
      if (readings.length === 0) throw new Unreadable(coachText.doubt.noGrid);
      return readings;
    },
  };
}
