/** The whole statement on one sheet of paper. It is always in the page, and is all that gets printed. */
import type { Remote } from "comlink";
import { html } from "lit/html.js";
import type { RuleInfo } from "../../../wasm/bindings/types.ts";
import { USUAL_NAMES } from "../../../wasm/kata/call/answer.ts";
import { callingText } from "../../../wasm/messages/index.ts";
import type { Say } from "../../client/words.ts";
import { kataPageText, kataStagesText } from "../../messages/index.ts";
import type { Brief, Coach } from "../coach/worker.ts";
import { REQUIREMENTS, type Requirement, STEPS, type Stage, stageOf, variantOf } from "../stages.ts";
import { figureOf } from "./figures.ts";
import { withCode } from "./prose.ts";
import { statementOf } from "./statement.ts";

export interface HandoutFacts {
  plain: Brief;
  /** Each requirement, with the rule that it makes of plain Life. */
  changes: [Requirement, RuleInfo][];
}

export async function handoutFacts(coach: Remote<Coach>): Promise<HandoutFacts> {
  const changes = REQUIREMENTS.map(
    async (each): Promise<[Requirement, RuleInfo]> => [each, await coach.ruleOf(variantOf([each]))],
  );
  return { plain: await coach.briefOf(variantOf([])), changes: await Promise.all(changes) };
}

export function handout(say: Say, { plain: { rule, tests }, changes }: HandoutFacts) {
  const ruleOf = (stage: Stage, info: RuleInfo) =>
    html`<b>${say(kataStagesText.title[stage])}.</b> ${withCode(say(statementOf(stage, info).rule))}`;
  const step = (stage: Stage) => html`<li><p>${ruleOf(stage, rule.info)}</p>
    <div class="figures">${tests.findLast((test) => stageOf(test) === stage)?.pictures.map((each) => figureOf(say, each, rule))}</div></li>`;
  const { contract, indexed, yourFunction } = kataPageText.task;
  const address = location.protocol === "file:" ? "" : location.href.replace(/#.*/, "");
  return html`<h1>${say(kataPageText.title)}</h1>
    <p>${say(kataStagesText.introduction(rule.info.neighbours.length))}</p>
    <ol>${STEPS.filter((stage) => stage !== "patterns").map(step)}</ol>
    <h2>${say(yourFunction)}</h2>
    <p>${withCode(say(contract(USUAL_NAMES.python[0] as string, callingText.shape.rows)))}
      ${withCode(say(indexed(kataStagesText.starter.board, false)))} ${withCode(say(kataPageText.handout.states))}</p>
    <h2>${say(kataPageText.handout.further)}</h2>
    <ul>${changes.map(([each, info]) => html`<li>${ruleOf(each, info)}</li>`)}</ul>
    <p class="address">${address}</p>`;
}
