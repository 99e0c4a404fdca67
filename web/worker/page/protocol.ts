/** What the page's worker says beyond the element's. */
import type { Axis, Box, Identity, PasteMode } from "../../../wasm/bindings/types.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import type { StoredMessage } from "../../messages/compose.ts";
import type { Checkpoint, Status } from "../protocol.ts";

/** A piece of work: one board and its timeline, which is one entry of My work. */
export interface DocumentInfo {
  id: string;
  /** An "example" is what the page chose by itself. Until edited it is nobody's work, and is not kept. */
  origin: "example" | "library" | "link" | "file" | "new";
  edited: boolean;
  /** The name of a library pattern, which follows the language. */
  name: StoredMessage | null;
}

export interface Selection {
  /** In 3D it goes through every slice along `axis`. On a torus it may cross the edges. */
  box: Box;
  axis: Axis;
}

export interface PageStatus extends Status {
  document: DocumentInfo;
  selection: Selection | null;
  pasteMode: PasteMode;
  /** Set once the pattern is seen to repeat. */
  settled: Identity | null;
  /** Where a jump was going when an edit or a selection ended it. */
  abandoned: bigint | null;
}

export interface PageCheckpoint extends Checkpoint {
  document: DocumentInfo;
  /** For the list of My work. */
  summary: { name: string; rule: Message; generation: bigint; empty: boolean };
}

/** A longer text is not searched for several patterns: it opens on its first, with a notice. */
export const LONGEST_SEARCHED = 4 << 20;

export const isExample = ({ origin, edited }: DocumentInfo) => origin === "example" && !edited;

/**
 * Checkpoints with the same result replace each other while they wait to be saved. An edited example differs from the
 * untouched one, so that an edit is saved even if it is undone at once.
 */
export const workOf = (document: DocumentInfo) => `${document.id} ${isExample(document)}`;
