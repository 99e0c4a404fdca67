/** The whole statement on one sheet of paper. It is always in the page, and is all that gets printed. */
import { html } from "lit/html.js";
import { USUAL_NAMES } from "../../../wasm/kata/call/answer.ts";
import { callingText } from "../../../wasm/messages/index.ts";
import type { Say } from "../../client/words.ts";
import { kataPageText, kataStagesText } from "../../messages/index.ts";
import type { Brief } from "../coach/worker.ts";
import { REQUIREMENTS, type Requirement, STEPS, type Stage, stageOf } from "../stages.ts";
import { figureOf } from "./figures.ts";
import { withCode } from "./prose.ts";
import { statementOf } from "./statement.ts";

/** Plain Life, and each requirement on its own. */
export type HandoutBriefs = Record<"plain" | Requirement, Brief>;

export function handout(say: Say, briefs: HandoutBriefs) {
  const { rule, tests } = briefs.plain;
  const ruleOf = (stage: Stage, { rule }: Brief) =>
    html`<b>${say(kataStagesText.title[stage])}.</b> ${withCode(say(statementOf(stage, rule.info).rule))}`;
  const step = (stage: Stage) => html`<li><p>${ruleOf(stage, briefs.plain)}</p>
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
    <ul>${REQUIREMENTS.map((each) => html`<li>${ruleOf(each, briefs[each])}</li>`)}</ul>
    <p class="address">${address}</p>`;
}
