/** The types that the page's worker adds to the protocol of the element's worker. */
import type { Axis, Box, Identity, PasteMode } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import type { StoredMessage } from "../../messages/compose.ts";
import type { Checkpoint, Status } from "../protocol.ts";

/** A document is one board and its timeline, and is saved as one entry of My work. */
export interface DocumentInfo {
  id: string;
  /** An "example" is a pattern that the page chose by itself. It is not saved unless it is edited. */
  origin: "example" | "library" | "link" | "file" | "new";
  edited: boolean;
  /** The name of a library pattern, which follows the language. */
  name: StoredMessage | null;
  /** Whether this is an example that shows a kata's mistake. */
  isMistake?: boolean;
}

export interface Selection {
  /** In 3D the selection goes through every slice along `axis`. On a torus the box may cross the edges. */
  box: Box;
  axis: Axis;
}

export interface PageStatus extends Status {
  document: DocumentInfo;
  selection: Selection | null;
  pasteMode: PasteMode;
  /** The pattern's identity, once it has been seen to repeat. */
  settled: Identity | null;
  /** The target of a jump that an edit or a selection interrupted. */
  interruptedJumpTarget: bigint | null;
}

export interface PageCheckpoint extends Checkpoint {
  document: DocumentInfo;
  /** What the list of My work shows of the board. */
  summary: { name: string; rule: Message; generation: bigint; empty: boolean };
}

/** A longer text is not searched for several patterns: it opens on its first, with a notice. */
export const LONGEST_SEARCHED = 4 << 20;

export const isExample = ({ origin, edited }: DocumentInfo) => origin === "example" && !edited;

/** Such a board only stands in for the user's own, which is one undo step behind it and is what a reload opens. */
export const isUneditedMistake = ({ isMistake = false, edited }: DocumentInfo) => isMistake && !edited;

/**
 * Checkpoints with the same key replace each other while they wait to be saved. An edited example has another key than
 * the untouched one, so that an edit is saved even if it is undone at once.
 */
export const saveQueueKey = (document: DocumentInfo) => `${document.id} ${isExample(document)}`;
