/** Handles rule files that arrive without a pattern. They are remembered, and a pattern that lacked one then opens. */
import { ruleSource } from "../../../wasm/api/rule-files.ts";
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { messagesOf } from "../../client/words.ts";
import { joinMessages } from "../../messages/compose.ts";
import { commonText, rulesText } from "../../messages/index.ts";
import { type RuleFile, RuleFiles } from "../storage/rule-files.ts";
import { requireSections } from "./rule-text.ts";
import { Rules } from "./rules.ts";
import type { Workspace } from "./workspace.ts";

const MOST_NAMED = 3;

/** The first few items of a list, and then how many it has if there are more. */
const firstOf = <T>(all: T[]) => [
  ...all.slice(0, MOST_NAMED),
  ...(all.length > MOST_NAMED ? [`… (${all.length})`] : []),
];

export class GivenRules {
  /** The pattern that failed to open, if any. `name` is the rule whose file it lacks. */
  waiting: { name: string | null; retry(): Promise<void> } | null = null;

  constructor(private readonly workspace: Workspace) {}

  /**
   * Remembers the valid files, runs `next`, and then reports the files that were damaged or that replaced another. The
   * report comes last because `next` may open a pattern, which clears the notices.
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

  /** Offers to restore remembered rules that new tables of the same names have just replaced. */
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
    if (!given.length) fail("BAD_RULE", rulesText.files.noRule);
    await this.remember(given, async (files, isStored) =>
      files.length ? this.#announce(files, isStored) : undefined,
    );
  }

  /** Opens the pattern that was waiting for these files, or else says that they are remembered. */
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

  /** Throws if a rule file is damaged. The rule is tried on a torus, since some tables need a bounded grid. */
  async #check({ name, text }: RuleFile, old = ""): Promise<void> {
    requireSections(text);
    const hasTransitions = (file: string) => this.workspace.call("hasTransitions", file);
    if ((await hasTransitions(old)) && !(await hasTransitions(text)))
      fail("BAD_RULE", rulesText.files.lostTransitions);
    await this.workspace.call("describeRule", ruleSource(name.includes(":") ? name : `${name}:T64,64`, text));
  }
}
