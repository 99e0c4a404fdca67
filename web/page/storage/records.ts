/**
 * My work as it is stored in IndexedDB, in the store "autosave" of the database "vivarium":
 *
 *   "shelf"               the `Index`
 *   "entry <key>"         an `Entry`: what the list shows
 *   "timeline <key>"      its `Timeline`, which names pieces
 *   "piece <key> <id>"    the bytes of one piece
 *
 * Saves already made must open for ever: add a version, change none. The older ones are in older-records.ts.
 */
import type { StoredMessage } from "../../messages/compose.ts";
import type { DocumentInfo } from "../../worker/page/protocol.ts";
import type { Checkpoint } from "../../worker/protocol.ts";
import type { Scene } from "../workspace/scene.ts";

export interface Entry {
  key: string;
  /** `name` is the pattern's own, and `title` is the one that the user gave it in My work. */
  name: string | StoredMessage;
  title: string | null;
  /** The rule's label. Entries that an older release wrote have none. */
  rule?: StoredMessage;
  /** When the entry was last opened or edited, in milliseconds since 1970. */
  date: number;
  origin: DocumentInfo["origin"];
  edited: boolean;
  empty: boolean;
  generation: bigint;
  /** The revision changes with each edit. */
  revision: number;
  /** The stamp changes whenever the timeline is written, so a tab can tell that another one has written it. */
  stamp: string;
  scene: Scene | null;
}

export type StoredTimeline = Omit<Checkpoint, "revision">;

export interface Index {
  version: 3;
  /** The latest date given to any entry. */
  latest: number;
  /** The rule whose example was last shown. A new tab opens that example unless an entry is newer than `date`. */
  example: { rule: string; date: number } | null;
}

export const INDEX_KEY = "shelf";
export const entryKey = (key: string) => `entry ${key}`;
export const timelineKey = (key: string) => `timeline ${key}`;
export const pieceKey = (key: string, id: string) => `piece ${key} ${id}`;

export const keysStartingWith = (prefix: string) => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
