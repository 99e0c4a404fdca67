/** What crosses between the page and the worker. */
import type { Failure } from "../../wasm/errors.ts";
import type { About, Box, Explanation, Identity, Point, RuleInfo } from "../../wasm/types.ts";
import type { Margins } from "../view/camera.ts";
import type { Camera, Screen } from "../view/lattice.ts";
import type { Picture } from "../view/painter.ts";
import type { commands } from "./commands.ts";

export interface SessionOptions {
  memoryLimit: number;
  /** Whether to count states and watch for repetition, which only the full page shows. */
  analyse: boolean;
}

/** What a viewer wants to see. Sending one asks for the next frame. */
export interface View {
  /** Changes when the view does, so that a frame can be matched with what was asked. */
  serial: number;
  camera: Camera;
  screen: Screen;
  margins: Margins;
  aim: "fit" | "follow" | null;
  /** A cell to explain. */
  probe: Point | null;
}

export interface Frame extends Picture {
  serial: number;
  camera: Camera;
  explained: (Explanation & { at: Point }) | null;
}

export interface Status {
  rule: RuleInfo;
  about: About;
  generation: bigint;
  population: bigint;
  bounds: Box | null;
  census: number[];
  playing: boolean;
  /** Set while on the way to a generation. */
  journey: { from: bigint; to: bigint } | null;
  /** The generations that can be revisited. */
  first: bigint;
  last: bigint;
  /** Changes with every edit or load, and comes back with undo. */
  revision: number;
  canUndo: boolean;
  canRedo: boolean;
  /** Set once the pattern is seen to repeat. */
  settled: Identity | null;
  memoryUsed: number;
}

/** A board as Macrocell text: now, and where its run began if that differs. */
export interface Checkpoint {
  now: string;
  start: string | null;
}

type Commands = typeof commands;
export type Command = keyof Commands;
export type Arguments<C extends Command> =
  Parameters<Commands[C]> extends [unknown?, ...infer Rest] ? Rest : [];
export type Result<C extends Command> = Awaited<ReturnType<Commands[C]>>;

export type Request = { session: number } & (
  | { kind: "open"; options: SessionOptions }
  | { kind: "look"; view: View | null }
  | { kind: "call"; call: number; command: Command; args: unknown[] }
  | { kind: "close" }
);

export type News =
  | { kind: "status"; status: Status; frame: Frame | null }
  /** Null when the pattern is too large to copy. */
  | { kind: "checkpoint"; checkpoint: Checkpoint | null }
  | { kind: "stopped"; failure: Failure };

export type Report =
  | (News & { session: number })
  | { kind: "reply"; call: number; result?: unknown; failure?: Failure }
  /** Names a Web Lock that the worker holds for as long as it lives. */
  | { kind: "alive"; lock: string };
