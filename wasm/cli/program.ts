/** Runs a learner's program under a time limit, and ends every process that it started. */
import { stripVTControlCharacters } from "node:util";
import { textOf } from "../api/source.ts";
import type { Exec } from "../kata/learners.ts";
import { commandText } from "../messages/index.ts";
import type { Message } from "../messages/message.ts";
import { startGroup } from "./process-group.ts";

const MOST_OUTPUT_BYTES = 2 ** 20;
/** How many characters are shown from each end of a long error output. */
const ERROR_ENDS = 1000;
/** How long to wait for more output after the program exits, in case a process that it started holds the pipe open. */
const GRACE_MILLISECONDS = 200;

export async function runProgram(command: string, input: string, seconds: number): ReturnType<Exec> {
  const timedOut = commandText.check.timedOut(seconds);
  const { child, close } = startGroup(command, [], { shell: true });
  const [output, errors]: [Buffer[], Buffer[]] = [[], []];
  const timers: NodeJS.Timeout[] = [];

  const failure = await new Promise<Message | null>((resolve) => {
    let size = 0;
    const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MOST_OUTPUT_BYTES) chunks.push(chunk);
      else resolve(commandText.check.tooMuchOutput);
    };
    child.stdout?.on("data", collect(output));
    child.stderr?.on("data", collect(errors));
    // A program need not read its input.
    child.stdin?.on("error", () => {}).end(input);
    timers.push(setTimeout(() => resolve(timedOut), seconds * 1000));
    child.on("error", ({ message }) => resolve(commandText.check.cannotStart(message)));
    child.on("exit", (status, signal) => {
      const { killed, failed } = commandText.check;
      const finish = () => resolve(status === null ? killed(String(signal)) : status ? failed(status) : null);
      clearTimeout(timers[0]);
      child.on("close", finish);
      // setImmediate lets Node first read any output that is waiting in the pipe.
      timers.push(setTimeout(() => setImmediate(finish), GRACE_MILLISECONDS));
    });
  });

  timers.forEach(clearTimeout);
  close();
  if (!failure) return { text: textOf(Buffer.concat(output)) };
  const said = stripVTControlCharacters(textOf(Buffer.concat(errors))).trim();
  const shown =
    said.length > 2 * ERROR_ENDS ? `${said.slice(0, ERROR_ENDS)}\n…\n${said.slice(-ERROR_ENDS)}` : said;
  const message = shown ? commandText.check.withErrorOutput(failure, shown) : failure;
  return { failure: { message, isTimeout: failure === timedOut } };
}
