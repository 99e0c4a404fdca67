/** The board on which a learner draws a start of their own, with a pointer or with the arrows and Space. */
import { html, nothing } from "lit/html.js";
import type { Offset } from "../../../wasm/bindings/types.ts";
import { cellAt, cellsOf, indexOf, ORIGIN, plus, same } from "../../../wasm/kata/grid.ts";
import { pictureOf } from "../../../wasm/kata/picture.ts";
import { coachText } from "../../../wasm/messages/index.ts";
import { valueIn } from "../../client/widgets.ts";
import { kataPageText } from "../../messages/index.ts";
import { TILE_PIXELS } from "../../paint/figure.ts";
import type { Kata } from "../kata.ts";
import type { Playback } from "../playback.ts";
import { type Plane, planeOf, planesOf } from "./figures.ts";

const MOVES: Record<string, Offset> = {
  ArrowLeft: [-1, 0, 0],
  ArrowRight: [1, 0, 0],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  PageUp: [0, 0, -1],
  PageDown: [0, 0, 1],
};

function cellUnder({ currentTarget, clientX, clientY }: PointerEvent, { tiles }: Plane): Offset | undefined {
  const toPicture = (currentTarget as Element).querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
  const distance = (tile: Plane["tiles"][number]) =>
    Math.hypot(tile.x - x / TILE_PIXELS, tile.y - y / TILE_PIXELS);
  const nearest = tiles.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  return distance(nearest) < 1 ? nearest.at : undefined;
}

export function drawingBoard(kata: Kata, playback: Playback) {
  const { say } = kata;
  const words = kataPageText.board;
  let [chosenPen, stroke] = [1, 0];
  /** The cell that the keys are on, once they have been used. */
  let cursor: Offset | undefined;

  const pen = () => (chosenPen in kata.rule.info.states ? chosenPen : 1);
  /** A press on a cell that the pen has drawn erases it. */
  const strokeFrom = (at: Offset) => (cellAt(playback.start, at) === pen() ? 0 : pen());
  function paint(at: Offset, state: number): void {
    const others = cellsOf(playback.start).filter(([place]) => !same(place, at));
    playback.draw(state ? [...others, [at, state]] : others);
  }

  function onKey(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (!move && event.key !== " ") return;
    event.preventDefault();
    const next = cursor ? plus(cursor, move ?? ORIGIN) : ORIGIN;
    if (indexOf(playback.start, next) >= 0) cursor = next;
    if (!move) paint(next, strokeFrom(next));
    kata.changed();
  }

  const onPointer = (plane: Plane) => (event: PointerEvent) => {
    const at = event.buttons === 1 && cellUnder(event, plane);
    if (!at) return;
    if (event.type === "pointerdown") {
      // The picture under the pointer is about to be replaced, so the stroke is held by the box round it.
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      [stroke, cursor] = [strokeFrom(at), undefined];
    }
    if ((event.currentTarget as Element).hasPointerCapture(event.pointerId)) paint(at, stroke);
  };

  return () => {
    const { rule } = kata;
    const { start } = playback;
    const isCursor = (at: Offset) => cursor !== undefined && same(at, cursor);
    const picture = pictureOf(words.starts.drawing, start, start, rule, coachText.picture.depth, isCursor);
    const pens = html`<select aria-label=${say(words.pen)} @change=${(event: Event) => (chosenPen = Number(valueIn(event)))}>
      ${rule.info.states.map(({ name }, state) => (state ? html`<option value=${state} ?selected=${state === pen()}>${say(name)}</option>` : nothing))}
    </select>`;
    return html`<div class="row">
        <p class="muted" id="how-to-draw">${say(words.howToDraw)}</p>
        ${rule.info.states.length > 2 ? pens : nothing}
        <button type="button" class="soft" ?disabled=${cellsOf(start).length === 0} @click=${() => playback.draw([])}>${say(words.clear)}</button>
      </div>
      <div class="planes drawing" role="application" tabindex="0" aria-label=${say(words.starts.drawing)} aria-describedby="how-to-draw" @keydown=${onKey}>
        ${planesOf(picture, rule).map((plane) => html`<div @pointerdown=${onPointer(plane)} @pointermove=${onPointer(plane)}>${planeOf(say, plane, rule)}</div>`)}
      </div>`;
  };
}
