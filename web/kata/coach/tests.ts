/** The cases as the page shows them, before and after a run. */
import { explanationInWords } from "../../../wasm/bindings/explanations.ts";
import type { Explanation } from "../../../wasm/bindings/types.ts";
import type { KataCase, Topic } from "../../../wasm/kata/cases.ts";
import { type CaseReport, gradeFunction, type Patience } from "../../../wasm/kata/grade.ts";
import { type Grid, reframed, union } from "../../../wasm/kata/grid.ts";
import type { Edges } from "../../../wasm/kata/judge.ts";
import type { Finding } from "../../../wasm/kata/mistake.ts";
import { type Glyph, type Picture, pictureOf } from "../../../wasm/kata/picture.ts";
import type { Call } from "../../../wasm/kata/program.ts";
import type { Rule } from "../../../wasm/kata/rule.ts";
import type { KataOptions } from "../../../wasm/kata/verdict.ts";
import { coachText } from "../../../wasm/messages/index.ts";
import type { Message } from "../../../wasm/messages/message.ts";

export interface Test {
  /** Null for a probe, which is a board that only serves to find out which rule the program follows. */
  topic: Topic | null;
  name: Message;
  /** Absent until it has been run. */
  passes?: boolean;
  pictures: Picture[];
  message?: Message;
  /** Whether the file failed before the test could begin. */
  isAboutFile?: boolean;
  line?: number;
  printed?: string;
  why?: Explanation;
  /** Whether the pictures are of a smaller board that fails too. */
  isShrunk?: boolean;
}

export interface Results {
  tests: Test[];
  /** What the bug is, if it has a name. */
  advice: Message | null;
  /** The counts and the layout that the program was judged by. */
  rule: Rule;
  /** The kind of edge that the program has, if its answers revealed one. */
  edges: Edges;
}

/** Only the large boards are shrunk. A case about one cell or one object, if shrunk, would no longer match its name. */
const IN_THE_PAGE: Patience = {
  timeouts: 1,
  millisecondsToShrink: (topic) => (topic === undefined || topic === "edges" || topic === "soup" ? 100 : 0),
};

/** A case with its start and what should follow. In 3D, the empty layers round them are left out. */
export function testOf({ topic, name, start, next, middle }: KataCase, rule: Rule): Test {
  const occupied = union(reframed(start), reframed(next));
  const picture = (heading: Message, grid: Grid) => {
    const frame = {
      corner: grid.corner.with(2, occupied.corner[2]),
      size: grid.size.with(2, occupied.size[2]),
    } as Grid;
    const isMiddle = (at: number[]) => `${at}` === `${middle}`;
    return pictureOf(heading, grid, frame, rule, coachText.picture.depth, isMiddle);
  };
  const { start: before, expected } = coachText.picture;
  return { topic, name, pictures: [picture(before, start), picture(expected, next)] };
}

/** Marks the wrong cells in the start as well, where their neighbours can be counted. */
function markedAlike(pictures: Picture[]): Picture[] {
  const glyphs = pictures.flatMap(({ rows }) => rows.filter(Array.isArray).flat() as Glyph[]);
  const marked = new Set(glyphs.filter(({ isMarked }) => isMarked).map(({ at }) => `${at}`));
  for (const glyph of glyphs) glyph.isMarked ||= glyph.character !== " " && marked.has(`${glyph.at}`);
  return pictures;
}

function afterRun(report: CaseReport, rule: Rule, smallest: Finding | null): Test {
  const { failure, printed } = report.attempt;
  const { messages, pictures, explanation } = smallest ?? report;
  const unrun = report.kataCase
    ? testOf(report.kataCase, rule)
    : { topic: null, name: report.name, pictures: [] };
  if (failure && report.verdict === "unreadable") return { ...unrun, message: messages };
  if (report.verdict === "right") return { ...unrun, passes: true, printed };
  return {
    ...unrun,
    passes: false,
    ...(pictures.length > 0 && { pictures: markedAlike(pictures) }),
    message: messages,
    isAboutFile: failure?.isAboutFile,
    line: failure?.line,
    printed,
    why: explanation && explanationInWords(explanation),
    isShrunk: smallest !== null,
  };
}

export async function runTests(
  call: Call,
  options: Required<Pick<KataOptions, "rule" | "edges">>,
): Promise<Results> {
  const {
    cases,
    followed: rule,
    smallest,
    advice,
    isUnfinished,
    edges,
  } = await gradeFunction(call, options, IN_THE_PAGE);
  const first = cases.find(({ verdict }) => verdict !== "right");
  return {
    tests: cases.map((report) => afterRun(report, rule, report === first ? smallest : null)),
    // The test that fails says which rule is next.
    advice: isUnfinished ? null : advice,
    rule,
    edges: options.edges === "any" ? (edges ?? "any") : options.edges,
  };
}
