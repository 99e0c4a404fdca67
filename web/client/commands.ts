/** The commands that the element and the full page have in common. Buttons and keys both come from them. */
import {
  Eraser,
  Hand,
  type IconNode,
  Minus,
  Pause,
  Pencil,
  Play,
  Plus,
  RotateCcw,
  Scan,
  StepBack,
  StepForward,
  ZoomIn,
  ZoomOut,
} from "lucide";
import type { Message } from "../../wasm/messages/message.ts";
import { boardText } from "../messages/index.ts";
import type { Player } from "./player.ts";
import type { Tool, Toolbox } from "./toolbox.ts";

export interface Command {
  label: Message;
  icon?: IconNode;
  /** Each key is a lower-case `event.key`, after `ctrl+` for Ctrl or ⌘, and after `shift+` for a named key. */
  keys?: string[];
  /** If this returns a promise that rejects, the failure is shown to the user. */
  run(key?: string): unknown;
  /** False dims the button. The key still works, because it may be pressed before the status has caught up. */
  enabled?(): boolean;
  /** A command that does not apply has neither a button nor a key. */
  applies?(): boolean;
  pressed?(): boolean;
}

const PAN_PIXELS = 64;
export const ARROWS = ["arrowleft", "arrowup", "arrowright", "arrowdown"];

/** Where an arrow key points, across and down. */
export function directionOf(key = ""): [number, number] {
  const is = (side: string) => Number(key.endsWith(side));
  return [is("right") - is("left"), is("down") - is("up")];
}

/** The commands that an element has only with full controls. */
export const EDITING_COMMANDS = ["move", "draw", "erase", "undo", "redo"];

export function boardCommands(player: Player, toolbox: Toolbox) {
  const { viewer } = player;
  const labels = boardText.commands;
  const command = (label: Message, keys: string[], run: Command["run"], icon?: IconNode): Command => ({
    label,
    keys,
    run,
    icon,
  });
  const tool = (label: Message, key: string, which: Tool | null, icon: IconNode): Command => ({
    ...command(label, [key], () => toolbox.take(which), icon),
    pressed: () => toolbox.tool === which,
  });
  const slice = (by: bigint) => () => viewer.setDepth(viewer.camera.depth + by);
  const pan = (key?: string) => {
    const [dx, dy] = directionOf(key);
    viewer.pan(dx * PAN_PIXELS * viewer.screen.ratio, dy * PAN_PIXELS * viewer.screen.ratio);
  };
  const play: Command = {
    get label() {
      return player.running ? labels.pause : labels.play;
    },
    get icon() {
      return player.running ? Pause : Play;
    },
    keys: ["enter"],
    run: () => player.toggle(),
  };
  const stepBack: Command = {
    ...command(labels.stepBack, ["b"], () => player.call("step", -1n), StepBack),
    enabled: () => Boolean(player.status && player.status.generation > player.status.first),
  };
  // biome-ignore format: one command a line
  return {
    play,
    step: command(labels.step, [" "], () => player.call("step", 1n), StepForward),
    stepBack,
    reset: command(labels.reset, ["r"], () => player.reset(), RotateCcw),
    faster: command(labels.faster, ["+", "="], () => player.changeSpeed(1)),
    slower: command(labels.slower, ["-"], () => player.changeSpeed(-1)),
    pan: command(labels.pan, ARROWS, pan),
    zoomIn: command(labels.zoomIn, ["]"], () => viewer.zoom(1), ZoomIn),
    zoomOut: command(labels.zoomOut, ["["], () => viewer.zoom(-1), ZoomOut),
    fit: command(labels.fit, ["f"], () => viewer.fit(), Scan),
    previousSlice: command(labels.previousSlice, [","], slice(-1n), Minus),
    nextSlice: command(labels.nextSlice, ["."], slice(1n), Plus),
    move: tool(labels.move, "m", null, Hand),
    draw: tool(labels.draw, "d", toolbox.pen, Pencil),
    erase: tool(labels.erase, "e", toolbox.eraser, Eraser),
    moveCursor: command(labels.moveCursor, ARROWS.map((key) => `shift+${key}`), (key) => toolbox.moveCursor(...directionOf(key))),
    useTool: command(labels.useTool, ["x"], () => toolbox.tap()),
    undo: command(labels.undo, ["ctrl+z"], () => player.call("undo")),
    redo: command(labels.redo, ["ctrl+y", "ctrl+shift+z"], () => player.call("redo")),
  };
}

export type BoardCommands = ReturnType<typeof boardCommands>;
