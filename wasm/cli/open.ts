/** Opens the pattern of a command, with the rule files that lie beside it or in the folder of `--rules`. */
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Board } from "../api/board.ts";
import { missingRuleOf, renamed, rulesIn } from "../api/rule-files.ts";
import { fail, VivariumError } from "../bindings/errors.ts";
import type { RuleFinder } from "../bindings/types.ts";
import type { Language } from "../messages/message.ts";
import { readInput } from "./input.ts";

function listOf(folder: string): string[] | null {
  try {
    return readdirSync(folder);
  } catch {
    return null;
  }
}

/** Only what the folder lists is read, so no name leads out of it. Letter case counts only in a tie, as on most disks. */
function rulesInFolder(folder: string, language: Language) {
  return rulesIn((fileName) => {
    const alike = listOf(folder)?.filter((name) => name.toLowerCase() === fileName.toLowerCase()) ?? [];
    const name = alike.includes(fileName) ? fileName : alike[0];
    const isFile = name && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
    return isFile ? readInput(join(folder, name), language) : undefined;
  });
}

/** Looks beside the pattern, if that is a file, and then in the folder of `--rules`. */
function rulesNear(file: string | undefined, folder: string | undefined, language: Language): RuleFinder {
  if (folder !== undefined && !listOf(folder)) {
    fail(
      "BAD_ARGUMENT",
      `--rules: “${folder}” is not a folder that can be read.`,
      `--rules : « ${folder} » n’est pas un dossier lisible.`,
    );
  }
  const [beside, given] = [file === undefined || file === "-" ? undefined : dirname(file), folder].map(
    (place) => (place === undefined ? undefined : rulesInFolder(place, language)),
  );
  return async (name) => {
    const text = (await beside?.(name)) ?? (await given?.(name));
    // As in Golly, a rule goes by the name of its file.
    return text && renamed(text, name);
  };
}

export interface Input {
  file: string | undefined;
  rule: string | undefined;
  ruleFolder: string | undefined;
}

export async function openInput({ file, rule, ruleFolder }: Input, language: Language): Promise<Board> {
  const rules = rulesNear(file, ruleFolder, language);
  try {
    return await Board.open(await readInput(file, language), { rule, rules });
  } catch (error) {
    const name = missingRuleOf(error);
    if (name === null) throw error;
    const { code, messages } = error as VivariumError;
    const en = `${messages.en} If it is a table, put ${name}.rule beside the pattern, or give its folder with --rules.`;
    const fr = `${messages.fr} Si c’est une table, placez ${name}.rule près du motif, ou indiquez son dossier avec --rules.`;
    throw new VivariumError({ code, messages: { en, fr } });
  }
}
