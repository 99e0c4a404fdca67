/**
 * Remembers which version of the site each tab runs. A tab keeps the version that it opened with, however many are
 * installed after it, so its files always belong together.
 */
import { createStore, del, entries, get, set } from "idb-keyval";

export interface SiteFile {
  /** Where the cache keeps this content of the file. Versions that have the same content share it. */
  cacheKey: string;
  /** The hash of the content, as `fetch` takes it. */
  integrity: string;
  /** Whether the file is left out of an installation until it has been used. */
  isOnDemand: boolean;
}

/** The files of one build, by address. */
export type Version = Record<string, SiteFile>;

/** The key under which the newest version is stored. Every other key is the id of a tab. */
const NEWEST = "newest";

export class Versions {
  readonly #store;

  /** `own` is this worker's version, which stands in if the browser has erased the store. */
  constructor(
    name: string,
    private readonly own: Version,
  ) {
    this.#store = createStore(name, "versions");
  }

  /** The last version that was installed whole. */
  async newest(): Promise<Version> {
    return (await get<Version>(NEWEST, this.#store).catch(() => null)) ?? this.own;
  }

  setNewest(version: Version): Promise<void> {
    return set(NEWEST, version, this.#store);
  }

  /** A tab that is seen for the first time gets the newest version. */
  async ofTab(id: string): Promise<Version> {
    const known = await get<Version>(id, this.#store).catch(() => null);
    return known ?? this.setTab(id, await this.newest());
  }

  async setTab(id: string, version: Version): Promise<Version> {
    // A full disk must not keep the page from opening.
    await set(id, version, this.#store).catch(() => {});
    return version;
  }

  /** Forgets the tabs that have closed. Gives the versions of the others, and the newest. */
  async inUse(isOpen: (tab: string) => Promise<unknown>): Promise<Version[]> {
    const used: Version[] = [];
    for (const [key, version] of await entries<string, Version>(this.#store)) {
      if (key === NEWEST || (await isOpen(key))) used.push(version);
      else await del(key, this.#store);
    }
    return used;
  }
}
