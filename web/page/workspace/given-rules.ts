/** Rule files that arrive without a pattern of their own: they are remembered, and may be what one is waiting for. */
import { baseName } from "../../../wasm/api/bundle.ts";
import { RULE_EXTENSION, ruleSource, rulesIn } from "../../../wasm/api/rule-files.ts";
import { textOf } from "../../../wasm/api/source.ts";
import type { ZipEntry } from "../../../wasm/api/zip.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { messagesOf } from "../../client/words.ts";
import { joinMessages } from "../../messages/compose.ts";
import { commonText, rulesText } from "../../messages/index.ts";
import { type RuleFile, RuleFiles } from "../storage/rule-files.ts";
import { Rules } from "./rules.ts";
import type { Workspace } from "./workspace.ts";

const HEAD_LENGTH = 4096;
const MOST_NAMED = 3;
const TABLE_OR_TREE = /^[ \t]*(@TABLE|@TREE|n_states|num_states)/im;
/** In a table or a tree, any line that is not a heading, a setting or a comment. */
const TRANSITION = /^[ \t]*[\w{][^:=\n#]*(#.*)?$/m;

const hasTransitions = (text: string) =>
  text.split(/^(?=@)/m).some((section) => TABLE_OR_TREE.test(section) && TRANSITION.test(section));

/** The first few items of a list, and then how many it has if there are more. */
const firstOf = <T>(all: T[]) => [
  ...all.slice(0, MOST_NAMED),
  ...(all.length > MOST_NAMED ? [`… (${all.length})`] : []),
];

/** The engine passes over text that it does not know, so an error page would pass for the file of a built-in rule. */
export function requireSections(text: string): void {
  if (TABLE_OR_TREE.test(text) || /^[ \t]*@(COLORS|NAMES|ICONS)/im.test(text)) return;
  fail("BAD_RULE", rulesText.files.lacksSections);
}

/** What follows @RULE. */
export const nameIn = (text: string) => /^[ \t]*@RULE[ \t]+(\S+)/m.exec(text)?.[1];

/** The rule file that a source is, whatever it is called, unless a pattern comes with it. */
export function asRuleFile(source: string | Uint8Array): RuleFile | null {
  const lines = textOf(source.slice(0, HEAD_LENGTH)).split(/[\r\n]/);
  const name = nameIn(lines.find((line) => /^\s*[^#\s]/.test(line))?.trim() ?? "");
  if (!name) return null;
  const text = textOf(source);
  return /^x\s*=\s*\d/m.test(text) ? null : { name, text };
}

/** Each rule among some files, under the name of its file and any other that it gives itself. */
export async function ruleFilesAmong(entries: ZipEntry[]): Promise<RuleFile[]> {
  const byName = new Map(entries.toReversed().map((entry) => [baseName(entry.path).toLowerCase(), entry]));
  const find = rulesIn((fileName) => byName.get(fileName.toLowerCase())?.read());
  const files: RuleFile[] = [];
  for (const stem of new Set(entries.map(({ path }) => baseName(path).replace(RULE_EXTENSION, "")))) {
    const text = await find(stem);
    if (!text?.trim()) continue;
    const own = nameIn(text);
    // A second download is called "Name (1).rule".
    const names = own && (/\s/.test(stem) || own.toLowerCase() === stem.toLowerCase()) ? [own] : [stem, own];
    for (const name of names) if (name) files.push({ name, text });
  }
  return files;
}

export class GivenRules {
  /** A pattern that did not open, and the rule that it lacks if it names one. */
  waiting: { name: string | null; retry(): Promise<void> } | null = null;

  constructor(private readonly workspace: Workspace) {}

  /**
   * Remembers the sound files, runs `next`, and then tells of those that were damaged or that replaced another.
   * Opening a pattern clears the notices, which is why these come last.
   */
  async remember(
    given: RuleFile[],
    next: (files: RuleFile[], isStored: boolean) => Promise<void>,
  ): Promise<void> {
    const remembered = this.workspace.part(RuleFiles);
    const [files, replaced, faults] = [[] as RuleFile[], [] as RuleFile[], [] as Message[]];
    for (const file of given) {
      const { name } = file;
      const old = await remembered.find(name);
      try {
        await this.#check(file, old);
        files.push(file);
        if (old !== undefined && old !== file.text) replaced.push({ name, text: old });
      } catch (error) {
        faults.push(rulesText.files.notRemembered(name, messagesOf(error)));
      }
    }
    const stored = await Promise.all(files.map((file) => remembered.remember(file)));
    try {
      await next(files, stored.every(Boolean));
    } finally {
      if (replaced.length) this.offerToKeep(replaced);
      const message = joinMessages(firstOf(faults), "\n");
      if (faults.length) this.workspace.notices.add({ message, alarming: true });
    }
  }

  /** For remembered rules that other tables of the same names have just replaced. */
  offerToKeep(replaced: RuleFile[]): void {
    const remembered = this.workspace.part(RuleFiles);
    const names = firstOf(replaced.map(({ name }) => name)).join(", ");
    this.workspace.notices.add({
      message: rulesText.files.replaced(names),
      offer: {
        label: rulesText.files.keepOld,
        accept: () => Promise.all(replaced.map((file) => remembered.remember(file))),
      },
    });
  }

  async accept(given: RuleFile[]): Promise<void> {
    if (!given.length) {
      fail("BAD_RULE", rulesText.files.noRule);
    }
    await this.remember(given, async (files, isStored) =>
      files.length ? this.#announce(files, isStored) : undefined,
    );
  }

  /** Opens the pattern that was waiting for them, or else says that they are remembered. */
  async #announce(files: RuleFile[], isStored: boolean): Promise<void> {
    const { workspace, waiting } = this;
    const first = files[0] as RuleFile;
    const isOne = files.every(({ text }) => text === first.text);
    if (waiting) {
      const wanted = waiting.name;
      if (!wanted || files.some(({ name }) => name.toLowerCase() === wanted.toLowerCase()))
        return waiting.retry();
      fail("BAD_RULE", rulesText.files.lacksRule(wanted));
    }
    const [one, many] = isStored
      ? [rulesText.files.oneRemembered, rulesText.files.manyRemembered]
      : [rulesText.files.oneKeptForNow, rulesText.files.manyKeptForNow];
    const rules = workspace.part(Rules);
    workspace.finishDialog();
    workspace.notices.add({
      message: isOne ? one(first.name) : many(files.length),
      offer: isOne
        ? {
            label: rulesText.files.use,
            accept: async () => rules.change(await rules.ofFile(first)),
          }
        : { label: commonText.seeThem, accept: () => workspace.run("rule") },
    });
  }

  /** Some tables run only within edges, so each is tried on a torus. */
  async #check({ name, text }: RuleFile, old = ""): Promise<void> {
    requireSections(text);
    if (hasTransitions(old) && !hasTransitions(text)) fail("BAD_RULE", rulesText.files.lostTransitions);
    await this.workspace.call("describeRule", ruleSource(name.includes(":") ? name : `${name}:T64,64`, text));
  }
}
