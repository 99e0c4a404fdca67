/** Saves each document of this tab in My work as it changes, one write at a time, and says when it cannot. */
import { fail } from "../../../wasm/bindings/errors.ts";
import type { Message } from "../../../wasm/messages/message.ts";
import { storageText } from "../../messages/index.ts";
import {
  isExample,
  isUneditedMistake,
  type PageCheckpoint,
  saveQueueKey,
} from "../../worker/page/protocol.ts";
import { newId } from "../../worker/protocol.ts";
import { Framing } from "../workspace/framing.ts";
import type { Workspace } from "../workspace/workspace.ts";
import type { Entry, StoredTimeline } from "./records.ts";
import { SavedBoards } from "./saved-boards.ts";
import { TabEntries } from "./tab-entries.ts";

const VIEW_SAVE_MILLISECONDS = 400;

export class Autosave {
  readonly boards: SavedBoards;
  readonly entries: TabEntries;
  /** This hook is called whenever a document has been saved. */
  onEntry = () => {};
  /** Whether the browser has promised not to erase My work by itself. */
  isPersistent = false;

  #checkpoint: PageCheckpoint | null = null;
  /** The checkpoints that are queued for writing. Only the latest one of each document is kept. */
  readonly #waiting = new Map<string, PageCheckpoint>();
  #written: { checkpoint: PageCheckpoint; scene: string } | null = null;
  #writes: Promise<unknown> = Promise.resolve();
  #viewTimer: ReturnType<typeof setTimeout> | undefined;
  #hasAskedToPersist = false;
  #blocked = false;
  #lacksMemory = false;
  #warned = "";

  constructor(private readonly workspace: Workspace) {
    const { player, platform } = workspace;
    this.boards = new SavedBoards(platform.openStore);
    this.entries = new TabEntries(workspace, this.boards);
    player.on("checkpoint", (checkpoint) => this.#receive(checkpoint as PageCheckpoint));
    player.on("unsaved", () => {
      this.#lacksMemory = true;
      this.#warn();
    });
    player.on("change", () => {
      this.#viewTimer ??= setTimeout(() => this.#saveView(), VIEW_SAVE_MILLISECONDS);
    });
    platform.storage?.persisted().then(this.#notePersistence, () => {});
  }

  /** The reason why the board cannot be saved, or null if it can. */
  get problem(): Message | null {
    if (this.#blocked) return storageText.autosave.blocked;
    return this.#lacksMemory ? storageText.autosave.outOfMemory : null;
  }

  /** The key of the entry on the board, once it has one. */
  get key(): string | undefined {
    return this.entries.shown?.entry.key;
  }

  /** Whether My work has yet to catch up with an edit, or with where a run has stopped. */
  get isBehind(): boolean {
    const { status, player } = this.workspace;
    if (isExample(status.document) || this.entries.shown?.isDeleted) return false;
    const entry = this.entries.shown?.entry;
    return entry?.revision !== status.revision || (entry.generation !== status.generation && !player.running);
  }

  /** Whether closing the tab now would lose an edit. */
  get hasUnsavedEdit(): boolean {
    const { document, revision } = this.workspace.status;
    return document.edited && this.entries.shown?.entry.revision !== revision;
  }

  /** What the pattern is called on the page and in files. */
  get name(): string {
    const { document, about } = this.workspace.status;
    return (
      this.entries.shown?.entry.title ?? (document.name ? this.workspace.say(document.name) : about.name)
    );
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

  /** Runs an operation on My work. If storage fails, it warns the user and gives null. */
  async withStorage<T>(use: (boards: SavedBoards) => Promise<T>): Promise<T | null> {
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
    // The document gets a new id, because Undo may still hold an older state of the same entry.
    const document = { id: newId(), origin, edited, name: typeof name === "string" ? null : name };
    this.entries.adopt(document.id, { entry, last: timeline.last, isOwn });
    await workspace.viewer.keepPictureDuring(workspace.call("reopen", { ...timeline, revision }, document));
    if (scene) await workspace.part(Framing).restore(scene);
    else workspace.part(Framing).show(null);
    workspace.notices.clear();
  }

  async rename(key: string, title: string | null): Promise<void> {
    await this.#inOrder(() => this.entries.setTitle(key, title));
    this.askToPersist();
  }

  /** Deletes an entry, and gives the function that brings it back. */
  async remove(key: string): Promise<() => Promise<unknown>> {
    if (await this.entries.isShownElsewhere(key)) fail("BAD_ARGUMENT", storageText.autosave.openElsewhere);

    const removed = await this.#inOrder(async () => {
      const found = await this.boards.read(key);
      await this.boards.remove(key);
      this.entries.markDeleted(key, true);
      return found;
    });
    // If storage was full, the deletion may have made enough space.
    if (this.#blocked) await this.flush();
    return async () => {
      if (removed) await this.#inOrder(() => this.boards.add(...removed));
      this.entries.markDeleted(key, false);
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
    this.entries.close();
  }

  readonly #notePersistence = (isPersistent: boolean) => {
    this.isPersistent ||= isPersistent;
    this.workspace.changed();
  };

  /** Queues work behind the writes that are under way, so that only one runs at a time. */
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
    const work = saveQueueKey(checkpoint.document);
    const isQueued = this.#waiting.has(work);
    this.#waiting.set(work, checkpoint);
    if (isQueued) return;
    this.#inOrder(() => {
      const latest = this.#waiting.get(work) as PageCheckpoint;
      this.#waiting.delete(work);
      return this.withStorage(() => this.#write(latest));
    });
  }

  async #write(checkpoint: PageCheckpoint): Promise<void> {
    const { workspace } = this;
    const { document } = checkpoint;
    const isShown = document.id === workspace.status.document.id;
    const scene = isShown ? workspace.part(Framing).scene : null;
    const written = this.#blocked ? null : this.#written;
    if (isExample(document)) {
      if (!isShown || isUneditedMistake(document) || written?.checkpoint.document.id === document.id) return;
      await this.boards.noteExample(workspace.status.rule.source);
    } else {
      if (written?.checkpoint === checkpoint && (!scene || written.scene === JSON.stringify(scene))) return;
      if (await this.entries.write(checkpoint, scene, isShown)) {
        if (document.edited) this.askToPersist();
        this.onEntry();
      }
    }
    this.#written = { checkpoint, scene: JSON.stringify(scene) };
    this.#blocked = false;
    workspace.changed();
  }

  /** Warns that saving has failed. A dismissed warning returns for another document, or at the first edit. */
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
