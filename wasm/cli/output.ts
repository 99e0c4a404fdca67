import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { fail } from "../bindings/errors.ts";
import type { Language, Message } from "../messages/message.ts";
import { causeOf } from "./causes.ts";

// `print` hears of a failure through its callback, and one of standard error has nowhere to be told.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Waits for the text to be taken, so that a slow reader slows the run and does not fill memory. */
export async function print(text: string): Promise<void> {
  try {
    // Node's own stream for a file does not notice when a full disk takes only part of the text.
    if (!(process.stdout instanceof Socket)) return writeFileSync(1, text);
    await new Promise((resolve, reject) =>
      process.stdout.write(text, (error) => (error ? reject(error) : resolve(null))),
    );
  } catch (error) {
    // A reader such as `head` closes the pipe once it has enough, which is no failure.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") process.exit();
    const { en, fr } = causeOf(error);
    fail("CANNOT_SAVE", `The output is incomplete: ${en}.`, `La sortie est incomplète : ${fr}.`);
  }
}

/** Without the control characters by which somebody's text could give orders to a terminal. */
export const printable = (text: string) => text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\t\n]/gu, "\ufffd");

/** A line on standard error. */
export function tell(text: string): void {
  process.stderr.write(`vivarium: ${printable(text)}\n`);
}

/** JSON on one line. A bigint becomes a number, and every control character is escaped. */
export function jsonOf(data: object): string {
  const mark = crypto.randomUUID();
  return JSON.stringify(data, (_, value) => (typeof value === "bigint" ? mark + value : value))
    .replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1")
    .replace(/\p{Cc}/gu, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

const MILLISECONDS_BETWEEN_LOG_LINES = 10_000;

/** One line on a terminal, rewritten as a long run goes on. */
export class Progress {
  #isShown = false;
  #nextUpdate = performance.now() + (process.stderr.isTTY ? 500 : MILLISECONDS_BETWEEN_LOG_LINES);

  constructor(
    private readonly total: bigint,
    private readonly language: Language,
    private readonly unit: Message = { en: "generations", fr: "générations" },
  ) {}

  /** Where standard error is no terminal, `isLogged` asks for a new line now and then. */
  update(done: bigint, isLogged = false): void {
    const { isTTY } = process.stderr;
    if (!(isTTY || isLogged) || performance.now() < this.#nextUpdate) return;
    this.#nextUpdate = performance.now() + (isTTY ? 100 : MILLISECONDS_BETWEEN_LOG_LINES);
    const percent = (done * 100n) / this.total;
    const line = `${percent}% ${this.unit[this.language]} ${done} / ${this.total}`;
    if (!isTTY) {
      tell(line);
      return;
    }
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) process.stderr.write("\r\x1b[K");
    this.#isShown = false;
  }
}
