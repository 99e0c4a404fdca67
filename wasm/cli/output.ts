/** Writes to standard output and standard error. */
import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { fail } from "../bindings/errors.ts";
import { commandText } from "../messages/index.ts";
import { causeOf } from "./causes.ts";

// An unhandled stream error would crash Node. `print` gets its own errors through a callback, and an error on
// standard error cannot be reported anywhere.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

/** Writes to standard output and waits, so that a slow reader slows the run instead of making it fill memory. */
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
    fail("CANNOT_SAVE", commandText.cannotWrite(causeOf(error)));
  }
}

/** Replaces control characters, through which the text of a file could give orders to a terminal. */
export const printable = (text: string) => text.replace(/\r\n/g, "\n").replace(/[^\P{Cc}\t\n]/gu, "\ufffd");

/** Writes a notice or an error to standard error. */
export function tell(text: string): void {
  process.stderr.write(`vivarium: ${printable(text)}\n`);
}

/** JSON on one line. A bigint becomes a number with all its digits, and every control character is escaped. */
export function jsonOf(data: object): string {
  const mark = crypto.randomUUID();
  return JSON.stringify(data, (_, value) => (typeof value === "bigint" ? mark + value : value))
    .replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1")
    .replace(/\p{Cc}/gu, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}
