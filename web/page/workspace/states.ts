/** Which of a rule's states the page tells apart, and what it calls them. */
import type { RuleInfo, StateInfo } from "../../../wasm/bindings/types.ts";
import type { Say } from "../../client/words.ts";

/** The kinds of state that share one swatch, whatever their age or colour. */
const GROUPED_KINDS: StateInfo["kind"][] = ["dying", "zombie"];

/** The states that a legend shows and a pen offers. */
export function legendStates({ states }: RuleInfo): number[] {
  const isKey = ({ kind }: StateInfo, state: number) =>
    state > 0 &&
    (!GROUPED_KINDS.includes(kind) || states.findIndex((other) => other.kind === kind) === state);
  return states.flatMap((info, state) => (isKey(info, state) ? [state] : []));
}

/** The states that may each have a line in the graph. Zombies and Colours have none here, as theirs are grouped. */
export function graphedStates({ states, colours, zombies }: RuleInfo): number[] {
  const counted = states.flatMap(({ alive, kind }, state) => (alive || kind === "fixed" ? [state] : []));
  return colours || zombies || counted.length < 2 ? [] : counted;
}

/** A state's number and name, or its name alone if that is just "State" and the number. */
export function stateLabel(rule: RuleInfo, state: number, say: Say): string {
  const name = rule.states[state]?.name ?? { en: "" };
  return name.en.toLowerCase() === `state ${state}` ? say(name) : `${state} · ${say(name)}`;
}
