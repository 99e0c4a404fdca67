/** Opens the pattern of a command, with the rule files that lie beside it or in the folder of `--rules`. */
import { readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Board } from "../api/board.ts";
import { missingRuleOf, renamed, rulesIn } from "../api/rule-files.ts";
import { fail, type VivariumError } from "../bindings/errors.ts";
import type { RuleFinder } from "../bindings/types.ts";
import { asPattern } from "../kata/open.ts";
import { commandText } from "../messages/index.ts";
import { readInput } from "./input.ts";

function fileNamesIn(folder: string): string[] | null {
  try {
    return readdirSync(folder);
  } catch {
    return null;
  }
}

/**
 * Reads only files that the folder lists, so that no rule's name can lead out of it. Letter case is ignored,
 * as on most disks, unless it tells two files apart.
 */
function rulesInFolder(folder: string) {
  return rulesIn((fileName) => {
    const alike = fileNamesIn(folder)?.filter((name) => name.toLowerCase() === fileName.toLowerCase()) ?? [];
    const name = alike.includes(fileName) ? fileName : alike[0];
    const isFile = name && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
    return isFile ? readInput(join(folder, name)) : undefined;
  });
}

/** Looks beside the pattern, if that is a file, and then in the folder of `--rules`. */
function rulesNear(file: string | undefined, folder: string | undefined): RuleFinder {
  if (folder !== undefined && !fileNamesIn(folder)) {
    fail("BAD_ARGUMENT", commandText.notARuleFolder(folder));
  }
  const [beside, given] = [file === undefined || file === "-" ? undefined : dirname(file), folder].map(
    (place) => (place === undefined ? undefined : rulesInFolder(place)),
  );
  return async (name) => {
    const text = (await beside?.(name)) ?? (await given?.(name));
    // As in Golly, a rule takes the name of its file, whatever its @RULE line says.
    return text && renamed(text, name);
  };
}

export interface Input {
  file: string | undefined;
  rule: string | undefined;
  ruleFolder: string | undefined;
  threads?: number;
}

export async function openInput({ file, rule, ruleFolder, threads }: Input): Promise<Board> {
  const rules = rulesNear(file, ruleFolder);
  try {
    return await Board.open(await asPattern(await readInput(file), rule), { rule, rules, threads });
  } catch (error) {
    const name = missingRuleOf(error);
    if (name === null) throw error;
    const { code, messages } = error as VivariumError;
    fail(code, commandText.whereRuleFilesGo(messages, name));
  }
}
