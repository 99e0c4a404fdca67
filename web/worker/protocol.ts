/** What crosses between the main thread and the worker. */
import type { Failure } from "../../wasm/bindings/errors.ts";
import type { About, Box, Explanation, Phrase, Point, RuleInfo } from "../../wasm/bindings/types.ts";
import type { Message } from "../../wasm/messages/message.ts";
import type { Origin } from "../../wasm/script/origin.ts";
import type { Script } from "../../wasm/script/script.ts";
import type { Margins } from "../geometry/camera.ts";
import type { Camera, Cell, Screen } from "../geometry/lattice.ts";
import type { Forecast, Overlay } from "../paint/forecast.ts";
import type { Picture } from "../paint/painter.ts";

export interface SessionOptions {
  memoryLimit: number;
}

/** How the camera is aimed for each frame, until somebody moves it. What it leaves open, the script decides. */
export interface AutoCamera {
  follow?: "auto" | "fit" | "off";
  pins: Partial<Camera>;
  /** In place of a zoom: the cells across and down that must be in view, on a screen of any size. */
  span?: [across: number, down: number];
  /** For a visitor who asks for reduced motion: the camera cuts, and does not glide. */
  still: boolean;
}

/** Where playing stops, and where it goes back to the start: null for nowhere, and undefined for the script's. */
export interface Limits {
  stop?: bigint | null;
  loop?: bigint | null;
}

export interface Scripted {
  script: Script;
  origin: Origin;
}

/** What a viewer wants to see. Sending one asks for the next frame. */
export interface View {
  /** Changes when the view does, so that a frame can be matched with what was asked. */
  serial: number;
  camera: Camera;
  screen: Screen;
  margins: Margins;
  aim: "fit" | "follow" | null;
  /** Takes the place of `aim`, whose "fit" then means to begin afresh. */
  autoCamera?: AutoCamera | null;
  /** A cell whose state is wanted, on whichever slice the frame shows. */
  probe: Cell | null;
  /** Whether the frame also says why that cell will live or die. */
  explainsProbe?: boolean;
  overlays?: Overlay[];
  /** The closest zoom at which the camera is aimed. */
  closestFit?: number;
}

export interface Frame extends Picture {
  serial: number;
  camera: Camera;
  probed: { at: Point; state: number } | null;
  explained: (Explanation<Phrase> & { at: Point }) | null;
  forecast: Forecast;
}

export interface Status {
  rule: RuleInfo;
  about: About;
  generation: bigint;
  population: bigint;
  bounds: Box | null;
  playing: boolean;
  /** The generations a second that playing has lately reached. Null when paused, and until it has been measured. */
  rate: number | null;
  /** Set while on the way to a generation. */
  jump: { from: bigint; to: bigint } | null;
  /** The generations that can be revisited. */
  first: bigint;
  last: bigint;
  /** Changes with every edit or load, and comes back with undo. */
  revision: number;
  /** Names the step that undo would take back. */
  undoStep: number;
  canUndo: boolean;
  canRedo: boolean;
  memoryUsed: number;
  /** Counts the edits, undoing included. */
  edits: number;
  /** What the script says at this moment. */
  caption: string;
}

/** A board as Macrocell text, and the text grid's frame, for which that has no room. */
export interface SavedBoard {
  text: string;
  frame: Box | null;
}

/** A board as the ids of its pieces (see pieces.ts), and the text grid's frame. */
export interface BoardInPieces {
  pieces: string[];
  frame: Box | null;
}

export interface Timeline {
  /** The start, and the board after each edit. */
  anchors: BoardInPieces[];
  now: BoardInPieces;
  /** The last generation that was reached. */
  last: bigint;
}

/** A timeline with the bytes of its pieces, from which a new session can carry on. */
export interface Checkpoint extends Timeline {
  revision: number;
  bytes: Map<string, Uint8Array>;
}

export const pieceIdsOf = ({ anchors, now }: Timeline) =>
  new Set([...anchors, now].flatMap(({ pieces }) => pieces));

// `crypto.randomUUID` is missing from pages served over plain HTTP.
export const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join();

/** The answer of a command that takes a while, and meanwhile lets others through. */
export class Deferred<T> {
  constructor(readonly promise: Promise<T>) {}
}

/** A command is a function of a session and then of plain data. */
export type Arguments<F> = F extends (session: never, ...rest: infer Rest) => unknown ? Rest : never;
type Settled<R> = R extends Deferred<infer T> ? T : R;
export type Result<F> = F extends (...all: never) => infer R ? Settled<Awaited<R>> : never;

export type Request = { session: number } & (
  | { kind: "open"; options: SessionOptions }
  | { kind: "look"; view: View | null }
  | { kind: "call"; call: number; command: string; args: unknown[] }
  | { kind: "close" }
);

export type SessionEvent =
  /** A table's description is large, so `rule` is null while it stays the same. */
  | { kind: "status"; status: Omit<Status, "rule">; rule: RuleInfo | null; frame: Frame | null }
  /** The pieces of a checkpoint come before it, one at a time, apart from those that the last checkpoint had. */
  | { kind: "piece"; id: string; bytes: Uint8Array }
  | { kind: "checkpoint"; checkpoint: Omit<Checkpoint, "bytes"> }
  /** The browser had no memory left to make a checkpoint with. */
  | { kind: "unsaved" }
  /** The last change gave something up, which undo would bring back. */
  | { kind: "loss"; message: Message; undoStep: number }
  | { kind: "script"; scripted: Scripted | null }
  | { kind: "stopped"; failure: Failure };

export type Report =
  | (SessionEvent & { session: number })
  | { kind: "reply"; call: number; result?: unknown; failure?: Failure }
  /** Names a Web Lock that the worker holds for as long as it lives. */
  | { kind: "alive"; lock: string };
