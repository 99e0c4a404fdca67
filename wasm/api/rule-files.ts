/**
 * Finds the file of a rule that goes by a name. The engine cannot look for files, so it fails with the name as
 * `missingRule`, and the call is made again with the file. A file wins over a built-in rule of the same name.
 */
import { fail, VivariumError } from "../bindings/errors.ts";
import type { RuleFinder, RuleInfo } from "../bindings/types.ts";
import { inputText } from "../messages/index.ts";
import { decodeSource, isSource, textOf } from "./source.ts";

type Found = Awaited<ReturnType<RuleFinder>>;

export const RULE_EXTENSION = /\.(rule|table|tree|colors)$/i;

/** The rule whose file an error asks for. The name is untrusted, so one that could be a path is ignored. */
export function missingRuleOf(error: unknown): string | null {
  const name = error instanceof VivariumError && error.missingRule;
  return name && !/^\.|[/\\:%?#\p{Cc}]/u.test(name) ? name : null;
}

/** The text of a rule's file, which is empty for a built-in rule. */
export const ruleFileOf = ({ source, text }: RuleInfo) => source.slice(text.length + 1);

/** A finder that asks `read` for NAME.rule, or else for NAME.table or NAME.tree together with NAME.colors. */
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

function toRuleFile(found: unknown, name: string): string {
  if (!isSource(found)) fail("BAD_ARGUMENT", inputText.notARuleFile(name));
  const text = textOf(found);
  return text.trim() ? text : fail("BAD_RULE", inputText.emptyRuleFile(name));
}

/**
 * Takes the place of the rule file in a first attempt, and makes even a built-in name such as Frogs fail with a
 * `missingRule`. It is text so that it can travel to a worker in the same argument as a real file.
 */
const ASK_FOR_FILE = "\n@ASK";

/** Separates a rule's source, or a rule file, from the request to ask for a file that may end it. */
export function splitRequest(text: string): [text: string, asksForFile: boolean] {
  return text.endsWith(ASK_FOR_FILE) ? [text.slice(0, -ASK_FOR_FILE.length), true] : [text, false];
}

/**
 * The text of a finder's answer, if it is clearly the rule file of that name. Nothing less may replace a built-in
 * rule, since a finder may give an error page, or the same table whatever it is asked.
 */
function fileCalled(name: string, found: unknown): string | undefined {
  const text = isSource(found) ? textOf(found) : "";
  const start = /^\s*(?:@RULE\b(.*)|@TABLE|@TREE|n_states|neighborhood|symmetries|num_states)/m.exec(text);
  return start && (start[1]?.trim() || name).toLowerCase() === name.toLowerCase() ? text : undefined;
}

/**
 * The procedure of `withRuleFile`. It yields the result of each call and is resumed with its value, so that one
 * caller can await the results and another take them as they are.
 */
function* attemptWithFile(
  attempt: (ruleFile?: string) => unknown,
  find?: (name: string) => unknown,
): Generator {
  let name: string | null;
  try {
    return yield attempt(ASK_FOR_FILE);
  } catch (error) {
    name = missingRuleOf(error);
    if (name === null) throw error;
  }
  let found: unknown;
  let failure: { cause: unknown } | undefined;
  try {
    found = yield find?.(name);
  } catch (cause) {
    failure = { cause };
  }
  const file = fileCalled(name, found);
  try {
    return yield attempt(file);
  } catch (error) {
    if (file !== undefined || missingRuleOf(error) !== name) throw error;
    // No rule of that name is built in, so the finder's failure or its doubtful answer does count.
    if (failure) throw failure.cause;
    if (found == null) throw error;
    return yield attempt(toRuleFile(found, name));
  }
}

/**
 * Makes an attempt with the file that `find` has for the rule's name, or else with none. `attempt` hands its
 * argument to `Board.load` or `ruleSource`, and may be called up to three times.
 */
export async function withRuleFile<T>(
  attempt: (ruleFile?: string) => T | Promise<T>,
  find: RuleFinder | undefined,
): Promise<T> {
  const steps = attemptWithFile(attempt, find);
  let step = steps.next();
  while (!step.done) {
    step = await Promise.resolve(step.value).then(
      (value) => steps.next(value),
      (error) => steps.throw(error),
    );
  }
  return step.value;
}

/** Like `withRuleFile`, for an attempt and a finder that give no promises. */
export function withRuleFileSync(
  attempt: (ruleFile?: string) => void,
  find: (name: string) => unknown,
): void {
  const steps = attemptWithFile(attempt, find);
  for (let step = steps.next(); !step.done; ) step = steps.next(step.value);
}

export const renamed = (ruleFile: string, name: string) =>
  ruleFile.replace(/^[ \t\ufeff]*@RULE\b.*/m, () => `@RULE ${name}`);

/** A rule's source: its string, followed by its file. The file is renamed, as it may be under another name. */
export function ruleSource(rule: string, ruleFile?: string): string {
  if (ruleFile === undefined || ruleFile === ASK_FOR_FILE) return rule + (ruleFile ?? "");
  return `${rule.trim()}\n${renamed(ruleFile, rule.split(":")[0] as string)}`;
}
