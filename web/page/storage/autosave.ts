/** Keeps each document of this tab in My work, and says when it cannot. */
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { storageText } from "../../messages/index.ts";
import { isExample, type PageCheckpoint, workOf } from "../../worker/page/protocol.ts";
import { newId } from "../../worker/protocol.ts";
import { Framing, type Scene } from "../workspace/scene.ts";
import { resumeScript } from "../workspace/script.ts";
import type { Workspace } from "../workspace/workspace.ts";
import { OpenTabs } from "./open-tabs.ts";
import type { Entry, StoredTimeline } from "./records.ts";
import { SavedBoards } from "./saved-boards.ts";

const VIEW_SAVE_MILLISECONDS = 400;

/** A document's entry, as this tab last read or wrote it. */
interface Saved {
  entry: Entry;
  /** The last generation reached on its timeline. */
  last: bigint;
  /** Whether this tab made the entry. */
  isOwn: boolean;
  /** This tab's view, when another tab shows the same entry and so the entry cannot take it. */
  unsavedScene?: Scene | null;
  /** It was deleted here, and comes back only if the document is edited, or shown again by Undo. */
  isDeleted?: boolean;
}

export class Autosave {
  readonly boards: SavedBoards;
  /** Called when a document has been saved. */
  onEntry = () => {};
  /** Whether the browser has promised not to erase My work by itself. */
  isPersistent = false;
  readonly #tabs: OpenTabs;
  /** By the id of the document. */
  readonly #saved = new Map<string, Saved>();
  #checkpoint: PageCheckpoint | null = null;
  /** Checkpoints that wait for their turn to be written, the latest of each work. */
  readonly #waiting = new Map<string, PageCheckpoint>();
  #written: { checkpoint: PageCheckpoint; scene: string } | null = null;
  #writes: Promise<unknown> = Promise.resolve();
  #viewTimer: ReturnType<typeof setTimeout> | undefined;
  #hasAskedToPersist = false;
  #blocked = false;
  #lacksMemory = false;
  #warned = "";
  #shownId = "";

  constructor(private readonly workspace: Workspace) {
    const { player, platform } = workspace;
    this.boards = new SavedBoards(platform.openStore);
    this.#tabs = new OpenTabs(platform.locks);
    player.on("checkpoint", (checkpoint) => this.#receive(checkpoint as PageCheckpoint));
    player.on("unsaved", () => {
      this.#lacksMemory = true;
      this.#warn();
    });
    player.on("status", () => this.#noteShown());
    player.on("change", () => {
      this.#viewTimer ??= setTimeout(() => this.#saveView(), VIEW_SAVE_MILLISECONDS);
    });
    platform.storage?.persisted().then(this.#notePersistence, () => {});
  }

  /** Why the board is not being saved, if it is not. */
  get problem(): Message | null {
    return this.#blocked
      ? storageText.autosave.blocked
      : this.#lacksMemory
        ? storageText.autosave.outOfMemory
        : null;
  }

  get #shown(): Saved | undefined {
    const { document } = this.workspace.status;
    return isExample(document) ? undefined : this.#saved.get(document.id);
  }

  /** The key of the entry on the board, once it has one. */
  get key(): string | undefined {
    return this.#shown?.entry.key;
  }

  get isOwn(): boolean {
    return this.#shown?.isOwn ?? false;
  }

  get unsavedScene(): Scene | undefined {
    return this.#shown?.unsavedScene ?? undefined;
  }

  /** Whether My work has yet to catch up with an edit, or with where a run has stopped. */
  get isBehind(): boolean {
    const { status, player } = this.workspace;
    if (isExample(status.document) || this.#shown?.isDeleted) return false;
    const entry = this.#shown?.entry;
    return entry?.revision !== status.revision || (entry.generation !== status.generation && !player.running);
  }

  /** Whether closing the tab now would lose something that somebody made. */
  get lacksEdit(): boolean {
    const { document, revision } = this.workspace.status;
    return document.edited && this.#shown?.entry.revision !== revision;
  }

  async isShownElsewhere(key: string): Promise<boolean> {
    return (await this.#tabs.shownElsewhere())?.has(key) ?? false;
  }

  /** What the pattern is called on the page and in files. */
  get name(): string {
    const { document, about } = this.workspace.status;
    return this.#shown?.entry.title ?? (document.name ? this.workspace.say(document.name) : about.name);
  }

  /**
   * Resolves when the board as it is now has been written, or has failed to be. It checks storage even if nothing
   * has changed here, so a board whose entry another tab has overwritten gets a new entry.
   */
  async flush(): Promise<void> {
    await this.workspace.call("checkpoint");
    this.#written = null;
    if (this.#checkpoint) this.#enqueue(this.#checkpoint);
    await this.#writes;
  }

  /** Null if storage fails, which is then reported. */
  async stored<T>(use: (boards: SavedBoards) => Promise<T>): Promise<T | null> {
    try {
      return await use(this.boards);
    } catch {
      this.#blocked = true;
      this.#warn();
      return null;
    }
  }

  /** Puts an entry on the board, paused. `isOwn` says that this tab made it, before a reload. */
  async reopen(entry: Entry, timeline: StoredTimeline, isOwn: boolean): Promise<void> {
    const { workspace } = this;
    const { revision, origin, edited, name, scene } = entry;
    // Undo may still hold an older state of this entry, which must not pass for the same document.
    const document = { id: newId(), origin, edited, name: typeof name === "string" ? null : name };
    this.#saved.set(document.id, { entry, last: timeline.last, isOwn });
    await workspace.viewer.holding(workspace.call("reopen", { ...timeline, revision }, document));
    if (scene) await resumeScript(workspace, scene);
    workspace.notices.clear();
    workspace.part(Framing).show(scene);
    if (scene) workspace.player.setSpeed(scene.speed || Number.POSITIVE_INFINITY);
  }

  async rename(key: string, title: string | null): Promise<void> {
    await this.#inOrder(() => this.#setTitle(key, title));
    this.askToPersist();
  }

  /** Deletes an entry, and gives the function that brings it back. */
  async remove(key: string): Promise<() => Promise<unknown>> {
    if (await this.isShownElsewhere(key)) {
      fail("BAD_ARGUMENT", storageText.autosave.openElsewhere);
    }
    const markDeleted = (isDeleted: boolean) => {
      for (const saved of this.#savedAs(key)) saved.isDeleted = isDeleted;
    };
    const removed = await this.#inOrder(async () => {
      const found = await this.boards.read(key);
      await this.boards.remove(key);
      markDeleted(true);
      return found;
    });
    // Storage that was full may now have room.
    if (this.#blocked) await this.flush();
    return async () => {
      if (removed) await this.#inOrder(() => this.boards.add(...removed));
      markDeleted(false);
    };
  }

  /** Asks the browser never to erase My work. Some browsers prompt the user, so call it only when there is work. */
  askToPersist(): void {
    if (this.#hasAskedToPersist || this.isPersistent) return;
    this.#hasAskedToPersist = true;
    this.workspace.platform.storage?.persist().then(this.#notePersistence, () => {});
  }

  close(): void {
    clearTimeout(this.#viewTimer);
    this.#tabs.show(undefined);
  }

  readonly #notePersistence = (isPersistent: boolean) => {
    this.isPersistent ||= isPersistent;
    this.workspace.changed();
  };

  #noteShown(): void {
    const [{ id }, saved] = [this.workspace.status.document, this.#shown];
    if (saved && id !== this.#shownId) saved.isDeleted = false;
    this.#shownId = id;
    this.#tabs.show(this.key);
  }

  #savedAs(key: string): Saved[] {
    return [...this.#saved.values()].filter(({ entry }) => entry.key === key);
  }

  /** Runs after the writes that are under way, and before later ones. */
  #inOrder<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#writes.then(work);
    this.#writes = done.catch(() => {});
    return done;
  }

  #receive(checkpoint: PageCheckpoint): void {
    this.#checkpoint = checkpoint;
    this.#lacksMemory = false;
    this.#warn();
    this.#enqueue(checkpoint);
  }

  #saveView(): void {
    this.#viewTimer = undefined;
    if (this.#checkpoint && !this.#blocked) this.#enqueue(this.#checkpoint);
  }

  #enqueue(checkpoint: PageCheckpoint): void {
    const work = workOf(checkpoint.document);
    const isQueued = this.#waiting.has(work);
    this.#waiting.set(work, checkpoint);
    if (isQueued) return;
    this.#inOrder(() => {
      const latest = this.#waiting.get(work) as PageCheckpoint;
      this.#waiting.delete(work);
      return this.stored(() => this.#write(latest));
    });
  }

  async #write(checkpoint: PageCheckpoint): Promise<void> {
    const { workspace } = this;
    const { document } = checkpoint;
    const isShown = document.id === workspace.status.document.id;
    const scene = isShown ? workspace.part(Framing).scene : null;
    const written = this.#blocked ? null : this.#written;
    if (isExample(document)) {
      if (!isShown || written?.checkpoint.document.id === document.id) return;
      await this.boards.noteExample(workspace.status.rule.source);
    } else {
      if (written?.checkpoint === checkpoint && (!scene || written.scene === JSON.stringify(scene))) return;
      await this.#writeEntry(checkpoint, scene, isShown);
    }
    this.#written = { checkpoint, scene: JSON.stringify(scene) };
    this.#blocked = false;
    workspace.changed();
  }

  async #writeEntry(checkpoint: PageCheckpoint, scene: Scene | null, isShown: boolean): Promise<void> {
    const { document, summary, revision, last } = checkpoint;
    const { origin, edited, name } = document;
    const saved = this.#saved.get(document.id);
    const base = saved?.entry;
    const isEdited = revision !== base?.revision;
    const isTimelineNew = isEdited || summary.generation !== base.generation || last !== saved?.last;
    if ((saved?.isDeleted && !isEdited) || !(isTimelineNew || isShown)) return;
    // Where the browser cannot tell, any entry that this tab did not make may be open in the one that did.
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
    this.#tabs.show(this.key);
    if (base && !isSameEntry && shownElsewhere.has(base.key)) await this.#tellApart(saved, entry);
    if (edited) this.askToPersist();
    this.onEntry();
  }

  /** Says that one entry has become two. The tab that made it keeps the name, and the other gets “(copy)”. */
  async #tellApart({ entry: old, isOwn }: Saved, entry: Entry): Promise<void> {
    const { say, notices, platform } = this.workspace;
    if (!platform.locks) return;
    notices.mention(storageText.autosave.split);
    if (entry.title === null) return;
    await this.#setTitle((isOwn ? old : entry).key, say(storageText.autosave.copyOf(entry.title)));
  }

  async #setTitle(key: string, title: string | null): Promise<void> {
    await this.boards.rename(key, title);
    for (const saved of this.#savedAs(key)) saved.entry = { ...saved.entry, title };
  }

  /** Once for each document, so that a warning that was dismissed comes back when there is more to lose. */
  #warn(): void {
    const { workspace, problem } = this;
    const { id, edited } = workspace.status.document;
    const warning = problem ? `${id} ${edited} ${problem.en}` : "";
    if (problem && warning !== this.#warned) {
      workspace.notices.add({
        message: problem,
        alarming: true,
        lasting: true,
        holds: () => this.problem === problem,
      });
    }
    this.#warned = warning;
  }
}
