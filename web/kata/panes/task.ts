/** The task: the stage's rule, a live example, what the function takes and gives, and the hints. */
import { keyed } from "lit/directives/keyed.js";
import { html, nothing } from "lit/html.js";
import { Eye, Lightbulb, Undo2 } from "lucide";
import { USUAL_NAMES } from "../../../wasm/kata/call/answer.ts";
import { shapeInWords } from "../../../wasm/kata/call/shapes.ts";
import { button } from "../../client/widgets.ts";
import type { GameOfLifeElement } from "../../element/public.d.ts";
import { kataPageText, kataStagesText } from "../../messages/index.ts";
import type { Brief } from "../coach/worker.ts";
import type { Kata } from "../kata.ts";
import { examplesFor, isRequirement, type Stage } from "../stages.ts";
import { swatchOf } from "./figures.ts";
import { withCode } from "./prose.ts";
import { statementOf } from "./statement.ts";

export function taskPane(kata: Kata) {
  const { say } = kata;
  const words = kataPageText.task;
  const hintsShown = new Map<Stage, number>();
  /** The id of the example that the learner has stepped or played, or "" while the example is at its start. */
  let moved = "";

  function example({ examples, rule }: Brief) {
    const topic = examplesFor(kata.place.stage).find((each) => each in examples) ?? "soup";
    const { text, middle } = examples[topic] as NonNullable<Brief["examples"]["soup"]>;
    const runsOn = topic === "glider" || topic === "oscillator";
    // Under Colours, numbers on cells would be taken for their states.
    const hasCounts = !runsOn && !rule.colours;
    const id = `${kata.place.stage} ${rule.info.text}`;
    if (moved !== id) moved = "";
    const toggle = () => {
      const board = document.querySelector("game-of-life") as GameOfLifeElement;
      moved = moved ? "" : id;
      if (!moved) board.reset();
      else if (runsOn) board.play();
      else board.step();
      kata.changed();
    };
    const board = html`<game-of-life controls="none" rule=${rule.info.source} speed="4" .textContent=${text}
      follow=${runsOn ? "auto" : "off"} overlay=${hasCounts ? "counts" : nothing} loop=${runsOn ? 48 : nothing}
      mark=${middle ? `${middle[0]},${middle[1]}` : nothing} slice=${middle ? middle[2] : nothing}></game-of-life>`;
    return html`<div class="example">
      ${keyed(id, board)}
      ${button(moved ? Undo2 : Eye, say(moved ? words.backToStart : runsOn ? words.watch : words.next), toggle, { labelled: true, class: "soft" })}
      <small>${middle ? say(words.watchMarked) : nothing} ${hasCounts ? say(words.counts) : nothing}</small>
    </div>`;
  }

  function contract({ rule }: Brief) {
    const { language } = kata;
    const isInfinite = kata.variant.edges === "infinite";
    const shape = shapeInWords({ language, rule: rule.info, isInfinite });
    const isDeep = rule.info.grid === "3d";
    const states = rule.info.states.map(
      ({ name }, state) =>
        html`<li title=${say(name)}>${swatchOf(state, rule)}<code>${state}</code>${rule.colours ? html`<span class="unseen">${say(name)}</span>` : say(name)}</li>`,
    );
    return html`<h3>${say(words.yourFunction)}</h3>
      <p>${withCode(say(words.contract(USUAL_NAMES[language][0] as string, shape)))}
        ${withCode(say(isInfinite ? words.listed(rule.zombies) : words.indexed(kataStagesText.starter.board, isDeep)))}</p>
      ${isInfinite && states.length === 2 ? nothing : html`<ul class="legend">${isInfinite ? states.slice(1) : states}</ul>`}`;
  }

  return (brief: Brief) => {
    const { stage } = kata.place;
    const { rule, task, hints } = statementOf(
      stage,
      brief.rule.info,
      kata.language === "python",
      kata.variant.edges === "infinite",
    );
    const shown = hintsShown.get(stage) ?? 0;
    const showHint = () => {
      hintsShown.set(stage, shown + 1);
      kata.changed().then(() => document.querySelector<HTMLElement>(".hints li:last-child")?.focus());
    };
    return html`<h2>${say(kataStagesText.title[stage])}</h2>
      ${stage === "underpopulation" ? html`<p>${say(kataStagesText.introduction(brief.rule.info.neighbours.length))}</p>` : nothing}
      <p class="rule">${withCode(say(rule))}</p>
      <p>${withCode(say(task))}</p>
      ${isRequirement(stage) ? [contract(brief), example(brief)] : [example(brief), contract(brief)]}
      <ol class="hints">${hints.slice(0, shown).map((hint) => html`<li tabindex="-1">${withCode(say(hint))}</li>`)}</ol>
      ${shown < hints.length ? html`<div class="hint">${button(Lightbulb, say(shown ? words.anotherHint : words.hint), showHint, { labelled: true, class: "soft" })}</div>` : nothing}`;
  };
}
