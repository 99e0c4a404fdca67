/** Keys are matched by the character that they type, and by their place where that is no Latin letter. */

import { boardText } from "../messages/index.ts";
import type { Command } from "./commands.ts";
import type { Player } from "./player.ts";
import type { Say } from "./words.ts";

const SIGNS: Record<string, string> = { BracketLeft: "[", BracketRight: "]", Comma: ",", Period: "." };

/** What the key is called in a command's `keys`, best guess first. */
function namesOf(event: KeyboardEvent): string[] {
  const key = event.key.toLowerCase();
  // AZERTY types brackets with AltGr, which Windows reports as Ctrl and Alt, and macOS as Alt.
  if (event.altKey && !/^[^\p{L}\d]$/u.test(key)) return [];
  const control = event.metaKey || (event.ctrlKey && !event.altKey);
  const letter = /^Key(.)$/.exec(event.code)?.[1]?.toLowerCase();
  const byPlace =
    event.altKey || /\p{sc=Latin}|\d/u.test(key) ? "" : (letter ?? (key > "~" && SIGNS[event.code]));
  return [key, byPlace || key].map(
    (name) =>
      `${control ? "ctrl+" : ""}${event.shiftKey && (control || name.length > 1) ? "shift+" : ""}${name}`,
  );
}

/**
 * Runs the last command that has the key and applies. The next key is then meant for the board
 * too, so `board` takes the focus from any button that would otherwise catch Enter.
 * While something is under way that may change which commands apply, `later` puts the choice off.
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
    player.attempt(later ? later(run) : run());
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
