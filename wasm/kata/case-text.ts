/** The cases as people and programs get them. */
import { casesText, coachText } from "../messages/index.ts";
import { inLanguage, type Message } from "../messages/message.ts";
import { casesOf, checkHasCases, type KataCase } from "./cases.ts";
import type { Grid } from "./grid.ts";
import { EDGE_KINDS } from "./judge.ts";
import { drawingOf, textOf } from "./picture.ts";
import { ruleIn, ruleInWords } from "./rule.ts";
import { settingsOf } from "./settings.ts";
import type { Case, KataOptions } from "./verdict.ts";

export const CASE_FORMATS = ["text", "json", "gherkin"] as const;
export type CaseFormat = (typeof CASE_FORMATS)[number];

async function casesFor(options: KataOptions) {
  const { rule: info, edges, otherCounts } = await settingsOf(options);
  checkHasCases(info);
  const rule = ruleIn(info);
  return {
    rule,
    otherCounts,
    cases: casesOf(rule, edges),
    say: (message: Message) => inLanguage(options.lang ?? "en", message),
  };
}

export async function listCases(options: KataOptions): Promise<Case[]> {
  const { rule, cases, say } = await casesFor(options);
  const text = (grid: Grid) => textOf(grid, rule.info);
  return cases.map(({ name, start, next, nextByEdges: by }) => ({
    name: say(name),
    rule: rule.info.text,
    start: text(start),
    next: text(next),
    ...(by && {
      nextByEdges: { infinite: text(by.infinite), dead: text(by.dead), wrapped: text(by.wrapped) },
    }),
  }));
}

/** A case whose edges matter has an outcome for each kind. */
const outcomesOf = ({ next, nextByEdges }: KataCase, heading: Message) =>
  nextByEdges
    ? EDGE_KINDS.map((kind) => ({
        kind,
        heading: casesText.withEdges(heading, coachText.edges[kind]),
        next: nextByEdges[kind],
      }))
    : [{ kind: null, heading, next }];

export async function writeCases(format: CaseFormat, options: KataOptions): Promise<string> {
  if (format === "json") return `${JSON.stringify(await listCases(options), null, 2)}\n`;
  const { rule, otherCounts, cases, say } = await casesFor(options);
  const { info } = rule;
  const preface = [
    ...ruleInWords(rule),
    ...(otherCounts ? [casesText.otherCounts(otherCounts.text)] : []),
  ].map(say);
  if (format === "text") {
    const entries = cases.map((each, index) => {
      const outcomes = outcomesOf(each, casesText.next).map(
        ({ heading, next }) => `\n${say(heading)}\n${drawingOf(next, rule)}`,
      );
      return `# ${index + 1}. ${say(each.name)}\n\n${say(coachText.picture.start)}\n${drawingOf(each.start, rule)}${outcomes.join("")}`;
    });
    return [`${say(casesText.rule(info.text))}\n${preface.join("\n")}\n`, ...entries].join("\n");
  }
  const { gherkin } = casesText;
  const quoted = (grid: Grid) => `"""\n${textOf(grid, info)}"""`.replace(/^(?=.)/gm, "      ");
  // A program has one kind of edge, so the others' scenarios are left out by their tags.
  const scenarios = cases.flatMap((each) =>
    outcomesOf(each, each.name).map(({ kind, heading, next }) =>
      [
        ...(kind ? [`  @${kind}-edges`] : []),
        `  ${say(gherkin.scenario(heading))}`,
        `    ${say(gherkin.given)}`,
        quoted(each.start),
        `    ${say(gherkin.when)}`,
        `    ${say(gherkin.outcome)}`,
        `${quoted(next)}\n`,
      ].join("\n"),
    ),
  );
  return [
    `${say(gherkin.feature(info.label))}\n${preface.map((line) => `  ${line}\n`).join("")}`,
    ...scenarios,
  ].join("\n");
}
