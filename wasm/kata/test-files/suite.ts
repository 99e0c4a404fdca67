/** What a test file says, whatever its framework: the cases as pictures, and the words round them. */
import { casesText, coachText, testFilesText } from "../../messages/index.ts";
import { inLanguage, type Language, type Message } from "../../messages/message.ts";
import { axesOf, hasStates } from "../call/shapes.ts";
import { casesOf, type KataCase, withEvenCorner } from "../cases.ts";
import { type Frame, type Grid, reframed, same, sameCells, union } from "../grid.ts";
import { EDGE_KINDS, type EdgeKind, type Edges, step } from "../judge.ts";
import { NATIVE } from "../layouts.ts";
import { drawingOf, textOf } from "../picture.ts";
import { characterOf, type Rule, ruleInWords } from "../rule.ts";

/** Where an infinite grid's pictures start on each axis, so that some cells have negative coordinates. It is even. */
export const CORNER = -2;
const LONGEST_COMMENT = 96;

export interface Test {
  name: string;
  /** The name in lower-case words, without accents or punctuation. */
  words: string[];
  /** The start, and then what follows. A picture is a list of lines. */
  pictures: { lines: string[]; caption?: string }[];
  /** Whether any one of the pictures after the start will do. If not, they are one generation after another. */
  isOneOf: boolean;
}

export type Suite = ReturnType<typeof suiteOf>;

/** A picture that fits on few lines: 3D layers stand side by side, and hexagons lean as they do on screen. */
function linesOf(grid: Grid, rule: Rule): string[] {
  const text = rule.layout === NATIVE ? drawingOf(grid, rule) : textOf(grid, rule.info);
  const rows = text.split("\n").filter((line) => line && !line.startsWith("z ="));
  const [, height] = grid.size;
  return rows.slice(0, height).map((_, y) => rows.filter((_, row) => row % height === y).join(" "));
}

function runOf({ start, generations }: KataCase, rule: Rule, edges: EdgeKind): Grid[] {
  const grids = [start];
  while (grids.length <= generations) grids.push(step(rule, edges, grids.at(-1) as Grid));
  return grids;
}

/** The start and its generations. If any edges will do, the run ends before they make a difference. */
function gridsOf(each: KataCase, rule: Rule, edges: Edges): Grid[] {
  const run = runOf(each, rule, edges === "any" ? "dead" : edges);
  if (edges === "infinite") {
    const frame = withEvenCorner(rule, run.map((grid) => reframed(grid)).reduce<Frame>(union, each.start));
    return run.map((grid) => reframed(grid, frame));
  }
  const others = edges === "any" ? EDGE_KINDS.map((kind) => runOf(each, rule, kind)) : [];
  const agree = (a: Grid, b: Grid) => sameCells(a, b) && same(a.corner, b.corner);
  const parting = run.findIndex((grid, index) =>
    others.some((other) => !agree(reframed(grid), reframed(other[index] as Grid))),
  );
  return parting < 0 ? run : run.slice(0, parting);
}

/** `functionName` is that of the learner's function, where it is not the usual one. */
export function suiteOf(rule: Rule, edges: Edges, language: Language, functionName?: string) {
  const { info } = rule;
  const say = (message: Message) => inLanguage(language, message);
  const tests = casesOf(rule, edges).map((each): Test => {
    const { start, nextByEdges } = each;
    const name = say(each.name);
    const pictures = nextByEdges
      ? [
          { lines: linesOf(start, rule) },
          ...EDGE_KINDS.map((kind) => ({
            lines: linesOf(nextByEdges[kind], rule),
            caption: say(casesText.withEdges(casesText.next, coachText.edges[kind])),
          })),
        ]
      : gridsOf(each, rule, edges).map((grid) => ({ lines: linesOf(grid, rule) }));
    const words = name
      .normalize("NFD")
      .replace(/\p{M}|['’](?=s\b)/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g);
    return { name, words: words ?? [], pictures, isOneOf: Boolean(nextByEdges) };
  });
  const [isDeep, isHexagonal, isListed] = [
    info.grid === "3d",
    info.grid === "hexagonal",
    edges === "infinite",
  ];
  const words = testFilesText;
  const legend = info.states.map((state, number) => words.symbol(characterOf(state), number, state.name));
  const about = [...ruleInWords(rule), words.edges[edges]];
  const pictures = coachText.sentences([words.legend(legend), ...(isDeep ? [words.layers] : [])]);

  /** Some paragraphs, wrapped, with `prefix` before each line. */
  const comment = (prefix: string, ...paragraphs: Message[]) =>
    paragraphs
      .map((paragraph) => say(paragraph).replace(new RegExp(`(.{1,${LONGEST_COMMENT}})(?: |$)`, "g"), "$1\n"))
      .join("\n")
      .trimEnd()
      .split("\n")
      .map((line) => (prefix + line).trimEnd())
      .join("\n");
  return {
    tests,
    rule: info,
    axes: axesOf(info),
    isDeep,
    isListed,
    hasStates: hasStates(info),
    /** Whether the pictures' rows are spaced out and indented. */
    leans: isHexagonal && rule.layout === NATIVE,
    hasOneOf: tests.some(({ isOneOf }) => isOneOf),
    /** The character of each state, in the order of their numbers. */
    symbols: info.states.map(characterOf).join(""),
    functionName,
    say,
    comment,
    heading: (prefix: string, howToRun: Message) =>
      comment(prefix, words.title(info.text), howToRun, coachText.sentences(about), pictures),
  };
}
