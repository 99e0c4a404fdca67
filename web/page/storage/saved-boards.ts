/** Reads and writes My work, which all tabs share. Each method is one transaction, so tabs cannot interfere. */
import { promisifyRequest, type UseStore } from "idb-keyval";
import { newId, pieceIdsOf, type Timeline } from "../../worker/protocol.ts";
import {
  fromVersion2,
  isVersion2,
  migrateVersion1,
  upgradeIndex,
  type Version2Index,
  type Version2Timeline,
} from "./older-records.ts";
import {
  type Entry,
  entryKey,
  INDEX_KEY,
  type Index,
  keysStartingWith,
  pieceKey,
  type StoredTimeline,
  timelineKey,
} from "./records.ts";

/** The list keeps only this many unedited library patterns, since the library can open them again. */
const MOST_UNEDITED_FROM_LIBRARY = 10;

export interface Listing extends Pick<Index, "example"> {
  /** The entries are sorted newest first. */
  entries: Entry[];
}

/** What a tab asks to have saved. */
interface Change {
  /** The entry as this tab last read or wrote it. */
  base: Entry | undefined;
  draft: Omit<Entry, "key" | "title" | "date" | "stamp">;
  timeline: StoredTimeline;
  /** This is false if only the view has changed since `base`. */
  isTimelineNew: boolean;
  /** The keys of the entries that must stay as they are, because other tabs show them. */
  shownElsewhere: Set<string>;
}

const getEntry = (store: IDBObjectStore, key: string) =>
  promisifyRequest<Entry | undefined>(store.get(entryKey(key)));

const getEntries = async (store: IDBObjectStore) =>
  (await promisifyRequest<Entry[]>(store.getAll(keysStartingWith(entryKey(""))))).sort(
    (a, b) => b.date - a.date,
  );

/** Gives a date later than that of every entry, even if the clock has been set back. */
function nextDate(index: Index): number {
  index.latest = Math.max(Date.now(), index.latest + 1, (index.example?.date ?? 0) + 1);
  return index.latest;
}

async function getTimeline(store: IDBObjectStore, key: string, presentOnly: boolean) {
  const stored = await promisifyRequest<Timeline | Version2Timeline>(store.get(timelineKey(key)));
  if (isVersion2(stored)) return fromVersion2(stored);
  const timeline: StoredTimeline = { ...stored, bytes: new Map() };
  for (const id of presentOnly ? stored.now.pieces : pieceIdsOf(stored))
    timeline.bytes.set(id, await promisifyRequest(store.get(pieceKey(key, id))));
  return timeline;
}

/** Writes only the pieces that the entry lacks, one at a time so that the page can draw between them. */
async function putTimeline(store: IDBObjectStore, key: string, timeline: StoredTimeline): Promise<void> {
  const { anchors, now, last, bytes } = timeline;
  const missing = new Map([...pieceIdsOf(timeline)].map((id) => [pieceKey(key, id), bytes.get(id)]));
  for (const stored of await promisifyRequest(store.getAllKeys(keysStartingWith(pieceKey(key, "")))))
    if (!missing.delete(stored as string)) store.delete(stored);
  for (const [name, piece] of missing) await promisifyRequest(store.put(piece, name));
  store.put({ anchors, now, last } satisfies Timeline, timelineKey(key));
}

function discard(store: IDBObjectStore, key: string): void {
  store.delete(entryKey(key));
  store.delete(timelineKey(key));
  store.delete(keysStartingWith(pieceKey(key, "")));
}

/** Deletes the entries that hold no work: blank boards, and all but the latest unedited library patterns. */
async function dropDisposableEntries(store: IDBObjectStore, shown: Set<string>): Promise<void> {
  const untouched = (await getEntries(store)).filter(({ edited, title }) => !edited && title === null);
  const blank = untouched.filter(({ origin, empty, generation }) => origin === "new" && empty && !generation);
  const watched = untouched
    .filter(({ origin }) => origin === "library")
    .slice(MOST_UNEDITED_FROM_LIBRARY - 1);
  for (const { key } of [...blank, ...watched]) if (!shown.has(key)) discard(store, key);
}

export class SavedBoards {
  #store: UseStore | undefined;

  constructor(private readonly openStore: () => UseStore) {}

  list(): Promise<Listing> {
    return this.#transact(async (index, store) => {
      await migrateVersion1(index, store, () => nextDate(index));
      return { entries: await getEntries(store), example: index.example };
    });
  }

  /**
   * Reads an entry and its timeline, or gives null if there is none. "present" loads only the pieces of the present
   * board, and "open" loads them all and makes the entry the newest.
   */
  read(key: string, what: "whole" | "present" | "open" = "whole"): Promise<[Entry, StoredTimeline] | null> {
    return this.#transact(async (index, store) => {
      const entry = await getEntry(store, key);
      if (entry && what === "open") store.put({ ...entry, date: nextDate(index) }, entryKey(key));
      return entry ? [entry, await getTimeline(store, key, what === "present")] : null;
    });
  }

  /**
   * Saves over `base`, unless another tab shows that entry or has since changed it: then it makes a new one.
   * Gives the entry that now holds the timeline.
   */
  write({ base, draft, timeline, isTimelineNew, shownElsewhere }: Change): Promise<Entry> {
    return this.#transact(async (index, store) => {
      const found = base && (await getEntry(store, base.key));
      const isShared = found && shownElsewhere.has(found.key);
      const isAsLeft = found && found.stamp === base.stamp;
      if (isAsLeft && isShared && !isTimelineNew) return found;
      const old = isAsLeft && !isShared ? found : undefined;
      const isWritten = isTimelineNew || !old;
      const entry: Entry = {
        ...draft,
        key: old?.key ?? newId(),
        title: (found ?? base)?.title ?? null,
        date: found && draft.revision === base.revision ? found.date : nextDate(index),
        stamp: isWritten ? newId() : old.stamp,
        scene: draft.scene ?? base?.scene ?? null,
      };
      if (!old) await dropDisposableEntries(store, shownElsewhere);
      if (isWritten) await putTimeline(store, entry.key, timeline);
      store.put(entry, entryKey(entry.key));
      return entry;
    });
  }

  /** Adds an entry as it is, to undo its deletion or to import it under a new key. */
  add(entry: Entry, timeline: StoredTimeline): Promise<void> {
    return this.#transact(async (index, store) => {
      index.latest = Math.max(index.latest, entry.date);
      await putTimeline(store, entry.key, timeline);
      store.put(entry, entryKey(entry.key));
    });
  }

  /** Records which example is shown. Its date is 0, so that a new tab prefers any saved work to it. */
  noteExample(rule: string): Promise<void> {
    return this.#transact((index) => {
      if (index.example?.rule !== rule) index.example = { rule, date: 0 };
    });
  }

  rename(key: string, title: string | null): Promise<void> {
    return this.#transact(async (_, store) => {
      const entry = await getEntry(store, key);
      if (entry) store.put({ ...entry, title }, entryKey(key));
    });
  }

  remove(key: string): Promise<void> {
    return this.#transact((_, store) => discard(store, key));
  }

  /** Runs `use` in one transaction, upgrading an old index first and storing the index again if it has changed. */
  async #transact<T>(use: (index: Index, store: IDBObjectStore) => T | Promise<T>): Promise<T> {
    this.#store ??= this.openStore();
    return this.#store("readwrite", async (store) => {
      const stored = await promisifyRequest<Index | Version2Index | undefined>(store.get(INDEX_KEY));
      const before = stored ?? { version: 3, latest: 0, example: null };
      try {
        const index = before.version === 2 ? upgradeIndex(before, store) : { ...before };
        if (index.version !== 3) throw new RangeError(`Unknown version ${index.version}`);
        const result = await use(index, store);
        if (before.version === 2 || index.latest !== before.latest || index.example !== before.example)
          store.put(index, INDEX_KEY);
        await promisifyRequest(store.transaction);
        return result;
      } catch (error) {
        if (!store.transaction.error) store.transaction.abort();
        throw error;
      }
    });
  }
}
