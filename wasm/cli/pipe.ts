/** Checks what is piped to the command. A program that never ends is judged on its first generations. */
import { fstatSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type CheckOptions, type CheckReport, checkKata } from "../kata/check.ts";
import { MOST_BYTES } from "../kata/limits.ts";
import { sentences } from "../kata/report.ts";
import { commandText } from "../messages/index.ts";
import { readInput } from "./input.ts";
import { say } from "./language.ts";
import { tell } from "./output.ts";

/** How long a program has to finish, once it has begun to print. */
const MILLISECONDS_TO_FINISH = 1000;
/** How long it may print nothing before the learner is told that its output may be held back. */
const MILLISECONDS_TO_BEGIN = 4000;
/** How much of an endless output is judged, unless it takes more to hold two grids. */
const FIRST_BYTES = 2 ** 17;

export async function checkPipe(options: CheckOptions): Promise<CheckReport> {
  const { stdin } = process;
  const stats = fstatSync(0);
  if (stats.isFile() || stats.isDirectory()) return checkKata(await readInput("-"), options);
  const chunks: Buffer[] = [];
  let size = 0;
  const ended = new Promise((resolve) => {
    stdin.on("end", resolve).on("error", resolve);
    stdin.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MOST_BYTES) resolve(stdin.pause());
    });
  });
  setTimeout(() => size > 0 || tell(say(commandText.check.nothingYet)), MILLISECONDS_TO_BEGIN).unref();
  for (let checked = 0; ; ) {
    const hadBegun = size > 0;
    await Promise.race([
      ended,
      sleep(hadBegun ? MILLISECONDS_TO_FINISH : MILLISECONDS_TO_FINISH / 10, null, { ref: false }),
    ]);
    const all = Buffer.concat(chunks);
    if (!stdin.readable) return checkKata(all, options);
    if ((!hadBegun || size === checked) && size <= MOST_BYTES) continue;
    checked = size;
    for (const length of new Set([Math.min(FIRST_BYTES, size), Math.min(MOST_BYTES, size)])) {
      const report = await checkKata(all.subarray(0, all.lastIndexOf("\n", length - 1) + 1), {
        ...options,
        isUnfinished: true,
      });
      if (report.needsMore && length < MOST_BYTES) continue;
      // Closing the pipe is what stops the program.
      stdin.destroy();
      const { stillRunning } = commandText.check;
      return {
        ...report,
        messages: sentences(report.messages, stillRunning),
        finding: sentences(report.finding, stillRunning),
      };
    }
  }
}
