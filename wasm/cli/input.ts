/** Reads the command's input, up to the limit on the size of a source. */
import { createReadStream, fstatSync } from "node:fs";
import { failTooLarge, MAX_SOURCE_BYTES } from "../api/source.ts";
import { fail } from "../bindings/errors.ts";
import { commandText } from "../messages/index.ts";
import { causeOf } from "./causes.ts";
import { say } from "./language.ts";

/** Reads a file, or standard input when there is none or it is `-`. */
export async function readInput(file: string | undefined): Promise<Uint8Array> {
  const isStandardInput = file === undefined || file === "-";
  if (isStandardInput && process.stdin.isTTY) process.stderr.write(`${say(commandText.prompt)}\n`);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    // Node reads a folder on standard input as if it were empty.
    if (isStandardInput && fstatSync(0).isDirectory()) throw Object.assign(new Error(), { code: "EISDIR" });
    for await (const chunk of isStandardInput ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      if (size > MAX_SOURCE_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    fail("BAD_ARGUMENT", commandText.cannotRead(file ?? "-", causeOf(error)));
  }
  if (size > MAX_SOURCE_BYTES) failTooLarge();
  return Buffer.concat(chunks);
}
