import type { Board } from "../api/board.ts";
import type { Language, Message } from "../messages/message.ts";
import type { RunOptions } from "./options.ts";
import { jsonOf, Progress, print, printable, tell } from "./output.ts";

const SLICE_MILLISECONDS = 200;
const LATER_PASTES: Message = {
  en: "The pattern’s script adds cells later, and a text grid does not hold it. To carry on from here, save with --to rle.",
  fr: "Le script du motif ajoute des cellules plus tard, et une grille de texte ne le garde pas. Pour reprendre d’ici, enregistrez avec --to rle.",
};
const NO_SYMBOLS: Message = {
  en: "The text grid has no symbols for the states of this rule, so the pattern is written as RLE.",
  fr: "La grille de texte n’a pas de symboles pour les états de cette règle : le motif est écrit en RLE.",
};

export async function run(board: Board, options: RunOptions, language: Language): Promise<void> {
  const { generations, format, printsAll, isForReading } = options;
  const progress = new Progress(generations, language);
  const said = new Set<string>();
  const sayOnce = ({ [language]: text }: Message) => {
    if (said.has(text)) return;
    said.add(text);
    progress.clear();
    tell(text);
  };
  board.notices.forEach(sayOnce);

  const show = (separator: string) => {
    if (process.stdout.isTTY) progress.clear();
    if (format === "json") return print(`${summaryOf(board)}\n`);
    board.growFrame();
    const isReplaced = format === "text" && isForReading && !board.fitsTextGrid;
    if (isReplaced) sayOnce(NO_SYMBOLS);
    const written = isReplaced ? "rle" : format;
    const isShown = written === "text" && isForReading;
    // Sent to a file, the first generation needs its rule file in order to open again.
    const needsRuleFile = !separator && !process.stdout.isTTY;
    const text = isShown ? board.show(language, needsRuleFile) : board.save(written, language);
    if (isShown && !printsAll && board.nextPaste !== null) sayOnce(LATER_PASTES);
    board.saveWarnings(written).forEach(sayOnce);
    return print(separator + (process.stdout.isTTY ? printable(text) : text));
  };
  try {
    if (printsAll) await show("");
    for (let done = 0n; done < generations; progress.update(done)) {
      done += printsAll ? board.advance(1) : board.advance(generations - done, SLICE_MILLISECONDS);
      if (printsAll) await show("\n");
    }
  } finally {
    progress.clear();
  }
  if (!printsAll) await show("");
}

function summaryOf({ rule, generation, population, bounds }: Board): string {
  return jsonOf({ rule: rule.text, generation, population, bounds });
}
