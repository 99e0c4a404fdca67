/**
 * The rule files that a universe can be given by name. Assigning to `universe.rule` cannot wait for a promise, so a
 * universe and its copies keep the files that they have run under.
 */
import { fail } from "../bindings/errors.ts";
import type { RuleFinder } from "../bindings/types.ts";
import { apiText } from "../messages/index.ts";
import type { Board } from "./board.ts";
import { ruleFileOf, ruleSource, withRuleFileSync } from "./rule-files.ts";

export class KnownRules {
  constructor(
    private readonly find: RuleFinder | undefined,
    private readonly files = new Map<string, string>(),
  ) {}

  copy(): KnownRules {
    return new KnownRules(this.find, new Map(this.files));
  }

  assign(board: Board, rule: string): void {
    const file = ruleFileOf(board.rule);
    if (file) this.files.set(board.rule.base.toLowerCase(), file);
    withRuleFileSync(
      (ruleFile) => board.setRule(ruleSource(rule, ruleFile)),
      (name) => this.#findNow(name),
    );
  }

  #findNow(name: string): unknown {
    const found = this.files.get(name.toLowerCase()) ?? this.find?.(name);
    if (typeof found !== "object" || found === null || !("then" in found)) return found;
    // Nobody will await this promise, so its rejection must not count as unhandled.
    found.then(null, () => {});
    return fail("BAD_ARGUMENT", apiText.cannotAwaitRuleFile(name));
  }
}
