/** Finding the file of a rule that is not built in. */
import { fail, VivariumError } from "../bindings/errors.ts";
import type { RuleFinder, RuleInfo } from "../bindings/types.ts";
import { inputText } from "../messages/index.ts";
import { decodeSource, isSource, textOf } from "./source.ts";

type Found = Awaited<ReturnType<RuleFinder>>;

export const RULE_EXTENSION = /\.(rule|table|tree|colors)$/i;

/** The rule whose file would mend an error. Names come from files, so one that could be a path is never looked for. */
export function missingRuleOf(error: unknown): string | null {
  const name = error instanceof VivariumError && error.missingRule;
  return name && !/^\.|[/\\:%?#\p{Cc}]/u.test(name) ? name : null;
}

/** Empty for a rule that is built in. */
export const ruleFileOf = ({ source, text }: RuleInfo) => source.slice(text.length + 1);

/** Finds rules in a folder, from a function that reads a file in it: NAME.rule, or else the older pair of files. */
export function rulesIn(read: (fileName: string) => Found | Promise<Found>) {
  const text = async (fileName: string) => {
    const file = await read(fileName);
    return file == null ? undefined : textOf(await decodeSource(file));
  };
  return async (name: string): Promise<string | undefined> => {
    const whole = await text(`${name}.rule`);
    if (whole !== undefined) return whole;
    const bare = (await text(`${name}.table`)) ?? (await text(`${name}.tree`));
    const colours = bare && (await text(`${name}.colors`));
    return colours ? `${bare}\n@COLORS\n${colours}` : bare;
  };
}

/** The text of what a finder gave for a name. */
export function toRuleFile(found: unknown, name: string): string {
  if (!isSource(found)) fail("BAD_ARGUMENT", inputText.notARuleFile(name));
  const text = textOf(found);
  return text.trim() ? text : fail("BAD_RULE", inputText.emptyRuleFile(name));
}

/**
 * Stands for the rule file in a first attempt. With it, a built-in name such as Frogs fails with a `missingRule`,
 * as an unknown one does, so that a file of that name can take its place.
 */
export const ASK_FOR_FILE = "\n@ASK";

/**
 * The text of what a finder gave, if it is clearly the rule file of that name. Nothing less replaces a built-in
 * rule: a finder may give an error page, or the one table that it has whatever it is asked.
 */
export function fileCalled(name: string, found: unknown): string | undefined {
  const text = isSource(found) ? textOf(found) : "";
  const start = /^\s*(?:@RULE\b(.*)|@TABLE|@TREE|n_states|neighborhood|symmetries|num_states)/m.exec(text);
  return start && (start[1]?.trim() || name).toLowerCase() === name.toLowerCase() ? text : undefined;
}

/**
 * Makes an attempt with the file that `find` has for the rule's name, or else with none. `attempt` hands its
 * argument to `Board.load` or `ruleSource`, and may be called up to three times.
 */
export async function withRuleFile<T>(
  attempt: (ruleFile?: string) => T | Promise<T>,
  find: RuleFinder | undefined,
): Promise<T> {
  let name: string | null;
  try {
    return await attempt(ASK_FOR_FILE);
  } catch (error) {
    name = missingRuleOf(error);
    if (name === null) throw error;
  }
  const finding = Promise.resolve(name).then(find ?? (() => undefined));
  const file = fileCalled(name, await finding.catch(() => undefined));
  try {
    return await attempt(file);
  } catch (error) {
    // No rule of that name is built in, so the finder's failure or its doubtful answer does count.
    const found = file === undefined && missingRuleOf(error) === name ? await finding : undefined;
    if (found == null) throw error;
    return attempt(toRuleFile(found, name));
  }
}

export const renamed = (ruleFile: string, name: string) =>
  ruleFile.replace(/^[ \t\ufeff]*@RULE\b.*/m, () => `@RULE ${name}`);

/** The source of a rule, from its string and its file. The file may be under another name, or have none. */
export function ruleSource(rule: string, ruleFile?: string): string {
  if (ruleFile === undefined || ruleFile === ASK_FOR_FILE) return rule + (ruleFile ?? "");
  return `${rule.trim()}\n${renamed(ruleFile, rule.split(":")[0] as string)}`;
}
