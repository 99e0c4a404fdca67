import { Board } from "../board.ts";
import type { Language } from "../types.ts";
import type { RunOptions } from "./options.ts";
import { Progress, print } from "./output.ts";

const SLICE_MILLISECONDS = 200;

export async function run(source: Uint8Array, options: RunOptions, language: Language): Promise<void> {
  const { rule, generations, format, printsAll } = options;
  const board = await Board.open(source, { rule });
  for (const notice of board.notices) process.stderr.write(`vivarium: ${notice[language]}\n`);

  const progress = new Progress(generations, language);
  const show = (separator: string) => {
    if (process.stdout.isTTY) progress.clear();
    if (format === "json") return print(`${summaryOf(board)}\n`);
    board.growFrame();
    return print(separator + board.save(format, language));
  };
  try {
    if (printsAll) await show("");
    for (let done = 0n; done < generations; progress.update(done)) {
      done += printsAll ? board.advance(1) : board.advance(generations - done, SLICE_MILLISECONDS);
      if (printsAll) await show("\n");
    }
  } finally {
    progress.clear();
  }
  if (!printsAll) await show("");
}

/** JSON numbers may have any number of digits, but `JSON.stringify` refuses a bigint. */
function summaryOf({ rule, generation, population, bounds }: Board): string {
  const summary = { rule: rule.text, generation, population, bounds };
  const marked = JSON.stringify(summary, (_, value) => (typeof value === "bigint" ? `#${value}` : value));
  return marked.replace(/"#(-?\d+)"/g, "$1");
}
