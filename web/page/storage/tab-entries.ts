/**
 * Decides which entry of My work each document of this tab may be written to. Tabs share one list, and none may
 * change an entry that another is showing: the document then gets an entry of its own.
 */
import { storageText } from "../../messages/index.ts";
import { isExample, type PageCheckpoint } from "../../worker/page/protocol.ts";
import type { Scene } from "../workspace/scene.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { OpenTabs } from "./open-tabs.ts";
import type { Entry } from "./records.ts";
import type { SavedBoards } from "./saved-boards.ts";

/** A document's entry, as this tab last read or wrote it. */
interface Saved {
  entry: Entry;
  /** The last generation reached on its timeline. */
  last: bigint;
  /** Whether this tab made the entry. */
  isOwn: boolean;
  /** This tab's scene, if it could not be saved because another tab shows the same entry. */
  unsavedScene?: Scene | null;
  /** Whether this tab deleted the entry. It is saved again only if the document is edited, or Undo returns to it. */
  isDeleted?: boolean;
}

export class TabEntries {
  readonly #tabs: OpenTabs;
  /** The entry of each document, by the document's id. */
  readonly #saved = new Map<string, Saved>();
  #shownId = "";

  constructor(
    private readonly workspace: Workspace,
    private readonly boards: SavedBoards,
  ) {
    this.#tabs = new OpenTabs(workspace.platform.locks);
    workspace.player.on("status", () => this.#noteShown());
  }

  /** The entry of the document on the board, once it has one. */
  get shown(): Saved | undefined {
    const { document } = this.workspace.status;
    return isExample(document) ? undefined : this.#saved.get(document.id);
  }

  async isShownElsewhere(key: string): Promise<boolean> {
    return (await this.#tabs.shownElsewhere())?.has(key) ?? false;
  }

  /** Notes the entry that a document is about to be opened from. */
  adopt(documentId: string, saved: Saved): void {
    this.#saved.set(documentId, saved);
  }

  markDeleted(key: string, isDeleted: boolean): void {
    for (const saved of this.#savedAs(key)) saved.isDeleted = isDeleted;
  }

  close(): void {
    this.#tabs.show(undefined);
  }

  /** Writes a checkpoint, and gives false if there was no need. `isShown` says whether it is of the current board. */
  async write(checkpoint: PageCheckpoint, scene: Scene | null, isShown: boolean): Promise<boolean> {
    const { document, summary, revision, last } = checkpoint;
    const { origin, edited, name } = document;
    const saved = this.#saved.get(document.id);
    const base = saved?.entry;
    const isEdited = revision !== base?.revision;
    const isTimelineNew = isEdited || summary.generation !== base.generation || last !== saved?.last;
    if ((saved?.isDeleted && !isEdited) || !(isTimelineNew || isShown)) return false;
    // Without Web Locks, an entry that this tab did not make is assumed to be open in the tab that did.
    const shownElsewhere =
      (await this.#tabs.shownElsewhere()) ?? new Set(base && !saved.isOwn ? [base.key] : []);
    const draft = { ...summary, name: name ?? summary.name, origin, edited, revision, scene };
    const entry = await this.boards.write({
      base,
      draft,
      timeline: checkpoint,
      isTimelineNew,
      shownElsewhere,
    });
    const isSameEntry = entry.key === base?.key;
    const unsavedScene = shownElsewhere.has(entry.key) ? scene : null;
    this.#saved.set(document.id, { entry, last, isOwn: !isSameEntry || Boolean(saved?.isOwn), unsavedScene });
    this.#tabs.show(this.shown?.entry.key);
    if (base && !isSameEntry && shownElsewhere.has(base.key)) await this.#announceSplit(saved, entry);
    return true;
  }

  /** Tells the user that one entry has become two. The original tab's keeps the title, and the other gets "(copy)". */
  async #announceSplit({ entry: old, isOwn }: Saved, entry: Entry): Promise<void> {
    const { say, notices, platform } = this.workspace;
    if (!platform.locks) return;
    notices.mention(storageText.autosave.split);
    if (entry.title === null) return;
    await this.setTitle((isOwn ? old : entry).key, say(storageText.autosave.copyOf(entry.title)));
  }

  async setTitle(key: string, title: string | null): Promise<void> {
    await this.boards.rename(key, title);
    for (const saved of this.#savedAs(key)) saved.entry = { ...saved.entry, title };
  }

  #noteShown(): void {
    const [{ id }, saved] = [this.workspace.status.document, this.shown];
    if (saved && id !== this.#shownId) saved.isDeleted = false;
    this.#shownId = id;
    this.#tabs.show(this.shown?.entry.key);
  }

  #savedAs(key: string): Saved[] {
    return [...this.#saved.values()].filter(({ entry }) => entry.key === key);
  }
}
