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
  /** A lower-case `event.key`, after `shift+` for named keys and `ctrl+` for Ctrl or ⌘. */
  keys?: string[];
  /** If it gives a promise, a failure is shown. */
  run(key?: string): unknown;
  /** Dims its button. Its key may be pressed before the status catches up, so that works all the same. */
  enabled?(): boolean;
  /** When false, it has neither button nor key. */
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
export const EDITING = ["move", "draw", "erase", "undo", "redo"];

export function boardCommands(player: Player, toolbox: Toolbox) {
  const { viewer } = player;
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
      return player.running ? boardText.commands.pause : boardText.commands.play;
    },
    get icon() {
      return player.running ? Pause : Play;
    },
    keys: ["enter"],
    run: () => player.toggle(),
  };
  const stepBack: Command = {
    ...command(boardText.commands.stepBack, ["b"], () => player.call("step", -1n), StepBack),
    enabled: () => Boolean(player.status && player.status.generation > player.status.first),
  };
  // biome-ignore format: one command a line
  return {
    play,
    step: command(boardText.commands.step, [" "], () => player.call("step", 1n), StepForward),
    stepBack,
    reset: command(boardText.commands.reset, ["r"], () => player.reset(), RotateCcw),
    faster: command(boardText.commands.faster, ["+", "="], () => player.changeSpeed(1)),
    slower: command(boardText.commands.slower, ["-"], () => player.changeSpeed(-1)),
    pan: command(boardText.commands.pan, ARROWS, pan),
    zoomIn: command(boardText.commands.zoomIn, ["]"], () => viewer.zoom(1), ZoomIn),
    zoomOut: command(boardText.commands.zoomOut, ["["], () => viewer.zoom(-1), ZoomOut),
    fit: command(boardText.commands.fit, ["f"], () => viewer.fit(), Scan),
    previousSlice: command(boardText.commands.previousSlice, [","], slice(-1n), Minus),
    nextSlice: command(boardText.commands.nextSlice, ["."], slice(1n), Plus),
    move: tool(boardText.commands.move, "m", null, Hand),
    draw: tool(boardText.commands.draw, "d", toolbox.pen, Pencil),
    erase: tool(boardText.commands.erase, "e", toolbox.eraser, Eraser),
    moveCursor: command(boardText.commands.moveCursor, ARROWS.map((key) => `shift+${key}`), (key) => toolbox.moveCursor(...directionOf(key))),
    useTool: command(boardText.commands.useTool, ["x"], () => toolbox.tap()),
    undo: command(boardText.commands.undo, ["ctrl+z"], () => player.call("undo")),
    redo: command(boardText.commands.redo, ["ctrl+y", "ctrl+shift+z"], () => player.call("redo")),
  };
}

export type BoardCommands = ReturnType<typeof boardCommands>;
