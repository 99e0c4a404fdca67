/** Keyboard shortcuts. A key is matched by its character, and on a layout such as Russian by its position too. */

import { boardText } from "../messages/index.ts";
import type { Command } from "./commands.ts";
import type { Player } from "./player.ts";
import type { Say } from "./words.ts";

const PUNCTUATION: Record<string, string> = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/** The names that a pressed key may have in a command's `keys`: first by its character, then by its position. */
function namesOf(event: KeyboardEvent): string[] {
  const key = event.key.toLowerCase();
  // AZERTY types brackets with AltGr, which Windows reports as Ctrl and Alt, and macOS as Alt.
  if (event.altKey && !/^[^\p{L}\d]$/u.test(key)) return [];
  const control = event.metaKey || (event.ctrlKey && !event.altKey);
  const letter = /^Key(.)$/.exec(event.code)?.[1]?.toLowerCase();
  const byPosition =
    event.altKey || /\p{sc=Latin}|\d/u.test(key) ? "" : (letter ?? (key > "~" && PUNCTUATION[event.code]));
  return [key, byPosition || key].map(
    (name) =>
      `${control ? "ctrl+" : ""}${event.shiftKey && (control || name.length > 1) ? "shift+" : ""}${name}`,
  );
}

/**
 * Runs the last of the commands that has the pressed key and applies. If a button had the focus, `board` takes it, so
 * that a following Enter goes to the board and does not press that button. While work is under way that may change
 * which commands apply, the caller passes `later` to delay the choice.
 */
export function pressKey(
  event: KeyboardEvent,
  player: Player,
  commands: Command[],
  board: HTMLElement,
  later?: (work: () => unknown) => unknown,
): void {
  const target = event.composedPath()[0] as Element;
  for (const name of namesOf(event)) {
    const ownedByControl =
      target.matches("textarea, select, input:not([type=range])") ||
      (target.matches("button, a, summary") && (name === "enter" || name === " ")) ||
      (target.matches("input") && name.includes("arrow"));
    const candidates = commands.filter(({ keys }) => keys?.includes(name));
    const chosen = () => candidates.findLast(({ applies }) => applies?.() !== false);
    if (event.defaultPrevented || ownedByControl || !(later ? candidates[0] : chosen())) continue;
    event.preventDefault();
    if (target.matches("button")) board.focus({ preventScroll: true });
    const run = () => chosen()?.run(name);
    player.reportFailureOf(later ? later(run) : run());
  }
}

/** A key as it is printed on keyboards. */
export function keyLabel(name: string, say: Say): string {
  const words: Record<string, string> = {
    " ": say(boardText.keys.space),
    enter: say(boardText.keys.enter),
    escape: say(boardText.keys.escape),
    delete: say(boardText.keys.delete),
    backspace: "⌫",
    shift: say(boardText.keys.shift),
    ctrl: say(boardText.keys.ctrl),
    arrowleft: "←",
    arrowup: "↑",
    arrowright: "→",
    arrowdown: "↓",
  };
  return name.replace(/\w+| /g, (word) => words[word] ?? word.toUpperCase());
}
