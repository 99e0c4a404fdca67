/** Splits the command line into options and words, and checks the form of each option. */
import { parseArgs } from "node:util";
import { commandText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  lang: { type: "string" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
  generations: { type: "string", short: "g" },
  rule: { type: "string" },
  rules: { type: "string" },
  to: { type: "string" },
  all: { type: "boolean" },
  threads: { type: "string" },
  edges: { type: "string" },
  symbols: { type: "string" },
  show: { type: "boolean" },
  exec: { type: "string" },
  call: { type: "string" },
  watch: { type: "boolean" },
  timeout: { type: "string" },
  limit: { type: "string" },
  seed: { type: "string" },
  symmetry: { type: "string" },
  soups: { type: "string" },
  from: { type: "string" },
  jobs: { type: "string" },
  merge: { type: "boolean" },
} as const;
export type Option = keyof typeof OPTIONS;
export type Values = {
  [Name in Option]?: (typeof OPTIONS)[Name]["type"] extends "string" ? string : boolean;
};

export class UsageError extends Error {
  readonly messages: Message;

  constructor(problem: Message) {
    super(problem.en);
    this.messages = commandText.usage.seeHelp(problem);
  }
}

// Node's strict mode complains in English only, so `checkedValues` makes the same checks.
export const commandLine = parseArgs({ options: OPTIONS, strict: false, tokens: true });

/** The options' values, once each option is known to be allowed and to have a value if it needs one. */
export function checkedValues(allowed: Option[]): Values {
  for (const token of commandLine.tokens) {
    if (token.kind !== "option") continue;
    const { rawName, value } = token;
    const option = allowed.find((name) => name === token.name);
    if (!option) throw new UsageError(commandText.usage.unknownOption(rawName));
    const { type } = OPTIONS[option];
    if (type === "string" && (!value || value.startsWith("--")))
      throw new UsageError(commandText.usage.needsValue(rawName));
    if (type === "boolean" && value !== undefined)
      throw new UsageError(commandText.usage.takesNoValue(rawName));
  }
  return commandLine.values as Values;
}

/** The choice that an option names, in any letter case. The first choice is the default. */
export function choiceOf<Choice extends string>(
  option: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => value === undefined || each.toLowerCase() === value.toLowerCase());
  if (choice) return choice;
  throw new UsageError(commandText.usage.wrongChoice(option, choices as readonly string[], String(value)));
}
