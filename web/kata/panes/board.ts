/** The board that the learner's function drives, beside the true one. */
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { html, nothing } from "lit/html.js";
import { ExternalLink, Pause, Play, SkipBack, StepForward } from "lucide";
import type { Offset } from "../../../wasm/bindings/types.ts";
import {
  cellAt,
  cellsOf,
  type Frame,
  type Grid,
  minus,
  partAround,
  perAxis,
  reframed,
  union,
  widened,
} from "../../../wasm/kata/grid.ts";
import { pictureOf } from "../../../wasm/kata/picture.ts";
import { coachText } from "../../../wasm/messages/index.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { button, icon } from "../../client/widgets.ts";
import { kataPageText } from "../../messages/index.ts";
import { writeLink } from "../../page/storage/links.ts";
import type { Scene } from "../../page/workspace/scene.ts";
import { addressOf } from "../../site-file.ts";
import type { StartName } from "../coach/starts.ts";
import type { Brief } from "../coach/worker.ts";
import type { Editor } from "../editor.ts";
import type { Kata } from "../kata.ts";
import type { Ending, Playback } from "../playback.ts";
import { drawingBoard } from "./drawing.ts";
import { figureOf } from "./figures.ts";
import { failureOf } from "./test-card.ts";

const words = kataPageText.board;

/** The main page fits a pattern whose link was made on a screen of another size. */
const FITTED: Scene = {
  u: "0",
  v: "0",
  zoom: 4,
  axis: "z",
  depth: "0",
  speed: 8,
  playing: false,
  aim: "fit",
  room: [1, 1],
};

/**
 * An infinite grid is seen through the start's frame, which grows to twice its width and height as the cells spread.
 * After that it follows the wrong cell, or else the live cell that is nearest to where they began.
 */
function windowOn(grid: Grid, start: Frame, wrongCell?: Offset | null): Frame {
  const distance = (at: Offset) => Math.hypot(...minus(at, start.corner));
  const [nearest = start.corner] = cellsOf(grid)
    .map(([at]) => at)
    .sort((a, b) => distance(a) - distance(b));
  const isDeep = start.size[2] > 1;
  const all = union(start, widened(reframed(grid), [2, 2, Number(isDeep)]));
  const growth = isDeep ? 1 : 2;
  return partAround(
    all,
    wrongCell ?? nearest,
    perAxis((axis) => start.size[axis] * growth),
  );
}

export function boardPane(kata: Kata, editor: Editor, playback: Playback) {
  const { say } = kata;
  const drawing = drawingBoard(kata, playback);

  function boards() {
    const { grid, ending } = playback.run;
    const { expected = grid, cell } = ending?.wrong ?? {};
    const isListed = kata.variant.edges === "infinite";
    const frame = isListed
      ? windowOn(grid, playback.start, cell)
      : union(grid, expected === grid ? grid : reframed(expected));
    const isWide = playback.startName === "gun" || kata.rule.info.grid === "hexagonal";
    const isWrong = (at: Offset) => cellAt(grid, at) !== cellAt(expected, at);
    const figure = (heading: Message, shown: Grid) =>
      figureOf(
        say,
        pictureOf(heading, reframed(shown, frame), frame, kata.rule, coachText.picture.depth, isWrong),
        kata.rule,
      );
    // Until the two part, the judge has found the true board to be the very same.
    return html`<div class="figures boards ${isWide ? "wide" : ""}">${figure(words.yours, grid)}${figure(words.theRules, expected)}</div>`;
  }

  function endingOf({ wrong, failure, isEmpty }: Ending) {
    if (wrong)
      return html`<article class="test failed"><h3>${say(words.parted)}</h3><p>${say(wrong.message)}</p></article>`;
    if (failure)
      return html`<article class="test failed">${failureOf(kata, editor, failure.message, failure.line)}</article>`;
    return html`<p class="note">${say(isEmpty ? words.empty : words.tooLarge)}</p>`;
  }

  async function addressInVivarium(grid: Grid): Promise<string> {
    const text = await kata.coach.rleOf(grid, kata.rule);
    return addressOf("index.html") + (await writeLink({ text, frame: null }, FITTED));
  }

  return ({ starts }: Brief) => {
    const { run, isPlaying, startName } = playback;
    const choice = (name: StartName) =>
      html`<button type="button" aria-pressed=${name === startName} @click=${() => playback.choose(name)}>${say(words.starts[name])}</button>`;
    const toggle = () => (isPlaying ? kata.stop() : playback.play());
    return html`<p>${say(words.explained)}</p>
      <div class="group segments" role="group" aria-label=${say(words.start)}>${(Object.keys(starts) as StartName[]).map(choice)}</div>
      <div class="row">
        ${button(isPlaying ? Pause : Play, say(isPlaying ? words.pause : words.play), toggle, { labelled: true, class: "primary" })}
        ${button(StepForward, say(words.step), () => playback.play(1))}
        ${button(SkipBack, say(words.rewind), () => playback.rewind(), { disabled: run.generation === 0 && !run.ending })}
        <span class="generation">${say(words.generation(run.generation))}</span>
      </div>
      <div aria-live="polite">${run.ending ? endingOf(run.ending) : nothing}</div>
      ${startName === "drawing" && run.generation === 0 && !isPlaying ? drawing() : boards()}
      <a class="button" href=${guard([run.grid], () => until(addressInVivarium(run.grid)))}>${icon(ExternalLink)}${say(words.openInVivarium)}</a>`;
  };
}
