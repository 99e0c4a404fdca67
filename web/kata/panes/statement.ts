/** What a stage asks for, in the terms of the rule and the programming language in force. */
import type { RuleInfo } from "../../../wasm/bindings/types.ts";
import { stateOf } from "../../../wasm/kata/rule.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import type { StageFacts } from "../../messages/en/kata-stages.ts";
import { kataStagesText } from "../../messages/index.ts";
import type { Stage } from "../stages.ts";

const HINTS = ["first", "second", "third"] as const;

export type Statement = Record<"rule" | "task", Message> & { hints: Message[] };

export function statementOf(stage: Stage, rule: RuleInfo, isPython = false, isInfinite = false): Statement {
  const facts: StageFacts = {
    neighbours: rule.neighbours.length,
    birth: rule.birth,
    survival: rule.survival,
    corpse: stateOf(rule, "corpse"),
    zombie: stateOf(rule, "zombie"),
    isPython,
    isInfinite,
  };
  const entries: Partial<Record<string, (facts: StageFacts) => Message>> = kataStagesText.stage[stage];
  const word = (id: string) => entries[id]?.(facts) ?? [];
  return { rule: word("rule") as Message, task: word("task") as Message, hints: HINTS.flatMap(word) };
}
