/** What earlier releases stored, and how it becomes today's records. */
import { promisifyRequest } from "idb-keyval";
import { type BoardInPieces, newId, type SavedBoard } from "../../worker/protocol.ts";
import type { Scene } from "../workspace/scene.ts";
import { type Entry, entryKey, type Index, type StoredTimeline, timelineKey } from "./records.ts";

/** The keys of the two slots in which release 1.0.0 saved boards, oldest first. */
const VERSION_1_SLOTS = ["earlier", "work"];

interface Version1 {
  version: 1;
  /** The board as Macrocell text. `start` is where its run began, if that differs. */
  now: string;
  start: string | null;
  scene: Scene;
  /** The rule, if the board only showed the example for it. */
  showcase: string | null;
}

/** Release 1.1.0 listed the entries in the index. */
export interface Version2Index extends Pick<Index, "example"> {
  version: 2;
  entries: Omit<Entry, "stamp">[];
}

/** A timeline of release 1.1.0. It is converted only when its entry is next written, so upgrading needs no space. */
export interface Version2Timeline {
  anchors: SavedBoard[];
  /** This is null if the present was too large to save. The last anchor is then used instead. */
  now: SavedBoard | null;
  last: bigint;
}

export const isVersion2 = (timeline: { anchors: object[] }): timeline is Version2Timeline =>
  timeline.anchors.some((anchor) => "text" in anchor);

/** Converts a timeline of release 1.1.0, making one piece of each board's text. */
export function fromVersion2({ anchors: texts, now, last }: Version2Timeline): StoredTimeline {
  const bytes = new Map<string, Uint8Array>();
  const inPieces = ({ text, frame }: SavedBoard): BoardInPieces => {
    const id = newId();
    bytes.set(id, new TextEncoder().encode(text));
    return { pieces: [id], frame };
  };
  const anchors = texts.map(inPieces);
  const isAtLastAnchor = !now || now.text === texts.at(-1)?.text;
  return { anchors, now: isAtLastAnchor ? (anchors.at(-1) as BoardInPieces) : inPieces(now), last, bytes };
}

export function upgradeIndex({ entries, example }: Version2Index, store: IDBObjectStore): Index {
  for (const entry of entries) store.put({ ...entry, stamp: newId() }, entryKey(entry.key));
  return { version: 3, latest: Math.max(0, ...entries.map(({ date }) => date)), example };
}

/**
 * Turns the slots of release 1.0.0 into entries. That release did not record edits, so its present may not follow from
 * its start, and is therefore kept as an edit.
 */
export async function migrateVersion1(
  index: Index,
  store: IDBObjectStore,
  nextDate: () => number,
): Promise<void> {
  for (const slot of VERSION_1_SLOTS) {
    const old = await promisifyRequest<Version1 | undefined>(store.get(slot));
    if (old?.version !== 1) continue;
    const { now, start, scene, showcase } = old;
    const date = nextDate();
    store.delete(slot);
    if (showcase) {
      index.example = { rule: showcase, date };
      continue;
    }
    const generation = BigInt(/^#G (\d+)/m.exec(now)?.[1] ?? 0);
    const name = /^#N (.*)/m.exec(now)?.[1] ?? "";
    const anchors = (start ? [start, now] : [now]).map((text) => ({ text, frame: null }));
    const entry: Entry = {
      ...{ key: newId(), name, title: null, date, origin: "new", edited: true, empty: false },
      ...{ generation, revision: date, stamp: newId(), scene },
    };
    store.put(entry, entryKey(entry.key));
    store.put({ anchors, now: null, last: generation } satisfies Version2Timeline, timelineKey(entry.key));
  }
}
