/** Shows the progress of long work on standard error. */
import { commandText } from "../messages/index.ts";
import { say } from "./language.ts";
import { tell } from "./output.ts";

const MILLISECONDS_BEFORE_SHOWING = 500;
const MILLISECONDS_BETWEEN_REDRAWS = 100;
const MILLISECONDS_BETWEEN_LOG_LINES = 10_000;

/** Replaces the terminal's current line. An empty text erases it. */
export function rewriteLine(text: string): void {
  const { stderr } = process;
  if (!stderr.isTTY) return;
  stderr.write(`\r${text.slice(0, (stderr.columns || 80) - 1)}`);
  stderr.clearLine(1);
}

/** The progress of long work, as one line of standard error that a terminal rewrites. */
export class Progress {
  #isShown = false;
  #nextUpdate =
    performance.now() + (process.stderr.isTTY ? MILLISECONDS_BEFORE_SHOWING : MILLISECONDS_BETWEEN_LOG_LINES);

  constructor(
    private readonly total: bigint,
    private readonly unit: keyof typeof commandText.progress,
  ) {}

  /** If standard error is not a terminal, nothing is shown unless `isLogged`, which adds a line now and then. */
  update(done: bigint, isLogged = false): void {
    const { isTTY } = process.stderr;
    if (!(isTTY || isLogged) || performance.now() < this.#nextUpdate) return;
    this.#nextUpdate =
      performance.now() + (isTTY ? MILLISECONDS_BETWEEN_REDRAWS : MILLISECONDS_BETWEEN_LOG_LINES);
    const line = say(commandText.progress[this.unit]((done * 100n) / this.total, done, this.total));
    (isTTY ? rewriteLine : tell)(line);
    this.#isShown = true;
  }

  clear(): void {
    if (this.#isShown) rewriteLine("");
    this.#isShown = false;
  }
}
