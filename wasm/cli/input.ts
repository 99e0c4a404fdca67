import { createReadStream, fstatSync } from "node:fs";
import { failTooLarge, MAX_SOURCE_BYTES } from "../api/source.ts";
import { fail } from "../bindings/errors.ts";
import type { Language, Message } from "../messages/message.ts";
import { causeOf } from "./causes.ts";

const PROMPT: Message = {
  en: "Type or paste a pattern, then end the input (Ctrl+D, or Ctrl+Z on Windows).\n",
  fr: "Tapez ou collez un motif, puis terminez la saisie (Ctrl+D, ou Ctrl+Z sous Windows).\n",
};

/** A file, or standard input when there is none or it is `-`. */
export async function readInput(file: string | undefined, language: Language): Promise<Uint8Array> {
  const isStandardInput = file === undefined || file === "-";
  if (isStandardInput && process.stdin.isTTY) process.stderr.write(PROMPT[language]);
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
    const { en, fr } = causeOf(error);
    fail(
      "BAD_ARGUMENT",
      `Cannot read “${file ?? "-"}”: ${en}.`,
      `Impossible de lire « ${file ?? "-"} » : ${fr}.`,
    );
  }
  if (size > MAX_SOURCE_BYTES) failTooLarge();
  return Buffer.concat(chunks);
}
