import { parseArgs } from "node:util";
import { parseCount } from "../count.ts";
import type { VivariumError } from "../errors.ts";
import type { Format, Language, Message } from "../types.ts";

export interface ServeOptions {
  port: number | undefined;
  opensBrowser: boolean;
}

export interface RunOptions {
  rule: string | undefined;
  generations: bigint;
  format: Format | "json";
  printsAll: boolean;
}

export type Command =
  | { name: "help" | "version" }
  | ({ name: "serve" } & ServeOptions)
  | ({ name: "run"; file: string | undefined } & RunOptions)
  | { name: "check"; file: string | undefined; rule: string | undefined };

export class UsageError extends Error {
  readonly messages: Message;

  constructor(en: string, fr: string) {
    super(en);
    this.messages = { en: `${en} See vivarium --help.`, fr: `${fr} Voir vivarium --help.` };
  }
}

const OPTIONS = {
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
  lang: { type: "string" },
  port: { type: "string" },
  "no-open": { type: "boolean" },
  generations: { type: "string", short: "g" },
  rule: { type: "string" },
  to: { type: "string" },
  all: { type: "boolean" },
} as const;
type Option = keyof typeof OPTIONS;

const OPTIONS_OF = {
  serve: ["lang", "port", "no-open"],
  run: ["lang", "generations", "rule", "to", "all"],
  check: ["lang", "rule"],
} satisfies Record<string, Option[]>;

const FORMATS = ["text", "rle", "macrocell", "cells", "life106", "json"] as const;

/** Not strict, because Node words its complaints in English only. */
const split = (args: string[]) => parseArgs({ args, options: OPTIONS, strict: false, tokens: true });

export function languageOf(args: string[]): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const chosen = split(args).values.lang || LC_ALL || LC_MESSAGES || LANG;
  return /^fr/i.test(String(chosen || Intl.DateTimeFormat().resolvedOptions().locale)) ? "fr" : "en";
}

export function parseCommand(args: string[]): Command {
  const { values, positionals, tokens } = split(args);
  const [word, file, extra] = positionals;
  if (values.help || word === "help") return { name: "help" };
  if (values.version) return { name: "version" };
  if (word !== undefined && word !== "run" && word !== "check") {
    throw new UsageError(`There is no command “${word}”.`, `La commande « ${word} » n’existe pas.`);
  }
  const name = word ?? "serve";
  for (const token of tokens) {
    if (token.kind === "option") checkOption(token, OPTIONS_OF[name]);
  }
  if (extra !== undefined) throw new UsageError("Give one file only.", "Donnez un seul fichier.");

  const text = (option: Option) => values[option] as string | undefined;
  oneOf("--lang", text("lang") ?? "en", ["en", "fr"]);
  if (name === "serve") return { name, port: toPort(text("port")), opensBrowser: !values["no-open"] };
  if (name === "check") return { name, file, rule: text("rule") };
  return {
    name,
    file,
    rule: text("rule"),
    generations: toGenerations(text("generations") ?? "1"),
    format: oneOf("--to", text("to") ?? "text", FORMATS),
    printsAll: Boolean(values.all),
  };
}

function checkOption(token: { name: string; rawName: string; value?: string }, allowed: Option[]): void {
  const { rawName, value } = token;
  const option = allowed.find((name) => name === token.name);
  if (!option)
    throw new UsageError(`There is no option ${rawName} here.`, `Il n’y a pas d’option ${rawName} ici.`);
  if (OPTIONS[option].type === "string" && (!value || value.startsWith("--"))) {
    throw new UsageError(`${rawName} needs a value.`, `${rawName} demande une valeur.`);
  }
  if (OPTIONS[option].type === "boolean" && value !== undefined) {
    throw new UsageError(`${rawName} takes no value.`, `${rawName} ne prend pas de valeur.`);
  }
}

function oneOf<Choice extends string>(option: string, value: string, choices: readonly Choice[]): Choice {
  const choice = choices.find((each) => each === value.toLowerCase());
  if (choice) return choice;
  throw new UsageError(
    `${option} takes one of ${choices.join(", ")}, not “${value}”.`,
    `${option} attend une valeur parmi ${choices.join(", ")}, et non « ${value} ».`,
  );
}

function toPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(
    `--port takes a number from 0 to 65535, not “${text}”.`,
    `--port attend un nombre de 0 à 65535, et non « ${text} ».`,
  );
}

function toGenerations(text: string): bigint {
  try {
    return parseCount(text);
  } catch (error) {
    const { en, fr } = (error as VivariumError).messages;
    throw new UsageError(`--generations: ${en}`, `--generations : ${fr}`);
  }
}
