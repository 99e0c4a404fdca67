/** Turns what the learner chose, and what the text itself says, into the settings of a check. */
import { Board } from "../api/board.ts";
import { VivariumError } from "../bindings/errors.ts";
import type { RuleInfo } from "../bindings/types.ts";
import { fail } from "./language.ts";
import type { LayoutName } from "./layouts.ts";
import { ENGINE_BYTES, MOST_WORK } from "./limits.ts";
import { EDGE_KINDS, Examiner, type Settings } from "./readings.ts";
import { parseSymbols } from "./symbols.ts";
import { LAYER_HEADING } from "./text/titles.ts";
import type { KataOptions } from "./verdict.ts";

export const EDGE_CHOICES = ["any", ...EDGE_KINDS] as const;
const CHOICES: Record<"edges" | "lang", readonly string[]> = { edges: EDGE_CHOICES, lang: ["en", "fr"] };

export function checkOptions(options: KataOptions): void {
  if (typeof options !== "object" || options === null)
    fail("BAD_ARGUMENT", "options must be an object.", "options doit être un objet.");
  for (const name of ["rule", "symbols", "edges", "lang"] as const) {
    const value = options[name];
    const choices = name === "edges" || name === "lang" ? CHOICES[name] : null;
    if (value === undefined || (typeof value === "string" && (choices?.includes(value) ?? true))) continue;
    const [en, fr] = choices
      ? [`one of ${choices.join(", ")}`, `l’un de ${choices.join(", ")}`]
      : ["a string", "une chaîne"];
    fail(
      "BAD_ARGUMENT",
      `${name} must be ${en}, not ${String(value)}.`,
      `${name} doit être ${fr}, et non ${String(value)}.`,
    );
  }
}

/** Lends an engine and a budget for the time of one check. */
export async function withExaminer<T>(use: (examiner: Examiner) => T): Promise<T> {
  const board = await Board.open("", { memoryLimit: ENGINE_BYTES });
  try {
    return use(new Examiner(board, MOST_WORK));
  } finally {
    board.dispose();
  }
}

function ruleNamedIn(text: string): string {
  const start = text.slice(0, 20_000);
  for (const [, rule = ""] of start.matchAll(/^[ !]*r(?:ule|[eè]gle) *[:=] *(\S.*?)\s*$/gim)) {
    try {
      Board.describeRule(rule);
      return rule;
    } catch (error) {
      // "Rule: underpopulation" is a caption, but a rule string that is wrong must not be passed over.
      if (!(error instanceof VivariumError) || error.code !== "BAD_RULE" || /\d\/|\/\w?\d/.test(rule))
        throw error;
    }
  }
  return start.split("\n").some((line) => LAYER_HEADING.test(line)) ? "3d" : "life";
}

export function settingsOf(options: KataOptions & { layout?: LayoutName }, text = ""): Settings {
  const name = options.rule?.trim() || ruleNamedIn(text);
  const rule = Board.describeRule(name);
  const others: RuleInfo[] = [];
  if (rule.grid === "hexagonal" && rule.totalistic && !/\d|kata/i.test(name)) {
    others.push(Board.describeRule(rule.text.replace(rule.base, Board.describeRule("Hexagonal Kata").base)));
  }
  const symbols = parseSymbols(options.symbols ?? "", rule);
  return { rules: [rule, ...others], edges: options.edges ?? "any", symbols, layout: options.layout };
}
