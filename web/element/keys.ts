/** Keys are matched by the character that they type, so they work on any layout. */
import type { Hand } from "./hand.ts";
import type { Player } from "./player.ts";

/** Actions by key name: a lower-case `event.key`, after `shift+` for named keys and `ctrl+` for Ctrl or ⌘. */
export type Keymap = Record<string, () => void>;

const PAN_PIXELS = 64;
const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] } as const;

function nameOf(event: KeyboardEvent): string {
  const key = event.key.toLowerCase();
  // AZERTY types brackets with AltGr, which Windows reports as Ctrl and Alt, and macOS as Alt.
  const symbol = /^[^a-z0-9]$/.test(key);
  if (event.altKey && !symbol) return "";
  const control = event.metaKey || (event.ctrlKey && !event.altKey);
  return `${control ? "ctrl+" : ""}${event.shiftKey && (control || key.length > 1) ? "shift+" : ""}${key}`;
}

export function pressKey(event: KeyboardEvent, keymap: Keymap): void {
  const name = nameOf(event);
  const target = event.composedPath()[0] as Element;
  const ownedByControl =
    target.matches("textarea, select, input:not([type=range])") ||
    (target.matches("button, a, summary") && (name === "enter" || name === " ")) ||
    (target.matches("input") && name.includes("arrow"));
  if (event.defaultPrevented || ownedByControl || !Object.hasOwn(keymap, name)) return;
  event.preventDefault();
  keymap[name]?.();
}

export function viewingKeys(player: Player): Keymap {
  const { stage } = player;
  const keymap: Keymap = {
    enter: () => player.toggle(),
    " ": () => player.act("step", 1n),
    b: () => player.act("step", -1n),
    r: () => player.reset(),
    f: () => stage.fit(),
    "+": () => player.changeSpeed(1),
    "=": () => player.changeSpeed(1),
    "-": () => player.changeSpeed(-1),
    "[": () => stage.zoom(-1),
    "]": () => stage.zoom(1),
    ",": () => stage.setDepth(stage.camera.depth - 1n),
    ".": () => stage.setDepth(stage.camera.depth + 1n),
  };
  for (const [key, [dx, dy]] of Object.entries(ARROWS)) {
    keymap[key] = () => stage.pan(dx * PAN_PIXELS * devicePixelRatio, dy * PAN_PIXELS * devicePixelRatio);
  }
  return keymap;
}

export function editingKeys(player: Player, hand: Hand): Keymap {
  const keymap: Keymap = {
    m: () => hand.take(null),
    d: () => hand.take(hand.pen),
    e: () => hand.take(hand.eraser),
    x: () => hand.tap(),
    "ctrl+z": () => player.act("undo"),
    "ctrl+y": () => player.act("redo"),
    "ctrl+shift+z": () => player.act("redo"),
  };
  for (const [key, [du, dv]] of Object.entries(ARROWS))
    keymap[`shift+${key}`] = () => hand.moveCursor(du, dv);
  return keymap;
}
