import { constants } from "node:os";
import { isatty } from "node:tty";
import { Board } from "../api/board.ts";
import { fail } from "../bindings/errors.ts";
import { loadEngine } from "../bindings/native.ts";
import { type CensusOptions, readCensusOptions } from "../census/options.ts";
import { type Census, isCensus, merge } from "../census/tally.ts";
import type { Language } from "../messages/message.ts";
import { censusSentence, unsettledHeading } from "../objects/wording.ts";
import { readInput } from "./input.ts";
import { objectTable } from "./object-table.ts";
import { jsonOf, Progress, print, printable, tell } from "./output.ts";
import { SavedSearch } from "./saved-search.ts";

export interface CensusCommand {
  /** A search to make, or the files of those to merge. */
  work: (CensusOptions & { soups: bigint }) | string[];
  format: "text" | "json";
}

const STOPS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const MILLISECONDS_BETWEEN_SAVES = 2000;
const MOST_UNSETTLED_SHOWN = 20;

/**
 * Goes on from any saved counts, and saves its own as it goes. Stopped by a signal, it shows the counts so far,
 * and has the exit status that the signal would have given.
 */
async function searchSoups(
  options: CensusOptions,
  language: Language,
  show: (census: Census) => Promise<void>,
): Promise<void> {
  const t = (en: string, fr: string) => (language === "fr" ? fr : en);
  const { rule, seed, from, to } = readCensusOptions(options);
  const saved = new SavedSearch({ rule: Board.describeRule(rule).source, seed, from, to }, language);
  const earlier = saved.read();
  const next = from + (earlier?.soups ?? 0);
  if (earlier) tell(t(`Going on from soup ${next}.`, `Reprise à la soupe ${next}.`));
  const withEarlier = (later: Census) => (earlier ? merge([earlier, later]) : later);

  const stop = new AbortController();
  const hasTerminal = [0, 1, 2].some(isatty);
  for (const signal of STOPS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stop.abort();
      // Node aborts if it exits normally without the terminal that it started on.
      if (signal === "SIGHUP" && hasTerminal) process.once("exit", () => process.kill(process.pid, signal));
    });
  }
  const progress = new Progress(BigInt(to - from), language, { en: "soups", fr: "soupes" });
  let nextSave = performance.now() + MILLISECONDS_BETWEEN_SAVES;
  function onProgress(counts: Census): void {
    progress.update(BigInt(next - from + counts.soups));
    if (performance.now() < nextSave) return;
    saved.write(withEarlier(counts));
    nextSave = performance.now() + MILLISECONDS_BETWEEN_SAVES;
  }

  // It carries the workers' script, which no other command should wait for.
  const { census } = await import("../census/index.ts");
  const search = census({ ...options, from: next, soups: to - next, signal: stop.signal, onProgress });
  const result = withEarlier(await search.finally(() => progress.clear()));
  const isFinished = result.soups === to - from;
  // Saved before it is shown, since the terminal or the reader of the output may be gone.
  if (saved.exists || (!isFinished && result.soups > 0)) saved.write(result);
  for (const signal of STOPS) process.removeAllListeners(signal);
  if (saved.exists && !isFinished) {
    tell(
      t(
        `Stopped. The same command goes on from the counts in “${saved.path}”.`,
        `Interrompu. La même commande reprend à partir des comptes gardés dans « ${saved.path} ».`,
      ),
    );
  }
  await show(result);
  if (isFinished) saved.remove();
}

/** A file holds one census, or one on each line, as the joined output of several jobs does. */
async function readCensuses(file: string, language: Language): Promise<Census[]> {
  const text = new TextDecoder().decode(await readInput(file, language)).trim();
  for (const parts of [[text], text.split(/\s*\n\s*/)]) {
    try {
      const values = parts.map((part) => JSON.parse(part));
      if (values.every(isCensus)) return values;
    } catch {
      // Not JSON when split in this way.
    }
  }
  return fail(
    "BAD_ARGUMENT",
    `“${file}” is not what vivarium census --to json writes.`,
    `« ${file} » n’est pas ce qu’écrit vivarium census --to json.`,
  );
}

async function mergeFiles(files: string[], language: Language): Promise<Census> {
  const censuses: Census[][] = [];
  for (const file of files) censuses.push(await readCensuses(file, language));
  return merge(censuses.flat());
}

async function inWords(census: Census, language: Language): Promise<string> {
  const { rule, seed, soups, ranges, objects, samples, unsettled } = census;
  const t = (en: string, fr: string) => (language === "fr" ? fr : en);
  const total = Object.values(objects).reduce((sum, count) => sum + count, 0);
  const numbers = ranges.map(([from, to]) => `${from} ${t("to", "à")} ${to - 1}`).join(", ");
  // A merged file may name a rule whose own file is not here.
  const described = (await loadEngine()).describeRule(rule, false, false);
  const grid = "grid" in described ? described.grid : "hexagonal";
  const some =
    unsettled.slice(0, MOST_UNSETTLED_SHOWN).join(", ") +
    (unsettled.length > MOST_UNSETTLED_SHOWN ? "…" : "");
  return [
    `${censusSentence(soups, total)[language]}${numbers && ` (${numbers})`}, `,
    `${printable(t(`rule ${rule}, seed “${seed}”`, `règle ${rule}, graine « ${seed} »`)).replaceAll("\n", "\ufffd")}\n`,
    objectTable(
      objects,
      { grid },
      language,
      (apgcode) => `${t("soup", "soupe")} ${samples[apgcode]?.[0] ?? "?"}`,
    ),
    some && `${unsettledHeading(unsettled.length)[language]}${t(":", " :")} ${some}\n`,
  ].join("");
}

export async function census({ work, format }: CensusCommand, language: Language): Promise<void> {
  const show = async (result: Census) =>
    print(format === "json" ? `${jsonOf(result)}\n` : await inWords(result, language));
  await loadEngine();
  return Array.isArray(work) ? show(await mergeFiles(work, language)) : searchSoups(work, language, show);
}
