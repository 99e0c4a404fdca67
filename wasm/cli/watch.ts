/**
 * `--watch`: runs a check again whenever a file is saved. It looks at the folder a few times a second, because the
 * system's own notices miss files that are saved by renaming, or that lie in a folder shared with a container.
 */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { VivariumError } from "../bindings/errors.ts";
import { callingText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { say } from "./language.ts";
import { tell } from "./output.ts";

const MILLISECONDS_BETWEEN_LOOKS = 200;
/** A source file that changes during this many runs in a row is taken to be written by them. */
const MOST_RUNS_IN_A_ROW = 5;
/** Hidden files, libraries, caches, and the backups that editors make. */
const IGNORED = /^[.#]|~$|^(node_modules|__pycache__)$/;
const SOURCE =
  /\.(py|[cm]?[jt]sx?|java|kts?|scala|groovy|clj[cs]?|[ch](pp|xx)?|cc|hh|cs|fsx?|vb|go|rs|zig|nim|d|swift|mm?|dart|php|rb|cr|p[lm]|lua|r|jl|l?hs|ml|elm|exs?|erl|gleam|lisp|scm|rkt|pas|ad[bs]|f\d*|cob|bas|st|tcl|awk|sql|(ba|z)?sh|ps1)$/i;

/** Any file or folder may vanish, or be unreadable, while it is being looked at. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function filesUnder(folder: string): string[] {
  return (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (IGNORED.test(entry.name)) return [];
    if (!entry.isDirectory()) return [path];
    const isPythonEnvironment = existsSync(join(path, "pyvenv.cfg"));
    return isPythonEnvironment ? [] : filesUnder(path);
  });
}

type Snapshot = Map<string, string | undefined>;

const snapshotOf = (files: string[], describe: (file: string) => string): Snapshot =>
  new Map(files.map((file) => [file, attempt(() => describe(file))]));

const changed = (before: Snapshot, after: Snapshot) =>
  [...after.keys()].filter((file) => before.get(file) !== after.get(file));

export async function watch(folder: string, run: () => Promise<void>): Promise<never> {
  const generated = new Set<string>();
  const dates = () =>
    snapshotOf(filesUnder(folder), (file) => `${statSync(file).ctimeMs} ${statSync(file).size}`);
  const sources = () =>
    snapshotOf(
      filesUnder(folder).filter((file) => SOURCE.test(file) && !generated.has(file)),
      (file) => readFileSync(file, "latin1"),
    );
  /** Our output may be going to a file in the folder, perhaps through `tee`, and that is no save. */
  async function datesAfter(notice: Message) {
    tell(say(notice));
    await sleep(MILLISECONDS_BETWEEN_LOOKS);
    return dates();
  }

  for (let runsInARow = 1; ; runsInARow++) {
    const before = sources();
    try {
      await run();
    } catch (error) {
      tell(error instanceof VivariumError ? say(error.messages) : String(error));
    }
    let settled = await datesAfter(callingText.watch.waiting);

    // A run may write files itself, so of the changes made during it only new text in a source file counts.
    const edited = changed(before, sources());
    if (edited.length > 0) {
      if (runsInARow < MOST_RUNS_IN_A_ROW) continue;
      for (const file of edited) generated.add(file);
      settled = await datesAfter(callingText.watch.keepsChanging(edited));
    }

    let saved: string[] = [];
    while (saved.length === 0) {
      await sleep(MILLISECONDS_BETWEEN_LOOKS);
      saved = changed(settled, dates());
    }
    for (const file of saved) generated.delete(file);
    // The editor may not have finished writing.
    await sleep(MILLISECONDS_BETWEEN_LOOKS);
    runsInARow = 0;
  }
}
