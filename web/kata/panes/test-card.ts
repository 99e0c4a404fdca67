/** One test in full: what went wrong, its pictures, Why? for the wrong cell, and what the program printed. */
import { html, nothing } from "lit/html.js";
import { TextCursorInput } from "lucide";
import type { Message } from "../../../wasm/messages/message.ts";
import { button } from "../../client/widgets.ts";
import { kataPageText } from "../../messages/index.ts";
import type { Test } from "../coach/tests.ts";
import type { Editor } from "../editor.ts";
import type { Kata } from "../kata.ts";
import { figureOf, neighbourhoodOf } from "./figures.ts";

const words = kataPageText.tests;

/** What went wrong, with a button that goes to its line if it has one. */
export function failureOf(kata: Kata, editor: Editor, message: Message, line?: number) {
  const goToLine = () => kata.show("program").then(() => editor.goToLine(line ?? 1));
  return html`<p class="message">${kata.say(message)}</p>
    ${line ? button(TextCursorInput, kata.say(words.goToLine(line)), goToLine, { labelled: true, class: "soft" }) : nothing}`;
}

export function testCard(
  kata: Kata,
  editor: Editor,
  test: Test,
  advice: Message | null | undefined,
  isToCome: boolean,
) {
  const { say, rule } = kata;
  const { name, passes, message, line, pictures, why, printed, isAboutFile } = test;
  const kind = passes === undefined || isToCome ? "" : passes ? "passed" : "failed";
  const figures = html`${test.isShrunk ? html`<small>${say(words.shrunk)}</small>` : nothing}
    <div class="figures">${pictures.map((picture) => figureOf(say, picture, rule))}</div>`;
  const output = printed
    ? html`<h4 id="printed">${say(words.printed)}</h4><pre tabindex="0" role="group" aria-labelledby="printed">${printed}</pre>`
    : nothing;
  // The pictures say most about a wrong cell, and the words about anything else.
  return html`<article class="test ${kind}">
    ${isToCome ? html`<small>${say(words.nextToPass)}</small>` : nothing}
    <h3>${say(isAboutFile ? words.cannotRun : name)}</h3>
    ${why ? [figures, output] : nothing}
    ${message ? failureOf(kata, editor, message, line) : nothing}
    ${advice ? html`<p class="note">${say(advice)}</p>` : nothing}
    ${why ? nothing : [output, isAboutFile ? nothing : figures]}
    ${
      why
        ? html`<details class="why"><summary>${say(words.why)}</summary>
          <div>${neighbourhoodOf(why, rule)}<p><b>${say(why.title)}</b> ${say(why.detail)}</p></div></details>`
        : nothing
    }
  </article>`;
}
