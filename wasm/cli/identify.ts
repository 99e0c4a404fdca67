/** `vivarium identify`: tells what becomes of a pattern. */
import { findFate, toFate } from "../api/fate.ts";
import { commandText } from "../messages/index.ts";
import { fateSentence, objectsHeading } from "../objects/wording.ts";
import { say } from "./language.ts";
import { objectTable } from "./object-table.ts";
import { type Input, openInput } from "./open.ts";
import { jsonOf, print, tell } from "./output.ts";
import { Progress } from "./progress.ts";

export interface IdentifyCommand extends Input {
  limit: number;
  format: "text" | "json";
}

export async function identify({ limit, format, ...input }: IdentifyCommand): Promise<void> {
  const board = await openInput(input);
  for (const notice of board.notices) tell(say(notice));
  const progress = new Progress(BigInt(limit || 1), "generations");
  const finding = findFate(board, limit, (examined) => progress.update(BigInt(examined), true));
  progress.clear();
  const fate = toFate(finding);
  if (format === "json") return print(`${jsonOf(fate)}\n`);
  const table = objectTable(fate.objects, board.rule);
  const heading = say(commandText.heading(objectsHeading(finding)));
  return print(`${say(fateSentence(finding))}\n${table && `${heading}\n${table}`}`);
}
