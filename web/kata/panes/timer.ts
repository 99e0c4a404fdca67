/** The timer in the top bar. Projector mode makes it large. */
import { html, nothing } from "lit/html.js";
import { Pause, Play, RotateCcw, X } from "lucide";
import { button } from "../../client/widgets.ts";
import type { Say } from "../../client/words.ts";
import { kataPageText } from "../../messages/index.ts";
import type { Timer } from "../timer.ts";

export function timerBar(say: Say, timer: Timer) {
  const words = kataPageText.timer;
  const { isRunning, state } = timer;
  if (!state.isShown) return nothing;
  const seconds = Math.ceil(timer.millisecondsLeft / 1000);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const toggle = () => (isRunning ? timer.pause() : timer.start());
  return html`<div class="timer ${seconds ? "" : "over"}" role="group" aria-label=${say(words.title)}>
    <span aria-live="polite">${say(seconds ? words.round(state.round) : words.over)}</span>
    <b role="timer">${clock}</b>
    ${button(isRunning ? Pause : Play, say(isRunning ? words.pause : seconds ? words.start : words.nextRound), toggle, { labelled: !seconds })}
    ${button(RotateCcw, say(words.again), () => timer.show())}${button(X, say(words.hide), () => timer.hide())}
  </div>`;
}
