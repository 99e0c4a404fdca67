/** The parts of the kata panel that show grids: the mistake, and the text as it was read. */
import { live } from "lit/directives/live.js";
import { html, nothing } from "lit/html.js";
import type { CheckReport } from "../../../wasm/kata/check.ts";
import type { LayoutName } from "../../../wasm/kata/layouts.ts";
import type { Glyph, Picture } from "../../../wasm/kata/picture.ts";
import { coachText } from "../../../wasm/messages/index.ts";
import { valueIn } from "../../client/widgets.ts";
import { commonText, kataText } from "../../messages/index.ts";
import { copyButton } from "../dialogs/copy-button.ts";
import { Coach } from "../workspace/coach.ts";
import type { Workspace } from "../workspace/workspace.ts";

/** A grid of more characters than this is cut short. */
const LONGEST_GRID = 4000;

/** A row of figures. It scrolls, so the keyboard must be able to focus it. */
const figures = (label: string, all: unknown[]) =>
  html`<div class="grids" role="group" tabindex="0" aria-label=${label}>${all}</div>`;
const figure = (caption: string, grid: unknown, kind = "") =>
  html`<figure class=${kind}><figcaption>${caption}</figcaption><pre>${grid}</pre></figure>`;

/** A grid for the learner to give to their program. One click selects all of it. */
export function startToTry(workspace: Workspace, grid: string) {
  const title = workspace.say(kataText.startToTry);
  return html`<div class="start">
    ${figures(title, [figure(title, grid)])}${copyButton(workspace, workspace.say(commonText.copy), grid)}
  </div>`;
}

export function comparison({ say }: Workspace, pictures: Picture[]) {
  function draw({ heading, rows, indents }: Picture) {
    const isHexagonal = indents.some((indent) => indent > 0);
    const cell = ({ character, isMarked }: Glyph) => {
      if (isMarked) return html`<mark>${character}</mark>`;
      if (!isHexagonal) return character;
      // A hexagon is two characters wide, so a space is half a cell.
      return character === " " ? "  " : html`<span>${character}</span>`;
    };
    const lines = rows.map((row, y) => [
      " ".repeat(indents[y] ?? 0),
      Array.isArray(row) ? row.map(cell) : say(row),
      "\n",
    ]);
    return figure(say(heading), lines, isHexagonal ? "hexagons" : "");
  }
  // The first picture is left out, because the board shows that generation.
  return pictures.length ? figures(say(kataText.reading.differences), pictures.slice(1).map(draw)) : nothing;
}

export function reading(workspace: Workspace, report: CheckReport, recheck: () => void) {
  const { say } = workspace;
  const coach = workspace.part(Coach);
  const { tokens, states, layout, grids, gridCount } = report;
  if (tokens.length === 0) return nothing;
  const correcting = (change: (value: string) => void) => (event: Event) => {
    change(valueIn(event));
    recheck();
  };
  const symbol = ({ token, state }: CheckReport["tokens"][number]) => {
    const choose = correcting(
      (value) =>
        states[Number(value)] && coach.correct(token, states[Number(value)] as (typeof states)[number]),
    );
    return html`<label><code>${token.trim() || say(kataText.reading.space)}</code>
      <select @change=${choose}>
        ${state === null ? html`<option selected disabled>?</option>` : nothing}
        ${states.map(({ name }, number) => html`<option value=${number} .selected=${live(number === state)}>${say(name)}</option>`)}
      </select></label>`;
  };
  const layouts = () => {
    const choose = correcting((value) => {
      coach.layout = value as LayoutName;
    });
    return html`<label class="whole">${say(kataText.reading.layout)}<select @change=${choose}>
      ${Object.entries(coachText.layout).map(([name, words]) => html`<option value=${name} .selected=${live(name === layout)}>${say(words)}</option>`)}
    </select></label>`;
  };
  const undo = correcting(() => coach.forgetCorrections());
  const title = say(kataText.reading.title);
  const asRead = grids.map(({ name, text }) => figure(say(name), text.slice(0, LONGEST_GRID)));
  const more = gridCount - grids.length;
  return html`<details ?open=${report.verdict !== "wrong" || coach.symbols.size > 0 || Boolean(coach.layout)}>
    <summary>${title}</summary>
    ${grids.length ? figures(title, asRead) : nothing}
    ${grids.length && more ? html`<small>${say(kataText.reading.andMore(more))}</small>` : nothing}
    <div class="fields">${tokens.map(symbol)}${layout ? layouts() : nothing}</div>
    ${coach.symbols.size || coach.layout ? html`<button type="button" class="soft" @click=${undo}>${say(kataText.reading.forgetCorrections)}</button>` : nothing}
  </details>`;
}
