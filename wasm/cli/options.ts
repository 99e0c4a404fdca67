/** Turns the command line into one command with all its settings, or throws a `UsageError`. */
import { toThreads } from "../api/arguments.ts";
import { Board } from "../api/board.ts";
import { parseCount } from "../api/count.ts";
import { toLimit } from "../api/fate.ts";
import type { VivariumError } from "../bindings/errors.ts";
import { loadEngine } from "../bindings/native.ts";
import { readCensusOptions } from "../census/options.ts";
import { CASE_FORMATS, type CaseFormat } from "../kata/case-text.ts";
import { EDGE_CHOICES } from "../kata/settings.ts";
import { FRAMEWORKS, type Framework } from "../kata/test-files/frameworks.ts";
import type { KataOptions } from "../kata/verdict.ts";
import { commandText } from "../messages/index.ts";
import { checkedValues, choiceOf, commandLine, type Option, UsageError, type Values } from "./arguments.ts";
import type { CensusCommand } from "./census.ts";
import { CHECK_FORMATS, type CheckCommand } from "./check.ts";
import type { IdentifyCommand } from "./identify.ts";
import { LANGUAGES } from "./language.ts";
import type { RunCommand } from "./run.ts";
import type { ServeCommand } from "./serve.ts";

export type Command =
  | { name: "help" | "version" }
  | ({ name: "serve" } & ServeCommand)
  | ({ name: "run" } & RunCommand)
  | ({ name: "identify" } & IdentifyCommand)
  | ({ name: "census" } & CensusCommand)
  | ({ name: "check" } & CheckCommand)
  | ({ name: "cases"; format: CaseFormat | Framework } & KataOptions);

const OPTIONS_OF = {
  serve: ["port", "no-open"],
  run: ["generations", "rule", "rules", "to", "all", "threads"],
  check: ["rule", "edges", "symbols", "to", "show", "exec", "call", "watch", "timeout"],
  cases: ["rule", "edges", "to"],
  identify: ["rule", "rules", "limit", "to"],
  census: ["rule", "seed", "symmetry", "soups", "from", "jobs", "merge", "to"],
} satisfies Record<string, Option[]>;

const TEXT_OR_JSON = ["text", "json"] as const;
const SECONDS_IN_A_DAY = 86_400;
const { usage } = commandText;

/** The formats that `vivarium run --to` takes, with the default first. */
export async function outputFormats(): Promise<RunCommand["format"][]> {
  await loadEngine();
  return [...new Set(["text" as const, ...Board.formats().map(({ name }) => name)]), "svg", "json"];
}

export async function parseCommand(): Promise<Command> {
  const [word, ...files] = commandLine.positionals;
  if (commandLine.values.help || word === "help") return { name: "help" };
  if (commandLine.values.version) return { name: "version" };
  if (word !== undefined && (word === "serve" || !Object.hasOwn(OPTIONS_OF, word))) {
    throw new UsageError(usage.unknownCommand(word));
  }
  const name = (word ?? "serve") as keyof typeof OPTIONS_OF;
  const values = checkedValues(["lang", ...OPTIONS_OF[name]]);
  if (files.length > 1 && name !== "census") throw new UsageError(usage.oneFileOnly);
  choiceOf("--lang", values.lang, LANGUAGES);

  const input = { file: files[0], rule: values.rule, ruleFolder: values.rules };
  switch (name) {
    case "serve":
      return { name, port: toPort(values.port), opensBrowser: !values["no-open"] };
    case "run":
      // Several pictures, one after another, would not be an SVG file.
      if (values.all && values.to === "svg") throw new UsageError(usage.conflict("--all", "--to svg"));
      return {
        name,
        ...input,
        generations: countOf("--generations", values.generations) ?? 1n,
        format: choiceOf("--to", values.to, await outputFormats()),
        threads: Number(countOf("--threads", values.threads, toThreads) ?? Number.POSITIVE_INFINITY),
        printsAll: Boolean(values.all),
        isForReading: Boolean(values.all) || values.to === undefined,
      };
    case "identify": {
      const limit = toLimit({ limit: countOf("--limit", values.limit, (limit) => toLimit({ limit })) });
      return { name, ...input, limit, format: choiceOf("--to", values.to, TEXT_OR_JSON) };
    }
    case "census":
      return { name, ...(await censusCommand(values, files)) };
    case "check":
      return { name, ...checkCommand(values, input.file) };
    case "cases":
      if (input.file !== undefined) throw new UsageError(usage.unexpected(input.file));
      return {
        name,
        ...kataOptions(values),
        format: choiceOf("--to", values.to, [...CASE_FORMATS, ...(Object.keys(FRAMEWORKS) as Framework[])]),
      };
  }
}

const kataOptions = ({ rule, edges }: Values) => ({ rule, edges: choiceOf("--edges", edges, EDGE_CHOICES) });

function checkCommand(values: Values, file: string | undefined): CheckCommand {
  const { exec: program, call: target, timeout, symbols, show = false, watch = false } = values;
  if (program && file !== undefined) throw new UsageError(usage.unquotedProgram(file));
  if (target && file !== undefined) throw new UsageError(usage.unexpected(file));
  const conflict = (
    target ? (["exec", "show", "symbols"] as const) : program ? (["show"] as const) : []
  ).find((name) => values[name]);
  if (conflict) throw new UsageError(usage.conflict(`--${conflict}`, target ? "--call" : "--exec"));
  if (!program && !target && (timeout || watch))
    throw new UsageError(usage.needsProgram(watch ? "--watch" : "--timeout"));
  const seconds = Number(timeout ?? 10);
  if (!(seconds > 0 && seconds <= SECONDS_IN_A_DAY))
    throw new UsageError(usage.wrongTimeout(String(timeout)));
  const format = choiceOf("--to", values.to, CHECK_FORMATS);
  return {
    ...kataOptions(values),
    file,
    program,
    target,
    watches: watch,
    seconds,
    symbols,
    showsGrids: show,
    format,
  };
}

async function censusCommand(values: Values, files: string[]): Promise<CensusCommand> {
  const format = choiceOf("--to", values.to, TEXT_OR_JSON);
  if (values.merge) {
    const option = (["rule", "seed", "symmetry", "soups", "from", "jobs"] as const).find(
      (name) => values[name],
    );
    if (option) throw new UsageError(usage.conflict(`--${option}`, "--merge"));
    return { format, work: files.length ? files : ["-"] };
  }
  if (files.length) throw new UsageError(usage.filesNeedMerge);
  const [soups, from, jobs] = (["soups", "from", "jobs"] as const).map((option) =>
    countOf(`--${option}`, values[option], (count) => readCensusOptions({ [option]: count })),
  );
  await loadEngine();
  const symmetry = choiceOf("--symmetry", values.symmetry, Board.describeRule("B3/S23").symmetries);
  return { format, work: { rule: values.rule, seed: values.seed, symmetry, soups, from, jobs } };
}

function toPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(usage.wrongPort(text));
}

/** The whole number that an option was given, if any. What the API's own `check` refuses becomes a usage error. */
function countOf(option: string, text: string | undefined, check?: (count: bigint) => unknown) {
  if (text === undefined) return undefined;
  try {
    const count = parseCount(text);
    check?.(count);
    return count;
  } catch (error) {
    throw new UsageError(usage.wrongValue(option, (error as VivariumError).messages));
  }
}
