/** The rule files that a universe can be given by name. */
import { fail } from "../bindings/errors.ts";
import type { RuleFinder } from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import type { Board } from "./board.ts";
import { ASK_FOR_FILE, fileCalled, missingRuleOf, ruleFileOf, ruleSource, toRuleFile } from "./rule-files.ts";

/** Assigning cannot wait for a promise, so a universe and its copies keep the files that they have run under. */
export class KnownRules {
  readonly #find: RuleFinder | undefined;
  readonly #files: Map<string, string>;

  constructor(find: RuleFinder | undefined, files?: Map<string, string>) {
    this.#find = find;
    this.#files = new Map(files);
  }

  copy(): KnownRules {
    return new KnownRules(this.#find, this.#files);
  }

  assign(board: Board, rule: string): void {
    const file = ruleFileOf(board.rule);
    if (file) this.#files.set(board.rule.base.toLowerCase(), file);
    let name: string | null;
    try {
      board.setRule(ruleSource(rule, ASK_FOR_FILE));
      return;
    } catch (error) {
      name = missingRuleOf(error);
      if (name === null) throw error;
    }
    const finding = this.#look(name);
    const named = fileCalled(name, finding.found);
    try {
      board.setRule(ruleSource(rule, named));
    } catch (error) {
      // As in `withRuleFile`, the finder's failure counts only if no rule of that name is built in.
      if (named !== undefined || missingRuleOf(error) !== name) throw error;
      if ("failure" in finding) throw finding.failure;
      if (finding.found == null) throw error;
      board.setRule(ruleSource(rule, toRuleFile(finding.found, name)));
    }
  }

  #look(name: string): { found?: unknown; failure?: unknown } {
    try {
      const found = this.#files.get(name.toLowerCase()) ?? this.#find?.(name);
      if (typeof found !== "object" || found === null || !("then" in found)) return { found };
      found.then(null, () => {});
      return fail("BAD_ARGUMENT", apiText.cannotAwaitRuleFile(name));
    } catch (failure) {
      return { failure };
    }
  }
}
