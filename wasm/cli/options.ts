import { parseArgs } from "node:util";
import { Board } from "../api/board.ts";
import { parseCount } from "../api/count.ts";
import { DEFAULT_LIMIT, toLimit } from "../api/fate.ts";
import type { VivariumError } from "../bindings/errors.ts";
import { loadEngine } from "../bindings/native.ts";
import type { Format } from "../bindings/types.ts";
import { DEFAULT_SOUPS, readCensusOptions } from "../census/options.ts";
import { CASE_FORMATS, type CaseFormat } from "../kata/case-text.ts";
import { EDGE_CHOICES } from "../kata/settings.ts";
import type { KataOptions } from "../kata/verdict.ts";
import type { Language, Message } from "../messages/message.ts";
import type { CensusCommand } from "./census.ts";
import { CHECK_FORMATS, type CheckCommand } from "./check.ts";
import type { IdentifyCommand } from "./identify.ts";

export interface ServeOptions {
  port: number | undefined;
  opensBrowser: boolean;
}

export interface RunOptions {
  rule: string | undefined;
  ruleFolder: string | undefined;
  generations: bigint;
  format: Format | "json";
  printsAll: boolean;
  /** Whether a text grid is for people to read, and was not asked for as a file. */
  isForReading: boolean;
}

export type Command =
  | { name: "help" | "version" }
  | ({ name: "serve" } & ServeOptions)
  | ({ name: "run"; file: string | undefined } & RunOptions)
  | ({ name: "identify" } & IdentifyCommand)
  | ({ name: "census" } & CensusCommand)
  | ({ name: "check" } & CheckCommand)
  | ({ name: "cases"; format: CaseFormat } & KataOptions);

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
  rules: { type: "string" },
  to: { type: "string" },
  all: { type: "boolean" },
  edges: { type: "string" },
  symbols: { type: "string" },
  show: { type: "boolean" },
  exec: { type: "string" },
  timeout: { type: "string" },
  limit: { type: "string" },
  seed: { type: "string" },
  soups: { type: "string" },
  from: { type: "string" },
  jobs: { type: "string" },
  merge: { type: "boolean" },
} as const;
type Option = keyof typeof OPTIONS;

const OPTIONS_OF = {
  serve: ["lang", "port", "no-open"],
  run: ["lang", "generations", "rule", "rules", "to", "all"],
  check: ["lang", "rule", "edges", "symbols", "to", "show", "exec", "timeout"],
  cases: ["lang", "rule", "edges", "to"],
  identify: ["lang", "rule", "rules", "limit", "to"],
  census: ["lang", "rule", "seed", "soups", "from", "jobs", "merge", "to"],
} satisfies Record<string, Option[]>;

/** What `--to` takes, the default first. */
export async function outputFormats(): Promise<RunOptions["format"][]> {
  await loadEngine();
  return [...new Set(["text" as const, ...Board.formats().map(({ name }) => name)]), "json"];
}

/** Not strict, because Node words its complaints in English only. */
const split = (args: string[]) => parseArgs({ args, options: OPTIONS, strict: false, tokens: true });

export function languageOf(args: string[]): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const chosen = split(args).values.lang || LC_ALL || LC_MESSAGES || LANG;
  return /^fr/i.test(String(chosen || Intl.DateTimeFormat().resolvedOptions().locale)) ? "fr" : "en";
}

export async function parseCommand(args: string[]): Promise<Command> {
  const { values, positionals, tokens } = split(args);
  const [word, file, extra] = positionals;
  if (values.help || word === "help") return { name: "help" };
  if (values.version) return { name: "version" };
  if (word !== undefined && (word === "serve" || !Object.hasOwn(OPTIONS_OF, word))) {
    throw new UsageError(`There is no command “${word}”.`, `La commande « ${word} » n’existe pas.`);
  }
  const name = (word ?? "serve") as keyof typeof OPTIONS_OF;
  for (const token of tokens) {
    if (token.kind === "option") checkOption(token, OPTIONS_OF[name]);
  }
  if (extra !== undefined && name !== "census")
    throw new UsageError("Give one file only.", "Donnez un seul fichier.");

  const text = (option: Option) => values[option] as string | undefined;
  oneOf("--lang", text("lang") ?? "en", ["en", "fr"]);
  if (name === "serve") return { name, port: toPort(text("port")), opensBrowser: !values["no-open"] };
  if (name === "census") return censusCommand(positionals.slice(1), text, Boolean(values.merge));
  if (name === "identify") {
    const limit = asUsage("--limit", () =>
      toLimit({ limit: parseCount(text("limit") ?? `${DEFAULT_LIMIT}`) }),
    );
    return {
      name,
      file,
      rule: text("rule"),
      ruleFolder: text("rules"),
      limit,
      format: oneOf("--to", text("to") ?? "text", ["text", "json"]),
    };
  }
  if (name === "check" || name === "cases") return kataCommand(name, file, text, Boolean(values.show));
  return {
    name,
    file,
    rule: text("rule"),
    ruleFolder: text("rules"),
    generations: asUsage("--generations", () => parseCount(text("generations") ?? "1")),
    format: oneOf("--to", text("to") ?? "text", await outputFormats()),
    printsAll: Boolean(values.all),
    isForReading: Boolean(values.all) || text("to") === undefined,
  };
}

function kataCommand(
  name: "check" | "cases",
  file: string | undefined,
  text: (option: Option) => string | undefined,
  showsGrids: boolean,
): Command {
  const shared = { rule: text("rule"), edges: oneOf("--edges", text("edges") ?? "any", EDGE_CHOICES) };
  const [program, format] = [text("exec"), text("to") ?? "text"];
  if (file !== undefined && (name === "cases" || program !== undefined)) {
    const [en, fr] = program
      ? [" Put the whole command in quotes.", " Mettez toute la commande entre guillemets."]
      : ["", ""];
    throw new UsageError(`“${file}” is not expected here.${en}`, `« ${file} » n’est pas attendu ici.${fr}`);
  }
  if (name === "cases") return { name, ...shared, format: oneOf("--to", format, CASE_FORMATS) };
  if (program === undefined && text("timeout"))
    throw new UsageError("--timeout goes with --exec.", "--timeout accompagne --exec.");
  if (program !== undefined && showsGrids)
    throw new UsageError("--show does not go with --exec.", "--show ne va pas avec --exec.");
  const seconds = Number(text("timeout") ?? 10);
  if (!(seconds > 0 && seconds <= 86_400)) {
    throw new UsageError(
      `--timeout takes a number of seconds above 0, up to a day, not “${text("timeout")}”.`,
      `--timeout attend un nombre de secondes supérieur à 0, jusqu’à un jour, et non « ${text("timeout")} ».`,
    );
  }
  return {
    name,
    ...shared,
    file,
    program,
    seconds,
    showsGrids,
    symbols: text("symbols"),
    format: oneOf("--to", format, CHECK_FORMATS),
  };
}

function censusCommand(
  files: string[],
  text: (option: Option) => string | undefined,
  merges: boolean,
): Command {
  const format = oneOf("--to", text("to") ?? "text", ["text", "json"]);
  if (merges) {
    const option = (["rule", "seed", "soups", "from", "jobs"] as const).find(text);
    if (option)
      throw new UsageError(`--${option} does not go with --merge.`, `--${option} ne va pas avec --merge.`);
    return { name: "census", format, work: files.length ? files : ["-"] };
  }
  if (files.length) throw new UsageError("Files go with --merge.", "Les fichiers accompagnent --merge.");
  const count = (option: "soups" | "from" | "jobs") =>
    asUsage(`--${option}`, () => {
      const given = text(option);
      const number = given === undefined ? undefined : parseCount(given);
      readCensusOptions({ [option]: number });
      return number;
    });
  const soups = count("soups") ?? BigInt(DEFAULT_SOUPS);
  return {
    name: "census",
    format,
    work: { rule: text("rule"), seed: text("seed"), soups, from: count("from"), jobs: count("jobs") },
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

/** What `read` refuses is a fault in the use of an option. */
function asUsage<T>(option: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { en, fr } = (error as VivariumError).messages;
    throw new UsageError(`${option}: ${en}`, `${option} : ${fr}`);
  }
}
