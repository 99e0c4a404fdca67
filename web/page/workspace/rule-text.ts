/** Recognises rule files among the texts that the page is given. Only the engine reads what is in them. */
import { baseName } from "../../../wasm/api/bundle.ts";
import { RULE_EXTENSION, rulesIn } from "../../../wasm/api/rule-files.ts";
import { textOf } from "../../../wasm/api/source.ts";
import type { ZipEntry } from "../../../wasm/api/zip.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import { rulesText } from "../../messages/index.ts";
import type { RuleFile } from "../storage/rule-files.ts";

const HEAD_LENGTH = 4096;

const TABLE_OR_TREE = /^[ \t]*(@TABLE|@TREE|n_states|num_states)/im;

/**
 * Throws unless a text has a section of a rule file. The engine skips text that it does not know, so it would accept a
 * downloaded error page as the file of a built-in rule.
 */
export function requireSections(text: string): void {
  if (TABLE_OR_TREE.test(text) || /^[ \t]*@(COLORS|NAMES|ICONS)/im.test(text)) return;
  fail("BAD_RULE", rulesText.files.lacksSections);
}

/** The name on a rule file's @RULE line. */
export const nameIn = (text: string) => /^[ \t]*@RULE[ \t]+(\S+)/m.exec(text)?.[1];

/** Reads a source as a rule file, judging by its content. Gives null if it is none, or also holds a pattern. */
export function asRuleFile(source: string | Uint8Array): RuleFile | null {
  const lines = textOf(source.slice(0, HEAD_LENGTH)).split(/[\r\n]/);
  const name = nameIn(lines.find((line) => /^\s*[^#\s]/.test(line))?.trim() ?? "");
  if (!name) return null;
  const text = textOf(source);
  return /^x\s*=\s*\d/m.test(text) ? null : { name, text };
}

/** Lists the rules among some files, each under its file's name and under its @RULE name if that differs. */
export async function ruleFilesAmong(entries: ZipEntry[]): Promise<RuleFile[]> {
  const byName = new Map(entries.toReversed().map((entry) => [baseName(entry.path).toLowerCase(), entry]));
  const find = rulesIn((fileName) => byName.get(fileName.toLowerCase())?.read());
  const files: RuleFile[] = [];
  for (const stem of new Set(entries.map(({ path }) => baseName(path).replace(RULE_EXTENSION, "")))) {
    const text = await find(stem);
    if (!text?.trim()) continue;
    const own = nameIn(text);
    // A file name with a space is ignored, as browsers call a second download "Name (1).rule".
    const names = own && (/\s/.test(stem) || own.toLowerCase() === stem.toLowerCase()) ? [own] : [stem, own];
    for (const name of names) if (name) files.push({ name, text });
  }
  return files;
}
