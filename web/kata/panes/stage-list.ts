/** The row of stages. Each is a link, so it can be copied, and Back returns to the one before. */
import { html, nothing } from "lit/html.js";
import { Check, Plus, X } from "lucide";
import { icon } from "../../client/widgets.ts";
import { kataPageText, kataStagesText } from "../../messages/index.ts";
import type { Kata } from "../kata.ts";
import {
  dropping,
  goingTo,
  isRequirement,
  REQUIREMENTS,
  type Requirement,
  STEPS,
  type Stage,
  testsUpTo,
} from "../stages.ts";

/** Whether the last run passed a stage. */
export function isDone({ results, place }: Kata, stage: Stage): boolean {
  if (!results || (isRequirement(stage) && !place.requirements.includes(stage))) return false;
  return testsUpTo(stage, results.tests).every(({ passes }) => passes);
}

export function stageList(kata: Kata) {
  const { say, place } = kata;
  const link = (stage: Stage, mark: unknown) => {
    const [title, done] = [say(kataStagesText.title[stage]), isDone(kata, stage)];
    return html`<a href=${kata.addressOf(goingTo(stage, place))} title=${title} class=${done ? "done" : ""}
      aria-current=${stage === place.stage ? "step" : nothing} @click=${() => stage === place.stage && kata.show("task")}>
      <i aria-hidden="true">${done ? icon(Check) : mark}</i><span>${title}</span>${done ? html`<b class="unseen">${say(kataPageText.stages.done)}</b>` : nothing}
    </a>`;
  };
  const requirement = (each: Requirement) => {
    if (!place.requirements.includes(each)) return html`<li>${link(each, icon(Plus))}</li>`;
    const label = say(kataPageText.stages.drop(kataStagesText.title[each]));
    return html`<li class="on">${link(each, nothing)}<a class="drop" href=${kata.addressOf(dropping(each, place))} title=${label} aria-label=${label}>${icon(X)}</a></li>`;
  };
  return html`<nav aria-label=${say(kataPageText.stages.title)}>
    <ol class="steps">${STEPS.map((stage, index) => html`<li>${link(stage, index + 1)}</li>`)}</ol>
    <ul class="requirements">${REQUIREMENTS.map(requirement)}</ul>
  </nav>`;
}
