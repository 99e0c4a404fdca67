/** Runs the learner's own command, and leaves nothing of it behind. */
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { decodeSource } from "../api/source.ts";
import type { Output } from "../kata/grade.ts";
import type { Message } from "../messages/message.ts";

const MOST_OUTPUT = 2 ** 20;
/** How much of the program's error text is shown: its start and its end. */
const ERROR_ENDS = 1000;
/** How long what a finished program left running may keep its output open. */
const GRACE_MILLISECONDS = 200;
/** Those that would end this process, and so leave the program running. */
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR2", "SIGALRM"] as const;
const isWindows = process.platform === "win32";

function endAll({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (isWindows) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    else process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

async function textOf(chunks: Buffer[]): Promise<string> {
  const decoded = await decodeSource(Buffer.concat(chunks)).catch(() => "");
  return typeof decoded === "string" ? decoded : new TextDecoder().decode(decoded);
}

export async function runProgram(command: string, input: string, seconds: number): Promise<Output> {
  const interrupt = (signal: NodeJS.Signals) => {
    endAll(child);
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  // In a process group of its own, so that whatever it starts can be ended with it.
  const child = spawn(command, { shell: true, detached: !isWindows, windowsHide: true });
  const [output, errors]: [Buffer[], Buffer[]] = [[], []];
  const timers: NodeJS.Timeout[] = [];

  const failure = await new Promise<Message | null>((resolve) => {
    let size = 0;
    const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MOST_OUTPUT) chunks.push(chunk);
      else
        resolve({
          en: "The program printed more than 1 MiB, and was stopped.",
          fr: "Le programme a affiché plus de 1 Mio, et a été arrêté.",
        });
    };
    child.stdout.on("data", collect(output));
    child.stderr.on("data", collect(errors));
    // A program need not read its input.
    child.stdin.on("error", () => {}).end(input);
    const late = {
      en: `The program did not finish in ${seconds} s, and was stopped.`,
      fr: `Le programme n’a pas fini en ${seconds} s, et a été arrêté.`,
    };
    timers.push(setTimeout(() => resolve(late), seconds * 1000));
    child.on("error", ({ message }) =>
      resolve({
        en: `The program could not start: ${message}.`,
        fr: `Le programme n’a pas pu démarrer : ${message}.`,
      }),
    );
    child.on("exit", (status, signal) => {
      const [en, fr] = signal
        ? [`was ended by ${signal}`, `a été interrompu par ${signal}`]
        : [`failed with exit status ${status}`, `a échoué avec le code de sortie ${status}`];
      const finish = () =>
        resolve(status === 0 ? null : { en: `The program ${en}.`, fr: `Le programme ${fr}.` });
      clearTimeout(timers[0]);
      child.on("close", finish);
      // Once more round the event loop, so that output that is waiting in the pipe is read first.
      timers.push(setTimeout(() => setImmediate(finish), GRACE_MILLISECONDS));
    });
  });

  timers.forEach(clearTimeout);
  for (const signal of SIGNALS) process.off(signal, interrupt);
  endAll(child);
  for (const stream of child.stdio) stream?.destroy();
  if (!failure) return { text: await textOf(output) };
  const said = stripVTControlCharacters(await textOf(errors)).trim();
  const shown =
    said.length > 2 * ERROR_ENDS ? `${said.slice(0, ERROR_ENDS)}\n…\n${said.slice(-ERROR_ENDS)}` : said;
  return { failure: { en: `${failure.en}\n${shown}`.trim(), fr: `${failure.fr}\n${shown}`.trim() } };
}
