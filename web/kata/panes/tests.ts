/** The tests: the tally, the next stage once this one passes, the first failure, and the list of them all. */
import { html, nothing } from "lit/html.js";
import { ArrowRight, Check, Circle, Play, X } from "lucide";
import { ruleInWords } from "../../../wasm/kata/rule.ts";
import { coachText } from "../../../wasm/messages/index.ts";
import { button, icon } from "../../client/widgets.ts";
import { kataPageText, kataStagesText } from "../../messages/index.ts";
import type { Results, Test } from "../coach/tests.ts";
import type { Brief } from "../coach/worker.ts";
import type { Editor } from "../editor.ts";
import type { Kata } from "../kata.ts";
import type { Playback } from "../playback.ts";
import { programKey } from "../saved-work.ts";
import { goingTo, REQUIREMENTS, STAGES, type Stage, stageOf, testsUpTo } from "../stages.ts";
import { isDone } from "./stage-list.ts";
import { testCard } from "./test-card.ts";

const words = kataPageText.tests;

/** After the last step comes the infinite grid, and after that any change of requirement that has not been tried. */
function stagesAfter({ place, saved, language }: Kata, allPass: boolean): Stage[] {
  if (!allPass) return STAGES.slice(STAGES.indexOf(place.stage) + 1).slice(0, 1);
  if (place.requirements.length === 0) return ["infinite"];
  return REQUIREMENTS.filter(
    (each) =>
      !place.requirements.includes(each) &&
      !saved.get(programKey(language, goingTo(each, place).requirements)),
  );
}

function successNote(kata: Kata, { tests, edges }: Results, playback: Playback) {
  const { say, place } = kata;
  const allPass = tests.every(({ passes }) => passes);
  const next = stagesAfter(kata, allPass);
  const link = (stage: Stage) => {
    const title = kataStagesText.title[stage];
    return html`<a class="button primary" href=${kata.addressOf(goingTo(stage, place))}>${say(next.length > 1 ? title : words.nextStage(title))}${icon(ArrowRight)}</a>`;
  };
  const watch = () => {
    kata.show("board");
    playback.play();
  };
  return html`<div class="note success">
    <p><b>${say(allPass ? words.allPass : words.stagePasses)}</b>
      ${allPass && edges !== "any" ? say(coachText.yourEdges[edges]) : nothing}
      ${allPass && next.length > 1 ? say(words.chooseNext) : nothing}</p>
    <div class="row">${next.map(link)}${allPass ? button(Play, say(words.seeOnBoard), watch, { labelled: true }) : nothing}</div>
  </div>`;
}

/** Hexagons may be judged by other counts or in another layout than the task's. */
function otherRule({ say }: Kata, { rule }: Results, { rule: asked }: Brief) {
  if (rule.info.text === asked.info.text && rule.layout === asked.layout) return nothing;
  return html`<p class="muted">${say(coachText.sentences([words.judgedBy, ...ruleInWords(rule)]))}</p>`;
}

export function testsPane(kata: Kata, editor: Editor, playback: Playback) {
  const { say } = kata;
  /** The test that was picked from the list. It is forgotten at the next run or stage. */
  let picked: { test: Test; stage: Stage } | undefined;

  return (brief: Brief) => {
    const { results, isTesting, place } = kata;
    const { tests } = results ?? brief;
    const due = testsUpTo(place.stage, tests);
    const failed = tests.find(({ passes }) => passes === false);
    const own = tests.find((test) => stageOf(test) === place.stage) ?? (tests[0] as Test);
    const isPicked = picked?.stage === place.stage && tests.includes(picked.test);
    const shown = isPicked ? picked?.test : (failed ?? (results && !own.printed ? undefined : own));
    const advice = shown === failed ? results?.advice : null;
    const isStale = results && !kata.freshResults;

    const item = (test: Test) => {
      const state = test.passes === undefined ? "unrun" : test.passes ? "passed" : "failed";
      const isToCome = state === "failed" && test !== failed && !due.includes(test);
      const pick = () => {
        picked = { test, stage: place.stage };
        kata.changed().then(() => document.querySelector(".test")?.scrollIntoView({ block: "nearest" }));
      };
      return html`<li><button type="button" class=${isToCome ? "unrun" : state} aria-current=${test === shown} @click=${pick}>
        ${icon({ unrun: Circle, passed: Check, failed: X }[state])}<span>${say(test.name)}</span><b class="unseen">${say(words.state[state])}</b>
      </button></li>`;
    };
    const passed = tests.filter(({ passes }) => passes).length;
    const waiting = kata.runner.progress === null ? words.running : kataPageText.program.startingPython;
    const count = results ? words.tally(passed, tests.length) : words.notRun(tests.length);
    return html`<div class="tally">
        <p role="status">${say(isTesting ? waiting : count)}</p>
        <progress aria-hidden="true" max=${tests.length} value=${passed}></progress>
      </div>
      ${isStale && !isTesting ? html`<p class="muted">${say(words.stale)}</p>` : nothing}
      <div class="results" aria-busy=${isTesting}>
        ${results && !isStale && isDone(kata, place.stage) ? successNote(kata, results, playback) : nothing}
        ${results ? otherRule(kata, results, brief) : nothing}
        ${shown ? testCard(kata, editor, shown, advice, shown === failed && !advice && !due.includes(shown)) : nothing}
        <ul class="test-list">${tests.map(item)}</ul>
      </div>`;
  };
}
