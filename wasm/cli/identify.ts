import type { Board } from "../api/board.ts";
import { findFate, toFate } from "../api/fate.ts";
import type { Language } from "../messages/message.ts";
import { fateSentence, objectsHeading } from "../objects/wording.ts";
import { objectTable } from "./object-table.ts";
import { jsonOf, Progress, print, tell } from "./output.ts";

export interface IdentifyCommand {
  file: string | undefined;
  rule: string | undefined;
  ruleFolder: string | undefined;
  limit: number;
  format: "text" | "json";
}

export async function identify(board: Board, { limit, format }: IdentifyCommand, language: Language) {
  for (const notice of board.notices) tell(notice[language]);
  const progress = new Progress(BigInt(limit || 1), language);
  const finding = findFate(board, limit, (examined) => progress.update(BigInt(examined), true));
  progress.clear();
  const fate = toFate(finding);
  if (format === "json") return print(`${jsonOf(fate)}\n`);
  const table = objectTable(fate.objects, board.rule, language);
  const heading = `${objectsHeading(finding)[language]}${language === "fr" ? " :" : ":"}\n`;
  return print(`${fateSentence(finding)[language]}\n${table && heading + table}`);
}
