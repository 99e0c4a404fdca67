/** The cases as people and programs get them. */
import { Board } from "../api/board.ts";
import { loadEngine } from "../bindings/native.ts";
import { casesOf } from "./cases.ts";
import type { Language } from "./language.ts";
import { textOf } from "./picture.ts";
import { EDGE_KINDS } from "./readings.ts";
import { checkOptions } from "./settings.ts";
import type { Case, KataOptions } from "./verdict.ts";
import { EDGE_NAMES } from "./wording.ts";

export const CASE_FORMATS = ["text", "json", "gherkin"] as const;
export type CaseFormat = (typeof CASE_FORMATS)[number];

export async function listCases(options: KataOptions = {}): Promise<Case[]> {
  checkOptions(options);
  await loadEngine();
  const rule = Board.describeRule(options.rule?.trim() || "life");
  return casesOf(rule, options.edges ?? "any").map(({ name, start, next, nextByEdges: by }) => ({
    name: name[options.lang ?? "en"],
    start: textOf(start, rule),
    next: textOf(next, rule),
    ...(by && {
      nextByEdges: {
        infinite: textOf(by.infinite, rule),
        dead: textOf(by.dead, rule),
        wrapped: textOf(by.wrapped, rule),
      },
    }),
  }));
}

const WORDS = {
  en: {
    start: "Start",
    next: "Next",
    with: "with",
    feature: "Feature: The Game of Life,",
    scenario: "Scenario:",
    given: "Given the grid",
    when: "When one generation passes",
    outcome: "Then the grid is",
  },
  fr: {
    start: "Départ",
    next: "Suite",
    with: "avec",
    feature: "# language: fr\nFonctionnalité: Le jeu de la vie,",
    scenario: "Scénario:",
    given: "Soit la grille",
    when: "Quand une génération passe",
    outcome: "Alors la grille est",
  },
};

/** A case whose edges matter has an outcome for each kind. */
function outcomesOf({ next, nextByEdges }: Case, language: Language): [suffix: string, next: string][] {
  if (!nextByEdges) return [["", next]];
  return EDGE_KINDS.map((kind) => [
    `, ${WORDS[language].with} ${EDGE_NAMES[kind][language]}`,
    nextByEdges[kind],
  ]);
}

export async function writeCases(format: CaseFormat, options: KataOptions): Promise<string> {
  const cases = await listCases(options);
  const language = options.lang ?? "en";
  const words = WORDS[language];
  if (format === "json") return `${JSON.stringify(cases, null, 2)}\n`;
  if (format === "text") {
    const outcomes = (each: Case) =>
      outcomesOf(each, language).map(([suffix, next]) => `\n${words.next}${suffix}\n${next}`);
    return cases
      .map(
        (each, index) =>
          `# ${index + 1}. ${each.name}\n\n${words.start}\n${each.start}${outcomes(each).join("")}`,
      )
      .join("\n");
  }
  const quoted = (grid: string) => `"""\n${grid}"""`.replace(/^(?=.)/gm, "      ");
  // A program has one kind of edge, so the others' scenarios are left out by their tags.
  const scenarios = cases.flatMap((each) =>
    outcomesOf(each, language).map(([suffix, next], kind) =>
      [
        ...(suffix ? [`  @${EDGE_KINDS[kind]}-edges`] : []),
        `  ${words.scenario} ${each.name}${suffix}`,
        `    ${words.given}`,
        quoted(each.start),
        `    ${words.when}`,
        `    ${words.outcome}`,
        `${quoted(next)}\n`,
      ].join("\n"),
    ),
  );
  return [
    `${words.feature} ${Board.describeRule(options.rule?.trim() || "life").label[language]}\n`,
    ...scenarios,
  ].join("\n");
}
